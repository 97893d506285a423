import { textBox } from '@shared/drawing/lettering';
import { sideColour, type Palette } from '@shared/drawing/palette';
import { text, type Shape, type TextShape } from '@shared/drawing/shapes';
import { squadName } from '@shared/game/squads';
import type { GameState } from '@shared/game/types';
import { add, distance, scale, subtract } from '@shared/geometry/vector';
import type { Unit } from '@shared/scenario/types';
import type { Pointer } from '@renderer/map/tool';

// A squad's name on the map is its handle: a click chooses the squad, and a drag moves it.

/** In cm above its bearer's axis, and then in pixels. */
const RISE = 1.5;
const OFFSET = 12;
const SLACK_PIXELS = 3;

interface Banner {
  bearer: Unit;
  shape: TextShape;
}

/** The squads that may act now. Each name is over the squad's topmost row, where it hides none of its own men. */
export function bannersOf(state: GameState): Banner[] {
  const inTurn = state.table.units.filter(
    ({ squad, side }) => squad !== undefined && [null, side].includes(state.side),
  );
  return [...new Set(inTurn.map(({ squad }) => squad))].flatMap((squad) => {
    const men = inTurn.filter((unit) => unit.squad === squad);
    if (men.length < 2 || state.result) return [];
    const middle = scale(men.map(({ at }) => at).reduce(add), 1 / men.length);
    const central = men.reduce((best, man) => (distance(man.at, middle) < distance(best.at, middle) ? man : best));
    const top = Math.min(...men.filter(({ at }) => distance(at, central.at) < 6 * RISE).map(({ at }) => at[1]));
    const style = { size: 11, bold: true, offset: [0, -OFFSET] } as const;
    return { bearer: central, shape: text([central.at[0], top - RISE], squadName(state, central.id), style) };
  });
}

export const bannerShapes = (state: GameState, palette: Palette): Shape[] =>
  bannersOf(state).map(({ bearer, shape }) => ({
    ...shape,
    fill: palette.halo,
    plate: sideColour(state.scenario, bearer.side, palette),
  }));

/** A man of the squad whose name is under the pointer. */
export const bannerAt = (state: GameState, { at, pixel }: Pointer): string | undefined =>
  bannersOf(state).findLast(({ shape }) => {
    const { left, top, width, height } = textBox(shape);
    const [x, y] = scale(subtract(at, shape.at), 1 / pixel);
    return (
      Math.abs(x - left - width / 2) <= width / 2 + SLACK_PIXELS &&
      Math.abs(y - top - height / 2) <= height / 2 + SLACK_PIXELS
    );
  })?.bearer.id;
