import { costOf } from '../../box/roster';
import type { Wording } from '../../locale/phrase';
import { missionSheetText } from '../../locale/sheets/mission';
import { referenceSheetText } from '../../locale/sheets/reference';
import { sideText } from '../../locale/sheets/setup';
import { shortStatText, statText } from '../../locale/terms';
import { weaponTypeName } from '../../rules/reference/tables';
import { nameOf, optionsOf } from '../../scenario/accessors';
import type { Profile, Unit, Weapon } from '../../scenario/types';
import { traitsOf } from '../../rules/ruleSets';
import { groupsOf, type SheetContext, type Figure } from '../contents/context';
import { spaced, type Block, type Glyph } from '../page/blocks';
import { moved } from '../page/ink';
import { table, TICK_BOX, type Column, type Row } from '../page/table';
import { bold, quiet, type Run } from '../page/text';
import { reserveWords } from './starts';

interface Stat {
  head: string;
  of: (profile: Profile) => string | number | undefined;
}

const BOX_PITCH = TICK_BOX.width + 0.35;
const BOXES_IN_A_ROW = 10;

/** The stats that at least one of the profiles has. */
export function statsOf({ t, cm }: SheetContext, profiles: readonly Profile[]): Stat[] {
  const heads = (...pairs: [Wording, boolean][]): string =>
    pairs.flatMap(([head, used]) => (used ? t(head) : [])).join('/');
  const arcs = profiles.some(({ defence }) => typeof defence === 'object');
  const plain = profiles.some(({ defence }) => typeof defence === 'number');
  const healthy = profiles.filter(({ health }) => health !== undefined);
  const stats: Stat[] = [
    { head: t(sideText.height), of: ({ height }) => cm(height) },
    { head: t(sideText.manoeuvre), of: ({ manoeuvre }) => (manoeuvre ? signed(manoeuvre) : undefined) },
    { head: t(shortStatText.move), of: ({ move }) => (move === undefined ? move : cm(move)) },
    { head: t(shortStatText.combat), of: ({ combat }) => combat },
    { head: t(shortStatText.accuracy), of: ({ accuracy }) => accuracy && `${accuracy}+` },
    { head: t(shortStatText.attacks), of: ({ attacks }) => attacks },
    { head: t(statText.strength), of: ({ strength }) => strength },
    {
      head: [
        heads([shortStatText.defence, plain]),
        heads([shortStatText.front, arcs], [shortStatText.side, arcs], [shortStatText.rear, arcs]),
      ]
        .filter(Boolean)
        .join('\n'),
      of: ({ defence }) => (typeof defence === 'object' ? `${defence.front}/${defence.side}/${defence.rear}` : defence),
    },
    {
      head: heads(
        [shortStatText.health, !healthy.every((one) => traitsOf(one).hasHull)],
        [shortStatText.structure, healthy.some((one) => traitsOf(one).hasHull)],
      ),
      of: ({ health }) => health,
    },
  ];
  return stats.filter((stat) => profiles.some((profile) => stat.of(profile) !== undefined));
}

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** A figure's badge with a box for each wound that it can take; a long run of boxes goes on in further glyphs. */
export function woundBoxes({ badge, profile }: Figure, inRow = BOXES_IN_A_ROW): Glyph[] {
  const count = Math.max(1, profile.health ?? 1);
  return Array.from({ length: Math.ceil(count / inRow) }, (_, row) => {
    const boxes = Math.min(inRow, count - row * inRow);
    const width = badge.width + 1 + boxes * BOX_PITCH;
    const first = -width / 2 + badge.width + 0.4 + TICK_BOX.width / 2;
    const ticks = Array.from({ length: boxes }, (_, index) => moved([first + index * BOX_PITCH, 0], TICK_BOX.svg));
    return {
      width,
      height: badge.height,
      svg: (row ? '' : moved([(badge.width - width) / 2, 0], badge.svg)) + ticks.join(''),
    };
  });
}

/** Figures that one row of a roster can stand for. */
export const alikeFigures = (figures: readonly Figure[]): Figure[][] =>
  groupsOf(figures, ({ unit }) =>
    JSON.stringify([unit.profile, unit.name, unit.arrives, unit.reserve, unit.sheltered]),
  );

