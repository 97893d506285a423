import { csvNoteText } from '../../locale/csv';
import type { JsonObject } from '../../formats/reading';
import { patched } from '../patch';
import type { Card } from '../cardNotation';
import type { Profile } from '../types';
import type { Column } from './columns';
import type { Gathered } from './gather';
import type { Notes } from './notes';

const ROBOGEAR_COLUMNS: readonly Column[] = ['move', 'combat', 'accuracy', 'defence', 'front', 'weapon.strength'];

/** Whether a row is written as a card. «Броня» alone does not tell: Robogear's tables call Defence so. */
export function looksLikeCard({ cells, weapons }: Gathered): boolean {
  const has = (column: Column): boolean => [{ cells }, ...weapons].some((row) => row.cells.has(column));
  if (/[\p{L}\d]/u.test(cells.get('card.melee')?.text ?? '') && !has('move')) return true;
  if (ROBOGEAR_COLUMNS.some(has)) return false;
  const isLettered = /^\p{L}/u.test(cells.get('manoeuvre')?.text ?? '');
  return isLettered || [...cells.keys()].some((column) => column.startsWith('card.') && column !== 'card.armour');
}

/** A card with a row's values on it. A dash, a 0 and a no take the old value off. */
export function cardWith(old: Card, values: JsonObject, stock: Profile, label: string, notes: Notes): Card {
  const { range, toHit, crew, ...plain } = values;
  const card = patched(
    old,
    Object.fromEntries(Object.entries(plain).map(([name, value]) => [name, value || undefined])),
  );
  if (range === null) return patched(card, { gun: undefined });
  const given = { ...old.gun, ...patched({}, { range, toHit: toHit ?? undefined, crew: crew === null ? 0 : crew }) };
  if (Object.keys(given).length === 0) return card;
  if ('range' in given && 'toHit' in given) return { ...card, gun: given as Card['gun'] };
  const gun = stock.card?.gun;
  if (gun) notes.about(csvNoteText.guessedGun, label);
  return gun ? { ...card, gun: { ...gun, ...given } } : card;
}
