import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';

const TEMPORARY = /^\.parapet-\d+-\w+\.tmp$/;
/** A younger one may be another program's write in progress. */
const STRAY_AFTER_MS = 60_000;

const swept = new Set<string>();

export const temporaryName = (): string => `.parapet-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;

/** Removes what a crash in mid-save left in a folder, once in each run. */
export async function removeStrayTemporaries(folder: string): Promise<void> {
  if (swept.has(folder)) return;
  swept.add(folder);
  const names = await readdir(folder).catch(() => []);
  const paths = names.filter((name) => TEMPORARY.test(name)).map((name) => join(folder, name));
  await Promise.allSettled(
    paths.map(async (path) => {
      if (Date.now() - (await stat(path)).mtimeMs > STRAY_AFTER_MS) await rm(path);
    }),
  );
}
