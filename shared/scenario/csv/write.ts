import Papa from 'papaparse';
import { cellText, columnText } from '../../locale/csv';
import type { Language } from '../../locale/phrase';
import { unitKindText } from '../../locale/terms';
import type { JsonObject } from '../../formats/reading';
import { profileSchema } from '../schema';
import { STOCK_WEAPON_TYPES } from '../tidy';
import type { Profile, Weapon } from '../types';
import { COLUMNS, fieldOf, guardText, isWeaponColumn, type Column } from './columns';

function profileValues(profile: Profile, language: Language): JsonObject {
  const { weapons: _weapons, defence, ...fields } = profile;
  const more = Object.entries(fields).filter(([name]) => name === 'more' || !COLUMNS.includes(name as Column));
  return {
    ...Object.fromEntries(Object.entries(fields).filter(([name]) => name in profileSchema.shape)),
    ...(typeof defence === 'object' ? { front: defence.front, side: defence.side, rear: defence.rear } : { defence }),
    kind: unitKindText[profile.kind][language],
    accuracy: profile.accuracy === undefined ? undefined : `${profile.accuracy}+`,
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
  return value === undefined ? '' : guardText(String(value));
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
  const rows = profiles.flatMap((profile) =>
    (profile.weapons?.length ? profile.weapons : [undefined]).map((weapon, index) => {
      // Later rows repeat only the name and the id: each number has one cell, and sorting loses nothing.
      const cells = cellsOf(profile, weapon, language);
      return COLUMNS.map((column) => (index === 0 || /^(weapon\.|name$|id$)/.test(column) ? cells[column] : ''));
    }),
  );
  const headings = COLUMNS.map((column) => columnText[column][language]);
  // Any delimiter inside a cell gets quotes, since a spreadsheet in another locale may split on it.
  const quotes = (cell: string): boolean => /[;\t]/.test(cell);
  return `\uFEFF${Papa.unparse([headings, ...rows], { delimiter: language === 'ru' ? ';' : ',', quotes })}\r\n`;
}
