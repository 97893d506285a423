import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeAtomically, type FileData } from '../../disk/write';
import { timesToKeep } from './thinning';

// A folder of generations holds ordinary files named by their time, so any of them can be opened by hand.

const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)(\.kept)?\.parapet\.json$/;

export interface Generation {
  readonly time: number;
  readonly path: string;
  /** It is never thinned out. */
  readonly pinned: boolean;
}

const nameFor = (time: number, pinned: boolean): string =>
  `${new Date(time).toISOString().replaceAll(':', '-')}${pinned ? '.kept' : ''}.parapet.json`;

/** The latest first. */
export async function listGenerations(folder: string): Promise<Generation[]> {
  const names = await readdir(folder).catch(() => []);
  return names
    .filter((name) => NAME.test(name))
    .map((name) => ({
      time: Date.parse(name.replace(NAME, '$1:$2:$3')),
      path: join(folder, name),
      pinned: name.includes('.kept'),
    }))
    .filter(({ time }) => Number.isFinite(time))
    .sort((a, b) => b.time - a.time);
}

/** Adds the latest generation, and only then thins out the older ones. */
export async function addGeneration(
  folder: string,
  data: FileData,
  madeAt = Date.now(),
  pinned = false,
): Promise<void> {
  await mkdir(folder, { recursive: true });
  const older = await listGenerations(folder);
  // An old laptop's clock may go back; the order of the copies may not.
  const time = Math.max(Math.floor(madeAt), (older[0]?.time ?? 0) + 1);
  await writeAtomically(join(folder, nameFor(time, pinned)), data);
  const ordinary = older.filter((old) => !old.pinned);
  const kept = new Set(timesToKeep([time, ...ordinary.map((old) => old.time)]));
  await Promise.all(ordinary.filter((old) => !kept.has(old.time)).map(({ path }) => rm(path, { force: true })));
}
