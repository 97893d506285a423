import { missionSheetText } from '../../locale/sheets/mission';
import { sideText } from '../../locale/sheets/setup';
import { nameOf } from '../../scenario/accessors';
import { hasPoints } from '../../scenario/mission';
import type { Scenario, Side } from '../../scenario/types';
import type { SheetContext } from '../contents/context';
import { heading, together, spaced, type Block, type Glyph } from '../page/blocks';
import { INK, pen, rectangle } from '../page/ink';
import { table, TICK_BOX, type Cell, type Column, type Row } from '../page/table';
import { bold } from '../page/text';

/** With no limit, the track is as long as the longest of the published missions. */
const USUAL_TURNS = 8;
const TURNS_IN_A_ROW = 10;

const SCORE_BOX: Glyph = {
  width: 10,
  height: 6,
  svg: rectangle({ x: -5, y: -3, width: 10, height: 6 }, { ...pen(0.2, INK.quiet), rx: 0.8 }),
};

/** A column for each turn, with the reserves that are due and a box for each side's score, or with no points to tick. */
export function turnTrack(context: SheetContext, known: Scenario, sides: readonly Side[]): Block[] {
  const { t, width, scenario } = context;
  const isScored = hasPoints(known);
  const reserves = context.figures.filter(({ unit }) => unit.arrives && sides.some(({ id }) => id === unit.side));
  const count = reserves.reduce((last, { unit }) => Math.max(last, unit.arrives!), scenario.turnLimit ?? USUAL_TURNS);
  const strips = Array.from({ length: Math.ceil(count / TURNS_IN_A_ROW) }, (_, strip) => {
    const first = strip * TURNS_IN_A_ROW + 1;
    const turns = Array.from({ length: Math.min(TURNS_IN_A_ROW, count - first + 1) }, (_, index) => first + index);
    const heads = [...turns.map(String), ...(isScored && turns.at(-1) === count ? [t(sideText.total)] : [])];
    const columns: Column[] = [
      { head: t(sideText.turn), grow: 2 },
      ...heads.map((head): Column => ({ head, align: 'middle', grow: 1, least: 13 })),
    ];
    const scores = sides.map((side): Row => [
      [bold(sides.length > 1 ? nameOf(side) : t(sideText.score))],
      ...heads.map(() => ({ glyphs: [SCORE_BOX] })),
    ]);
    const rows = isScored ? scores : [[t(missionSheetText.played), ...heads.map(() => ({ glyphs: [TICK_BOX] }))]];
    const due = turns.map((turn): Cell => ({
      glyphs: reserves.filter(({ unit }) => unit.arrives === turn).map(({ badge }) => badge),
    }));
    return spaced(
      1.5,
      together(table(columns, [...rows, ...(reserves.length ? [[t(sideText.reserves), ...due]] : [])], width)),
    );
  });
  return sides.length
    ? [...heading(t(isScored ? sideText.turnTrack : missionSheetText.turns), width), ...strips.flat()]
    : [];
}
