import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeAtomically, type FileData } from '../../disk/write';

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

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** Each divides the next, so a copy that survives in a long period has survived in the shorter ones. */
const PERIODS = [10 * SECOND, MINUTE, 10 * MINUTE, HOUR, DAY, 7 * DAY, 28 * DAY];
const ALWAYS_KEPT = 5;
const MOST_KEPT = 60;

/**
 * The times worth keeping, the latest first: the last few, then ever fewer with age.
 * So the copies made after a mistake never crowd out the ones from before it.
 */
export function timesToKeep(times: readonly number[]): number[] {
  const latestFirst = times.toSorted((a, b) => b - a);
  const earliestInPeriod = new Map<string, number>();
  for (const time of latestFirst) {
    const age = latestFirst[0]! - time;
    const period = PERIODS.findLast((length) => length <= age) ?? PERIODS[0]!;
    earliestInPeriod.set(`${period}:${Math.floor(time / period)}`, time);
  }
  const spread = new Set(earliestInPeriod.values());
  return latestFirst.filter((time, index) => index < ALWAYS_KEPT || spread.has(time)).slice(0, MOST_KEPT);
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
