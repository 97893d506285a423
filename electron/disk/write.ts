import { constants, type Stats } from 'node:fs';
import { access, open, readlink, realpath, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { done, failed, type Outcome } from '@shared/bridge/channels';
import { diskText } from '@shared/locale/disk';
import { say } from '@shared/locale/phrase';
import { DiskRefusal, errorCode, writeProblem } from './problems';
import { removeStrayTemporaries, temporaryName } from './temporaries';

export type FileData = Uint8Array | string;

/** On Windows a virus scanner or an indexer holds a fresh file for a moment. */
const PASSING_ON_WINDOWS = ['EPERM', 'EACCES', 'EBUSY'];
const RETRY_PAUSES_MS = [20, 50, 100, 200, 400, 800, 1600];

const queues = new Map<string, Promise<unknown>>();

/** The file that a path leads to, even through a link to a file that is not there yet. */
async function followLinks(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
    const folder = await realpath(dirname(path));
    const link = await readlink(path).catch(() => undefined);
    return link === undefined ? join(folder, basename(path)) : followLinks(resolve(folder, link));
  }
}

/** A rename would replace even a read-only file, so that is refused here. */
async function checkReplaceable(path: string): Promise<Stats | undefined> {
  const info = await stat(path).catch(() => undefined);
  if (!info) return undefined;
  if (!info.isFile()) throw new DiskRefusal(say(info.isDirectory() ? diskText.folder : diskText.special));
  if ((info.mode & 0o222) === 0) throw new DiskRefusal(say(diskText.readOnly));
  await access(path, constants.W_OK);
  return info;
}

async function renamePatiently(from: string, to: string): Promise<void> {
  for (const wait of process.platform === 'win32' ? RETRY_PAUSES_MS : []) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (!PASSING_ON_WINDOWS.includes(errorCode(error) ?? '')) throw error;
      await pause(wait);
    }
  }
  await rename(from, to);
}

/** Makes the rename itself durable. Windows and some network disks cannot sync a folder. */
async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder, 'r').catch(() => undefined);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}

async function replace(path: string, data: FileData): Promise<void> {
  const target = await followLinks(path);
  const old = await checkReplaceable(target);
  const folder = dirname(target);
  await removeStrayTemporaries(folder);
  const temporary = join(folder, temporaryName());
  const handle = await open(temporary, 'wx', old?.mode);
  try {
    try {
      // A memory stick has neither modes nor owners, and only root may give a file away.
      if (old) await Promise.allSettled([handle.chmod(old.mode), handle.chown(old.uid, old.gid)]);
      await handle.writeFile(data);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await renamePatiently(temporary, target);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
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
