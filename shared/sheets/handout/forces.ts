import { costOf, rosterOf } from '../../box/roster';
import { drawFigure } from '../../drawing/figure';
import { inkOn, sideColour } from '../../drawing/palette';
import { boxAround } from '../../geometry/box';
import { handoutText } from '../../locale/sheets/handout';
import { missionSheetText } from '../../locale/sheets/mission';
import { sideText } from '../../locale/sheets/setup';
import { nameOf } from '../../scenario/accessors';
import type { Side } from '../../scenario/types';
import { buildOf } from '../../table/figure';
import { figureBadge } from '../contents/badges';
import { groupsOf, profilesOf, type Figure, type SheetContext } from '../contents/context';
import { drawShapes } from '../map/plan';
import { drawStack, glued, heightOf, paragraph, spaced, type Block, type Glyph } from '../page/blocks';
import { INK, line, moved, pen, rectangle } from '../page/ink';
import { abridge, baselineDrop, bold, quiet, STYLE, text, textWidth, type TextStyle } from '../page/text';
import { strengthOf } from '../scenario/sideSheet';
import { reserveWords } from '../scenario/starts';

/** A line of the key: a squad, a named figure, or the figures of one list. */
export interface Troop {
  name: string;
  figures: Figure[];
  badge: Glyph;
}

/** A side's troops. If they are more than `most` they are counted by list, and then the cheapest are left out. */
export function troopsOf({ scenario, figures, palette }: SheetContext, side: Side, most = Infinity): Troop[] {
  const own = new Map(figures.filter(({ unit }) => unit.side === side.id).map((figure) => [figure.unit, figure]));
  const lines = rosterOf(scenario, side.id).flatMap(({ name, units }) =>
    groupsOf(units, ({ arrives, reserve }) => arrives ?? !!reserve).map((wave) => ({
      name,
      figures: wave.map((unit) => own.get(unit)!),
    })),
  );
  const worth = (same: Figure[]): number => same.length * (same[0]!.profile.points ?? 1);
  const byList = (): typeof lines =>
    groupsOf([...own.values()], ({ profile }) => profile)
      .sort((a, b) => worth(b) - worth(a))
      .slice(0, most)
      .map((same) => ({ name: nameOf(same[0]!.profile), figures: same }));
  return (lines.length > most ? byList() : lines).map((troop, index) => ({
    ...troop,
    badge: figureBadge(scenario, side.id, index + 1, palette),
  }));
}

const PORTRAIT = 5.6;
const [BADGE_AT, PORTRAIT_AT, NAME_AT] = [2.4, 8, 12.4];
const COST_WIDTH = 9;
/** A squad of more lists than this is only counted, unless there is room to name its men. */
const FEW_LISTS = 2;

function portrait({ scenario, palette }: SheetContext, { unit, profile }: Figure): string {
  const reach = Math.max(buildOf(profile).reach * 1.05, profile.baseRadius * 1.45);
  const colour = sideColour(scenario, unit.side, palette);
  const shapes = drawFigure(profile, { at: [0, 0], colour, armed: !!scenario.table.ground }, palette);
  const view = { area: boxAround([0, 0], reach), scale: PORTRAIT / (2 * reach) };
  return moved([-PORTRAIT / 2, -PORTRAIT / 2], drawShapes(view, shapes));
}

/** Who is in a troop, as far as its name does not say. */
function makeUp(context: SheetContext, { name, figures }: Troop, detailed: boolean): string[] {
  const lists = groupsOf(figures, ({ profile }) => profile).map((same) => {
    const [list, count] = [nameOf(same[0]!.profile), same.length > 1 ? `×\u00a0${same.length}` : ''];
    return [list === name ? '' : list, count].filter(Boolean).join('\u00a0');
  });
  const men =
    detailed || lists.length <= FEW_LISTS ? lists.join(', ') : context.t(sideText.figures, { n: figures.length });
  const [comes, ...otherwise] = new Set(figures.map(({ unit }) => reserveWords(context, unit)));
  return [men, otherwise.length ? '' : comes!].filter(Boolean);
}

function troopRow(context: SheetContext, troop: Troop, width: number, detailed: boolean): Block {
  const room = width - NAME_AT - COST_WIDTH;
  const about = abridge(makeUp(context, troop, detailed).join(' · '), 4 * room, STYLE.plain);
  const words = [bold(abridge(troop.name, 1.7 * room, STYLE.strong)), quiet(about && ` ${about}`)];
  const lines = paragraph(words, room, { ...STYLE.plain, leading: 1.15 });
  const height = Math.max(PORTRAIT, heightOf(lines) + 1.2);
  const cost = costOf(
    context.scenario,
    troop.figures.map(({ unit }) => unit),
  );
  const largest = profilesOf(troop.figures).sort((a, b) => b.baseRadius - a.baseRadius)[0];
  const parts = (): string[] => [
    moved([BADGE_AT, height / 2], troop.badge.svg),
    moved(
      [PORTRAIT_AT, height / 2],
      portrait(
        context,
        troop.figures.find(({ profile }) => profile === largest)!,
      ),
    ),
    drawStack(lines, [NAME_AT, (height - heightOf(lines)) / 2]),
    cost ? text([width - 1.5, height / 2 + baselineDrop(STYLE.plain)], context.cm(cost), STYLE.plain, 'end') : '',
    line([NAME_AT, height], [width, height], pen(0.12, INK.faint)),
  ];
  return { height, draw: () => parts().join('') };
}

/** A bar in the side's colour, with its name and its strength. */
function sideBar(context: SheetContext, side: Side, width: number): Block {
  const { palette } = context;
  const fill = sideColour(context.scenario, side.id, palette);
  const name: TextStyle = { font: 'serifBold', size: 3.7, leading: 1.15, colour: inkOn(fill) };
  const small: TextStyle = { ...STYLE.note, colour: name.colour };
  const strength = side.neutral ? context.t(missionSheetText.neutral) : strengthOf(context, side);
  const room = width - 4;
  const isOneLine = textWidth(nameOf(side), name) + textWidth(strength, small) + 3 <= room;
  const lines = [
    ...paragraph(abridge(nameOf(side), 2.4 * room, name), room, name),
    ...(isOneLine ? [] : paragraph(strength, room, small)),
  ];
  const height = heightOf(lines) + 1.6;
  const parts = [
    rectangle({ x: 0, y: 0, width, height }, { ...(palette.paper && pen(0.25)), fill, rx: 0.8 }),
    drawStack(lines, [2, 0.8]),
    isOneLine ? text([width - 1.5, height / 2 + baselineDrop(name)], strength, small, 'end') : '',
  ];
  return { height, draw: () => parts.join('') };
}

/** A side's force: each troop with its number on the map, its picture and its cost. */
export function forceList(
  context: SheetContext,
  side: Side,
  troops: readonly Troop[],
  width: number,
  detailed: boolean,
): Block[] {
  const listed = troops.reduce((sum, { figures }) => sum + figures.length, 0);
  const rest = context.figures.filter(({ unit }) => unit.side === side.id).length - listed;
  return spaced(2.5, [
    ...glued([sideBar(context, side, width)]),
    ...spaced(
      0.6,
      troops.map((troop) => troopRow(context, troop, width, detailed)),
    ),
    ...(rest ? spaced(0.6, paragraph(context.t(handoutText.more, { n: rest }), width, STYLE.note, 'end')) : []),
  ]);
}
