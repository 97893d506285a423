import { createHash } from 'node:crypto';
import { readFile, realpath, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { done, failed, type Outcome } from '@shared/bridge/channels';
import type { EncodedText } from '@shared/formats/decode';
import { diskText } from '@shared/locale/disk';
import { say } from '@shared/locale/phrase';
import { inMegabytes, LIMITS } from '@shared/formats/limits';
import { DiskRefusal, readProblem } from './problems';

/** Reads a file that a user named. Devices, pipes and huge files are refused before any byte is read. */
export async function readUserFile(path: string, maxBytes: number = LIMITS.fileBytes): Promise<Outcome<Uint8Array>> {
  try {
    const info = await stat(path);
    if (!info.isFile()) throw new DiskRefusal(say(info.isDirectory() ? diskText.folder : diskText.special));
    if (info.size > maxBytes) throw new DiskRefusal(say(diskText.tooLarge, { limit: inMegabytes(maxBytes) }));
    return done(await readFile(path));
  } catch (error) {
    return failed(readProblem(error, path));
  }
}

export async function readUserText(path: string, maxBytes?: number): Promise<Outcome<EncodedText>> {
  const read = await readUserFile(path, maxBytes);
  return read.status === 'done' ? done((await import('@shared/formats/encoding')).withEncoding(read.value)) : read;
}

export const fingerprintOf = (data: Uint8Array | string): string => createHash('sha256').update(data).digest('hex');

/** Some virtual drives cannot give a real path. */
export const truePath = (path: string): Promise<string> => realpath(path).catch(() => resolve(path));
export const isSameFile = async (a: string, b: string): Promise<boolean> => (await truePath(a)) === (await truePath(b));
