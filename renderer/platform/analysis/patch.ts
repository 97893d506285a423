import type { Scenario } from '@shared/scenario/types';

// A message between threads is a copy. Sending only what changed keeps it small, and lets the worker keep
// its own objects for the rest, which is how its World knows what an edit left alone.

/** A run of items that the other side already has, or one new item. */
type Piece = { from: number; count: number } | { item: unknown };
export type Patch = Record<string, { value: unknown } | { pieces: Piece[] }>;

type Fields = Readonly<Record<string, unknown>>;

function piecesOf(before: readonly unknown[], after: readonly unknown[]): Piece[] {
  const pieces: Piece[] = [];
  let places: Map<unknown, number> | undefined;
  after.forEach((item, index) => {
    // Only a list that has grown or shrunk is worth searching; a drag leaves everything in its place.
    if (before.length !== after.length) places ??= new Map(before.map((each, place) => [each, place]));
    const from = before[index] === item ? index : places?.get(item);
    const last = pieces.at(-1);
    if (from === undefined) pieces.push({ item });
    else if (last && 'from' in last && last.from + last.count === from) last.count++;
    else pieces.push({ from, count: 1 });
  });
  return pieces;
}

/** What turns one scenario into another. The picture is left out: no rule looks at it. */
export function patchBetween(before: Scenario | undefined, after: Scenario): Patch {
  const [old, next]: [Fields, Fields] = [before ?? {}, after];
  const changed = Object.keys({ ...old, ...next }).filter((key) => key !== 'picture' && old[key] !== next[key]);
  return Object.fromEntries(
    changed.map((key) => {
      const [was, value] = [old[key], next[key]];
      return [key, Array.isArray(was) && Array.isArray(value) ? { pieces: piecesOf(was, value) } : { value }];
    }),
  );
}

export function applyPatch(before: Scenario | undefined, patch: Patch): Scenario {
  const old: Fields = before ?? {};
  const changes = Object.entries(patch).map(([key, change]) => {
    if ('value' in change) return [key, change.value];
    const was = old[key] as unknown[];
    const items = (piece: Piece): unknown[] =>
      'item' in piece ? [piece.item] : was.slice(piece.from, piece.from + piece.count);
    return [key, change.pieces.flatMap(items)];
  });
  return before && changes.length === 0 ? before : ({ ...old, ...Object.fromEntries(changes) } as Scenario);
}
