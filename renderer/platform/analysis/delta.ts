import type { Scenario } from '@shared/scenario/types';

// A message between threads is a copy. Sending only what changed keeps it small, and lets the worker keep
// its own objects for the rest, which is how its World knows what an edit left alone.

/** A run of items that the other side already has, or one new item. */
type Run = { from: number; count: number } | { item: unknown };
export type ScenarioDelta = Record<string, { value: unknown } | { runs: Run[] }>;

type Fields = Readonly<Record<string, unknown>>;

function runsOf(before: readonly unknown[], after: readonly unknown[]): Run[] {
  const runs: Run[] = [];
  let places: Map<unknown, number> | undefined;
  after.forEach((item, index) => {
    // Only a list that has grown or shrunk is worth searching; a drag leaves everything in its place.
    if (before.length !== after.length) places ??= new Map(before.map((each, place) => [each, place]));
    const from = before[index] === item ? index : places?.get(item);
    const last = runs.at(-1);
    if (from === undefined) runs.push({ item });
    else if (last && 'from' in last && last.from + last.count === from) last.count++;
    else runs.push({ from, count: 1 });
  });
  return runs;
}

/** What turns one scenario into another. The picture is left out: no rule looks at it. */
export function deltaBetween(before: Scenario | undefined, after: Scenario): ScenarioDelta {
  const [old, next]: [Fields, Fields] = [before ?? {}, after];
  const changed = Object.keys({ ...old, ...next }).filter((key) => key !== 'picture' && old[key] !== next[key]);
  return Object.fromEntries(
    changed.map((key) => {
      const [was, value] = [old[key], next[key]];
      return [key, Array.isArray(was) && Array.isArray(value) ? { runs: runsOf(was, value) } : { value }];
    }),
  );
}

export function applyDelta(before: Scenario | undefined, delta: ScenarioDelta): Scenario {
  const old: Fields = before ?? {};
  const changes = Object.entries(delta).map(([key, change]) => {
    if ('value' in change) return [key, change.value];
    const was = old[key] as unknown[];
    const items = (run: Run): unknown[] => ('item' in run ? [run.item] : was.slice(run.from, run.from + run.count));
    return [key, change.runs.flatMap(items)];
  });
  return before && changes.length === 0 ? before : ({ ...old, ...Object.fromEntries(changes) } as Scenario);
}
