import { chmodSync, chownSync, constants, type Stats } from 'node:fs';
import { access, open, readdir, rm, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';
import { done, failed, type Outcome } from '@shared/bridge/channels';
import { diskText } from '@shared/locale/disk';
import { say } from '@shared/locale/phrase';
import { DiskRefusal, writeProblem } from './problems';
import { truePath } from './read';

export type FileData = Uint8Array | string;

/** On Windows a virus scanner or an indexer holds a fresh file for a moment. */
const RETRY_FOR_MS = 3000;
const TEMPORARY = /^\.parapet-\d+-\w+\.tmp$/;
/** A younger temporary file may be another program's write in progress. */
const STRAY_AFTER_MS = 60_000;

const queues = new Map<string, Promise<unknown>>();
const swept = new Set<string>();

/** Removes what a crash in mid-save left in a folder, once in each run. */
async function removeStrayTemporaries(folder: string): Promise<void> {
  if (swept.has(folder)) return;
  swept.add(folder);
  const names = (await readdir(folder).catch(() => [])).filter((name) => TEMPORARY.test(name));
  await Promise.allSettled(
    names.map(async (name) => {
      if (Date.now() - (await stat(join(folder, name))).mtimeMs > STRAY_AFTER_MS) await rm(join(folder, name));
    }),
  );
}

/** A rename would replace even a read-only file, and the library would make the folder of a pulled memory stick. */
async function checkReplaceable(path: string): Promise<Stats | undefined> {
  await access(dirname(path), constants.W_OK);
  const info = await stat(path).catch(() => undefined);
  if (!info) return undefined;
  if (!info.isFile()) throw new DiskRefusal(say(info.isDirectory() ? diskText.folder : diskText.special));
  if ((info.mode & 0o222) === 0) throw new DiskRefusal(say(diskText.readOnly));
  await access(path, constants.W_OK);
  return info;
}

function copyPermissions(old: Stats, path: string): void {
  try {
    chmodSync(path, old.mode);
    chownSync(path, old.uid, old.gid);
  } catch {
    // Some memory sticks and network disks have neither, which would make the library give up.
  }
}

/** Makes the rename itself durable. Windows and some network disks cannot sync a folder. */
async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder, 'r').catch(() => undefined);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}

async function replace(path: string, data: FileData): Promise<void> {
  const target = await truePath(path);
  const old = await checkReplaceable(target);
  const folder = dirname(target);
  await removeStrayTemporaries(folder);
  // As a stream: given bytes, the library takes a write that a full disk cut short for a whole one.
  await writeFile(target, Readable.from([Buffer.from(data)]), {
    timeout: RETRY_FOR_MS,
    mode: false,
    chown: false,
    tmpCreate: () => join(folder, `.parapet-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`),
    tmpCreated: (temporary) => old && copyPermissions(old, temporary),
  });
  await syncFolder(folder);
}

/**
 * Replaces a file whole or not at all, and returns once it is on the disk.
 * Writes to one path happen in the order they were asked for.
 */
export function writeAtomically(path: string, data: FileData): Promise<void> {
  const key = resolve(path);
  const write = (queues.get(key) ?? Promise.resolve()).then(() => replace(key, data));
  const settled = write
    .catch(() => undefined)
    .then(() => {
      if (queues.get(key) === settled) queues.delete(key);
    });
  queues.set(key, settled);
  return write;
}

/** `writeAtomically`, with any failure put into words. */
export const writeUserFile = (path: string, data: FileData): Promise<Outcome<undefined>> =>
  writeAtomically(path, data).then(
    () => done(undefined),
    (error: unknown) => failed(writeProblem(error, path)),
  );

/** Resolves when no write is waiting; the app does not quit before. */
export async function writesFinished(): Promise<void> {
  while (queues.size > 0) await Promise.all(queues.values());
}
