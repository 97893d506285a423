import { modelOf, STOCK_PIECE_IDS, stockKit } from '../catalogue/kit';
import type { Piece } from '../catalogue/piece';
import type { Language } from '../locale/phrase';
import type { Scenario } from '../scenario/types';
import type { PieceBox } from './file';

export const MOST_OWNED = 9999;
export const EMPTY_BOX: PieceBox = {
  format: 'parapet-box',
  version: 1,
  owned: [],
  pieces: [],
  profiles: [],
  squads: [],
};

/** A list with an entry replaced, or added at its end. */
export const withEntry = <Entry extends { id: string }>(list: readonly Entry[], entry: Entry): Entry[] =>
  list.some(({ id }) => id === entry.id) ? list.map((old) => (old.id === entry.id ? entry : old)) : [...list, entry];

export const withoutEntry = <Entry extends { id: string }>(list: readonly Entry[], id: string): Entry[] =>
  list.filter((entry) => entry.id !== id);

/** Everything that can be placed: the stock kit, as measured by its owner, then the owner's own pieces. */
export const piecesOf = (box: PieceBox, language: Language): Piece[] =>
  box.pieces.reduce(withEntry, stockKit(language));

/** How many of a piece are owned; undefined if nobody has counted. */
export const ownedCount = (box: PieceBox, pieceId: string): number | undefined =>
  box.owned.find(({ id }) => id === modelOf(pieceId))?.count;

export function setOwned(box: PieceBox, pieceId: string, count: number | undefined): PieceBox {
  const id = modelOf(pieceId);
  return {
    ...box,
    owned:
      count === undefined
        ? withoutEntry(box.owned, id)
        : withEntry(box.owned, { ...box.owned.find((entry) => entry.id === id), id, count }),
  };
}

/** The ids of the groups placed from each model. */
export function placedGroups({ groups }: Pick<Scenario, 'groups'>): Map<string, string[]> {
  const placed = new Map<string, string[]>();
  for (const { id, piece } of groups) {
    if (piece === undefined) continue;
    const ids = placed.get(modelOf(piece)) ?? [];
    ids.push(id);
    placed.set(modelOf(piece), ids);
  }
  return placed;
}

/** The id itself if no entry has it, else the first free one of `id-2`, `id-3`… */
export function unusedId(id: string, entries: readonly { id: string }[]): string {
  const taken = new Set(entries.map((entry) => entry.id));
  let free = id;
  for (let copy = 2; taken.has(free); copy++) free = `${id}-${copy}`;
  return free;
}

const sortedKeys = (_: string, value: unknown): unknown =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Equal for two entries that differ only in their ids and in the order of their fields. */
const contentOf = (entry: { id: string }): string => JSON.stringify({ ...entry, id: '' }, sortedKeys);

/** Adds what is new. An entry whose id is taken by something else gets another, so nothing is replaced. */
function mergeEntries<Entry extends { id: string }>(
  mine: readonly Entry[],
  theirs: readonly Entry[],
  reserved: readonly string[],
): Entry[] {
  const entries = [...mine];
  const known = new Set(mine.map(contentOf));
  const taken = reserved.map((id) => ({ id }));
  for (const entry of theirs.filter((other) => !known.has(contentOf(other))))
    entries.push({ ...entry, id: unusedId(entry.id, [...taken, ...entries]) });
  return entries;
}

/** My box with a clubmate's pieces, profiles and squads added. What I own, and my sizes of the stock pieces, stay mine. */
export function mergeBoxes(mine: PieceBox, theirs: PieceBox): PieceBox {
  return {
    ...mine,
    pieces: mergeEntries(mine.pieces, theirs.pieces, STOCK_PIECE_IDS),
    profiles: mergeEntries(mine.profiles, theirs.profiles, []),
    squads: mergeEntries(mine.squads, theirs.squads, []),
  };
}
