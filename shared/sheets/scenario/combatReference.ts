import { clamp } from '../../geometry/vector';
import { referenceSheetText as words } from '../../locale/sheets/reference';
import { defencesOf, strengthsOf } from '../../rules/robogear/stats';
import { isStandInTable } from '../../rules/robogear/strike';
import { DASH, shotShareText, weaponTypeName } from '../../rules/reference/tables';
import { traitsOf } from '../../rules/ruleSets';
import { DEFAULT_OPTIONS } from '../../scenario/accessors';
import type { Profile, RuleOptions, WeaponType } from '../../scenario/types';
import type { SheetContext } from '../contents/context';
import { heading, note, spaced, together, type Block } from '../page/blocks';
import { table, type Column, type Row } from '../page/table';
import { bold } from '../page/text';
import { CHANGED, HOUSE, markIfChanged, remark } from './marks';

/** The least widths of the wound table's first column and of each other, in mm. */
const CORNER = 14;
const ENTRY = 6.1;

function weaponTypeTable(context: SheetContext, profiles: readonly Profile[], { weaponTypes }: RuleOptions): Block[] {
  const { t, column } = context;
  const used = new Set(profiles.flatMap(({ weapons = [] }) => weapons.map(({ type }) => type)));
  const types = Object.entries(weaponTypes).filter(([id]) => used.has(id));
  const shots = (share: WeaponType['still']): string => t(shotShareText(share));
  const rows = types.map(([id, type]): Row => [
    t(weaponTypeName(id, weaponTypes[id])) + markIfChanged(type, DEFAULT_OPTIONS.weaponTypes[id]),
    ...[type.still, type.half, type.far].map(shots),
  ]);
  const columns: Column[] = [
    { head: t(words.shotsOf) + HOUSE, grow: 1 },
    ...[words.still, words.half, words.far].map((head): Column => ({ head: t(head), align: 'middle' })),
  ];
  const steady = types
    .filter(([, type]) => type.steadyOnVehicles)
    .map(([id]) => t(weaponTypeName(id, weaponTypes[id])));
  const exception =
    steady.length && profiles.some((profile) => traitsOf(profile).hasHull)
      ? note(t(words.steady, { types: steady }), column)
      : [];
  return rows.length ? [...table(columns, rows, column), ...exception] : [];
}

/** Only the rows and the columns that this game's Strengths and Defences can meet. */
function woundTable({ t, column }: SheetContext, profiles: readonly Profile[], options: RuleOptions): Block[] {
  const sorted = (values: number[]): number[] => [...new Set(values)].sort((a, b) => a - b);
  const [strengths, defences] = [sorted(profiles.flatMap(strengthsOf)), sorted(profiles.flatMap(defencesOf))];
  const entry = (strength: number, defence: number): string => {
    const needed = options.woundTable[strength - 1]?.[defence - 1];
    return needed === undefined ? '?' : needed === null ? DASH : `${needed}+`;
  };
  const inRow = Math.floor((column - CORNER) / ENTRY);
  const strips = Array.from({ length: Math.ceil(defences.length / inRow) }, (_, strip) => {
    const shown = defences.slice(strip * inRow, (strip + 1) * inRow);
    const columns: Column[] = [
      { head: t(words.woundCorner), grow: 1, least: clamp(column - shown.length * ENTRY, CORNER, 25) },
      ...shown.map((defence): Column => ({ head: String(defence), align: 'middle', grow: 1, least: ENTRY })),
    ];
    return table(
      columns,
      strengths.map((strength) => [[bold(String(strength))], ...shown.map((defence) => entry(strength, defence))]),
      column,
    );
  });
  const title = t(words.woundTable) + (isStandInTable(options.woundTable) ? HOUSE : CHANGED);
  return strengths.length && defences.length ? together([...heading(title, column), ...strips.flat()]) : [];
}

export function combatReference(context: SheetContext, profiles: readonly Profile[], options: RuleOptions): Block[] {
  const { t, column } = context;
  const armed = profiles.filter(({ weapons }) => weapons?.length);
  // Only Robogear's book has this shot.
  const isBorrowed = armed.some((profile) => traitsOf(profile).game !== 'robogear');
  const shooting = armed.length
    ? [
        ...heading(t(words.shooting) + (isBorrowed ? HOUSE : ''), column),
        ...remark(context, t(words.toHit)),
        ...spaced(1.5, weaponTypeTable(context, profiles, options)),
      ]
    : [];
  const melee = profiles.some((profile) => traitsOf(profile).engages === 'blows')
    ? [...heading(t(words.melee) + HOUSE, column), ...remark(context, t(words.strike))]
    : [];
  return [...together(shooting), ...woundTable(context, profiles, options), ...together(melee)];
}
