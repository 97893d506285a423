import { costOf } from '../../box/roster';
import { cardSheetText } from '../../locale/sheets/cards';
import { sideText } from '../../locale/sheets/setup';
import { amountText, statText } from '../../locale/terms';
import { nameOf } from '../../scenario/accessors';
import { withId } from '../../scenario/lists';
import type { Profile, Weapon } from '../../scenario/types';
import { groupsOf, type Figure, type SheetContext } from '../contents/context';
import { spaced, type Block } from '../page/blocks';
import { INK } from '../page/ink';
import { table, type Column, type Row } from '../page/table';
import { bold, quiet, type Run } from '../page/text';
import { alikeFigures, rosterName, signed, statsOf, unitRemarks, weaponKind } from '../scenario/roster';
import { partyBadge, runsOf } from '../scenario/starts';

type Pair = readonly [name: string, value: string | number];

const BADGE_COLUMN = 11;

const strong = (words: string): Run => ({ ...bold(words), colour: INK.black });
const pairRuns = (pairs: readonly Pair[]): Run[] =>
  pairs.flatMap(([name, value], index) => [{ text: `${index ? '· ' : ''}${name}\u00a0` }, strong(`${value} `)]);

function weaponRuns(context: SheetContext, weapon: Weapon): Run[] {
  const { t } = context;
  const { range, shots = 1, strength, piercing, damage = 1 } = weapon;
  return [
    strong(`${nameOf(weapon)} `),
    ...pairRuns([
      [`${weaponKind(context, weapon).toLowerCase()},`, t(amountText.cm, { n: range })],
      [t(statText.shots), shots],
      [t(statText.strength), strength],
      ...(piercing ? [[t(statText.piercing), signed(piercing)] as const] : []),
      [t(statText.damage), damage],
    ]),
  ];
}

const profileLines = (context: SheetContext, profile: Profile): Run[][] => [
  pairRuns(statsOf(context, [profile]).map(({ head, of }) => [head, of(profile)!])),
  ...(profile.weapons ?? []).map((weapon) => weaponRuns(context, weapon)),
];

/** A roster for a page too narrow for its tables: each list's stats and weapons are lines under its first row. */
export function statList(
  context: SheetContext,
  figures: readonly Figure[],
  all: readonly Figure[],
  tint: string,
): Block[] {
  const { t, cm, scenario, width } = context;
  const told = new Set<Profile>();
  const rowsOf = (same: readonly Figure[]): Row[] => {
    const { profile, unit } = same[0]!;
    const lines = told.has(profile) ? [] : profileLines(context, profile);
    told.add(profile);
    const badges = runsOf(same).map((run) => partyBadge(context, run));
    const name = [...rosterName(same, all), ...unitRemarks(context, unit).map((remark) => quiet(` · ${remark}`))];
    const cost = costOf(
      scenario,
      same.map((figure) => figure.unit),
    );
    return [[{ glyphs: badges }, name, cost ? cm(cost) : '–'], ...lines.map((under) => ({ under }))];
  };
  return groupsOf(figures, ({ unit }) => unit.squad).flatMap((men) => {
    const squad = withId(scenario.squads, men[0]!.unit.squad);
    const columns: Column[] = [
      { align: 'middle', width: BADGE_COLUMN },
      { head: squad ? nameOf(squad) : t(cardSheetText.loose), grow: 1, isTitle: true },
      { head: t(sideText.points), align: 'end' },
    ];
    return spaced(2, table(columns, alikeFigures(men).flatMap(rowsOf), width, tint));
  });
}
