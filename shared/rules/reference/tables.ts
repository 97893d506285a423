import { weaponTypeText } from '../../locale/combat';
import type { Wording } from '../../locale/phrase';
import { tableText } from '../../locale/reference/chapters';
import type { RuleOptions, WeaponType } from '../../scenario/types';

export const DASH = '–';

/** Rows of cells, the heading first. A string is shown as it is. */
export type TextTable = (string | Wording)[][];

export const isStockType = (id: string): id is keyof typeof weaponTypeText => Object.hasOwn(weaponTypeText, id);

export const weaponTypeName = (id: string, type?: WeaponType): string | Wording =>
  type?.name || (isStockType(id) ? weaponTypeText[id] : id);

export function shotShareText(share: WeaponType['still']): string | Wording {
  if (typeof share === 'number') return String(share);
  return share === 'all' ? tableText.allShots : tableText.halfShots;
}

function weaponTypeRows({ weaponTypes }: RuleOptions): TextTable {
  return [
    [tableText.type, tableText.still, tableText.half, tableText.far, tableText.steady],
    ...Object.entries(weaponTypes).map(([id, type]) => [
      weaponTypeName(id, type),
      ...[type.still, type.half, type.far].map(shotShareText),
      type.steadyOnVehicles ? tableText.yes : tableText.no,
    ]),
  ];
}

export const columnsOf = (table: RuleOptions['woundTable']): number =>
  table.reduce((most, row) => Math.max(most, row.length), 0);

function woundRows({ woundTable }: RuleOptions): TextTable {
  const defences = Array.from({ length: columnsOf(woundTable) }, (_, index) => String(index + 1));
  return [
    [tableText.corner, ...defences],
    ...woundTable.map((row, index) => [String(index + 1), ...row.map((entry) => String(entry ?? DASH))]),
  ];
}

/** The table that goes under an entry of the reference, if it has one. */
export function tableFor(entry: string, options: RuleOptions): TextTable | undefined {
  if (entry === 'shot.count') return weaponTypeRows(options);
  return entry === 'shot.penetrate' ? woundRows(options) : undefined;
}
