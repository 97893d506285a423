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
