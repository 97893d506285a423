import { modelOf, stockKit } from '../catalogue/kit';
import type { Language } from '../locale/phrase';
import type { Scenario } from '../scenario/types';
import type { Piece, PieceBox } from './types';

export const MOST_OWNED = 9999;
export const EMPTY_BOX: PieceBox = { format: 'parapet-box', version: 1, owned: [], pieces: [], profiles: [] };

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
