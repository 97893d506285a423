import Papa from 'papaparse';
import { cardText, profileEditorText } from '../../locale/army';
import { cellText, columnText } from '../../locale/csv';
import type { Language } from '../../locale/phrase';
import { unitKindText } from '../../locale/terms';
import type { JsonObject } from '../../formats/reading';
import { writeCardNumber, type Card } from '../cardNotation';
import { profileSchema } from '../schema';
import { STOCK_WEAPON_TYPES } from '../tidy';
import type { Profile, Weapon } from '../types';
import { COLUMNS, fieldOf, guardText, isCardColumn, isWeaponColumn, type Column } from './columns';
import { DASH } from './rows';

function cardValues({ manoeuvre }: Profile, card: Card, language: Language): JsonObject {
  const { gun, ...fields } = card;
  const numbers = (['melee', 'shooting', 'armour'] as const).map((stat) => [
    stat,
    writeCardNumber(stat, card[stat], language),
  ]);
  return {
    ...fields,
    ...gun,
    ...Object.fromEntries(numbers),
    toHit: gun && `${gun.toHit}+`,
    manoeuvre: writeCardNumber('manoeuvre', manoeuvre, language),
  };
}

function profileValues(profile: Profile, language: Language): JsonObject {
  const { weapons: _weapons, card, defence, ...fields } = profile;
  const more = Object.entries(fields).filter(([name]) => name === 'more' || !COLUMNS.includes(name as Column));
  return {
    ...Object.fromEntries(Object.entries(fields).filter(([name]) => name in profileSchema.shape)),
    ...(typeof defence === 'object' ? { front: defence.front, side: defence.side, rear: defence.rear } : { defence }),
    kind: unitKindText[profile.kind][language],
    accuracy: profile.accuracy === undefined ? undefined : `${profile.accuracy}+`,
    ...(card && cardValues(profile, card, language)),
    more: more.length > 0 ? JSON.stringify(Object.fromEntries(more)) : undefined,
  };
}

function weaponValues(weapon: Weapon | undefined, language: Language): JsonObject {
  const isStock = weapon && STOCK_WEAPON_TYPES.includes(weapon.type);
  return { ...weapon, ...(isStock && { type: cellText[weapon.type as keyof typeof cellText][language] }) };
}

function cellOf(value: unknown, language: Language): string {
  if (typeof value === 'boolean') return cellText[value ? 'yes' : 'no'][language];
  if (typeof value === 'number') return language === 'ru' ? String(value).replace('.', ',') : String(value);
  return value === undefined ? '' : value === DASH ? DASH : guardText(String(value));
}

/** The row of a profile with one of its weapons. */
export function cellsOf(profile: Profile, weapon: Weapon | undefined, language: Language): Record<Column, string> {
  const [own, arms] = [profileValues(profile, language), weaponValues(weapon, language)];
  const cells = COLUMNS.map((column) => [
    column,
    cellOf((isWeaponColumn(column) ? arms : own)[fieldOf(column)], language),
  ]);
  return Object.fromEntries(cells) as Record<Column, string>;
}

/**
 * A table that the language's spreadsheet opens with a double click: a row to each weapon, semicolons and decimal
 * commas in Russian, and a byte order mark, without which Excel does not read UTF-8.
 */
export function writeProfilesCsv(profiles: readonly Profile[], language: Language): string {
  const cards = profiles.filter(({ card }) => card).length;
  const isAllCards = cards > 0 && cards === profiles.length;
  const table = profiles.flatMap((profile) =>
    (profile.weapons?.length ? profile.weapons : [undefined]).map((weapon, index) => ({
      cells: cellsOf(profile, weapon, language),
      isFirst: index === 0,
    })),
  );
  // A table has the columns of the games that are in it.
  const columns = COLUMNS.filter((column) =>
    isCardColumn(column) ? cards > 0 : !isAllCards || column === 'points' || table.some(({ cells }) => cells[column]),
  );
  // Later rows repeat only the name and the id: each number has one cell, and sorting loses nothing.
  const rows = table.map(({ cells, isFirst }) =>
    columns.map((column) => (isFirst || /^(weapon\.|name$|id$)/.test(column) ? cells[column] : '')),
  );
  const words = { ...columnText, ...(isAllCards && { points: profileEditorText.points, health: cardText.lives }) };
  const headings = columns.map((column) => words[column][language]);
  // Any delimiter inside a cell gets quotes, since a spreadsheet in another locale may split on it.
  const quotes = (cell: string): boolean => /[;\t]/.test(cell);
  return `\uFEFF${Papa.unparse([headings, ...rows], { delimiter: language === 'ru' ? ';' : ',', quotes })}\r\n`;
}
