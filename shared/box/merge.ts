import { STOCK_PIECE_IDS } from '../catalogue/kit';
import type { PieceBox } from './types';

const sortedKeys = (_: string, value: unknown): unknown =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Equal for two entries that differ only in their ids and in the order of their fields. */
export const contentOf = (entry: { id: string }): string => JSON.stringify({ ...entry, id: '' }, sortedKeys);

/** Adds what is new. An entry whose id is taken by something else gets another, so nothing is replaced. */
function mergeEntries<Entry extends { id: string }>(
  mine: readonly Entry[],
  theirs: readonly Entry[],
  reserved: readonly string[],
): Entry[] {
  const entries = [...mine];
  const known = new Set(mine.map(contentOf));
  const taken = new Set([...reserved, ...mine.map(({ id }) => id)]);
  for (const entry of theirs.filter((other) => !known.has(contentOf(other)))) {
    let id = entry.id;
    for (let copy = 2; taken.has(id); copy++) id = `${entry.id}-${copy}`;
    taken.add(id);
    entries.push({ ...entry, id });
  }
  return entries;
}

/** My box with a clubmate's pieces and profiles added. What I own, and my sizes of the stock pieces, stay mine. */
export function mergeBoxes(mine: PieceBox, theirs: PieceBox): PieceBox {
  return {
    ...mine,
    pieces: mergeEntries(mine.pieces, theirs.pieces, STOCK_PIECE_IDS),
    profiles: mergeEntries(mine.profiles, theirs.profiles, []),
  };
}
