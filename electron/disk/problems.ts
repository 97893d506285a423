import { basename } from 'node:path';
import { diskText } from '@shared/locale/disk';
import { say, type Phrase, type Wording } from '@shared/locale/phrase';

/** A refusal of our own, with its cause ready to be said. */
export class DiskRefusal extends Error {
  constructor(readonly reason: Phrase) {
    super(reason.wording.en);
  }
}

type Causes = Partial<Record<string, Wording>>;
const { full, readOnly, forbidden, noFile, noFolder, folder, busy, longName } = diskText;
const EITHER: Causes = { EISDIR: folder, EBUSY: busy, ENAMETOOLONG: longName };
const READING: Causes = { ...EITHER, ENOENT: noFile, ENOTDIR: noFile, EACCES: forbidden, EPERM: forbidden };
const WRITING: Causes = {
  ...EITHER,
  ENOENT: noFolder,
  ENOTDIR: noFolder,
  EACCES: readOnly,
  EPERM: readOnly,
  EROFS: readOnly,
  ENOSPC: full,
  EDQUOT: full,
  EFBIG: full,
};

function causeOf(error: unknown, causes: Causes): Phrase | Wording {
  if (error instanceof DiskRefusal) return error.reason;
  const { code, syscall } = (error ?? {}) as NodeJS.ErrnoException;
  // The file and its folder were found writable before, so Windows means that Excel or Acrobat holds the file.
  if (process.platform === 'win32' && syscall === 'rename' && causes[code ?? ''] === readOnly) return busy;
  return causes[code ?? ''] ?? say(diskText.other, { detail: code ?? String(error) });
}

export const readProblem = (error: unknown, path: string): Phrase =>
  say(diskText.cannotRead, { name: basename(path), cause: causeOf(error, READING) });

export const writeProblem = (error: unknown, path: string): Phrase =>
  say(diskText.cannotWrite, { name: basename(path), cause: causeOf(error, WRITING) });