/** A row's name. It has a star if its stats are guessed and those of `all` are not. */
export function rosterName(same: readonly Figure[], all: readonly Figure[]): Run[] {
  const { profile, unit, name } = same[0]!;
  const star = profile.estimate && !all.every((other) => other.profile.estimate) ? '*' : '';
  const count = same.length > 1 ? `\u00a0×\u00a0${same.length}` : '';
  return [{ text: name + star + count }, quiet(unit.name ? ` ${nameOf(profile)}` : '')];
}

export const unitRemarks = (context: SheetContext, unit: Unit): string[] =>
  [reserveWords(context, unit), unit.sheltered ? context.t(missionSheetText.sheltered) : ''].filter(Boolean);

/** A side's figures, squad by squad; those of one profile share a row. */
export function rosterTable(context: SheetContext, figures: readonly Figure[], all: readonly Figure[]): Block[] {
  const { t, cm, scenario, width } = context;
  const profiles = [...new Set(figures.map(({ profile }) => profile))];
  const stats = statsOf(context, profiles);
  const priced = profiles.some(({ points }) => points !== undefined);
  const cost = (some: readonly Figure[]): string =>
    cm(
      costOf(
        scenario,
        some.map(({ unit }) => unit),
      ),
    );

  const rowOf = (same: readonly Figure[]): Row => {
    const { profile, unit } = same[0]!;
    const remarks = unitRemarks(context, unit).map((remark) => quiet(` · ${remark}`));
    return [
      [...rosterName(same, all), ...remarks],
      ...stats.map((stat) => String(stat.of(profile) ?? '–')),
      { glyphs: same.flatMap((figure) => woundBoxes(figure)) },
      cost(same),
    ];
  };
  const rows = groupsOf(figures, ({ unit }) => unit.squad).flatMap((squadFigures): Row[] => {
    const squad = scenario.squads.find(({ id }) => id === squadFigures[0]!.unit.squad);
    return [...(squad ? [{ band: nameOf(squad) }] : []), ...alikeFigures(squadFigures).map(rowOf)];
  });
  const columns: Column[] = [
    { head: t(sideText.unit), grow: 1 },
    ...stats.map(({ head }): Column => ({ head, align: 'middle', least: 7 })),
    { head: t(sideText.wounds) },
    ...(priced ? [{ head: t(sideText.points), align: 'end' } as const] : []),
  ];
  const total: Row = [[bold(t(sideText.total))], ...stats.map(() => ''), '', [bold(cost(figures))]];
  return table(columns, priced ? [...rows, total] : rows, width);
}

export function weaponKind({ t, scenario }: SheetContext, { type, indirect }: Weapon): string {
  const { weaponTypes } = optionsOf(scenario);
  const name = t(weaponTypeName(type, Object.hasOwn(weaponTypes, type) ? weaponTypes[type] : undefined));
  return indirect ? `${name}, ${t(missionSheetText.indirect)}` : name;
}

/** Each distinct weapon once, with the profiles that carry it. */
export function weaponTable(context: SheetContext, figures: readonly Figure[]): Block[] {
  const { t, cm, width } = context;
  const carried = [...new Set(figures.map(({ profile }) => profile))].flatMap((profile) =>
    (profile.weapons ?? []).map((weapon) => {
      const { range, shots = 1, strength, piercing = 0, damage = 1 } = weapon;
      const cells = [
        weaponKind(context, weapon),
        cm(range),
        shots,
        strength,
        piercing ? signed(piercing) : '–',
        damage,
      ].map(String);
      return { name: nameOf(weapon), cells, carrier: nameOf(profile) };
    }),
  );
  const rows = groupsOf(carried, ({ name, cells }) => JSON.stringify([name, cells])).map((same): Row => [
    [bold(same[0]!.name)],
    same.map(({ carrier }) => carrier).join(', '),
    ...same[0]!.cells,
  ]);
  const numbers = [statText.range, statText.shots, statText.strength, statText.piercing, statText.damage];
  const columns: Column[] = [
    { head: t(sideText.weapon), grow: 1 },
    { head: t(sideText.carriedBy), grow: 2 },
    { head: t(referenceSheetText.type) },
    ...numbers.map((head): Column => ({ head: t(head), align: 'middle' })),
  ];
  return rows.length ? spaced(3, table(columns, rows, width)) : [];
}
