import { textBox } from '@shared/drawing/lettering';
import { sideColour, type Palette } from '@shared/drawing/palette';
import type { Shape, TextShape } from '@shared/drawing/shapes';
import { Gatherings, squadKey, tag, underSquad } from '@shared/drawing/tags';
import { squadName } from '@shared/game/squads';
import { profileOfUnit } from '@shared/game/state';
import type { GameState } from '@shared/game/types';
import { scale, subtract } from '@shared/geometry/vector';
import { withId } from '@shared/scenario/lists';
import type { Unit } from '@shared/scenario/types';
import type { Pointer } from '@renderer/map/tool';

// A squad's name on the map is its handle: a click chooses the squad, and a drag moves it.

const SLACK_PIXELS = 5;

interface Banner {
  bearer: Unit;
  shape: TextShape;
  /** A painted map has the name already. */
  isOnMap: boolean;
}

/** The names that the map has, and those of the other squads that may act now. */
export function bannersOf(state: GameState, colourOf: (side: string) => string = () => '#000000'): Banner[] {
  const { scenario, table } = state;
  const squads = new Gatherings<Unit>().of(table.units, (unit) => [squadKey(unit), '']);
  return squads.flatMap(({ members }) => {
    const bearer = members[0]!;
    const isOnMap = !!scenario.table.ground && !!withId(scenario.squads, bearer.squad!)?.name;
    if (!isOnMap && (state.result || ![null, bearer.side].includes(state.side))) return [];
    const at = underSquad(members, profileOfUnit(scenario, bearer).baseRadius);
    const shapes = tag(at, [squadName(state, bearer.id)], colourOf(bearer.side), 0);
    return shapes.flatMap((shape) => (shape.kind === 'text' ? { bearer, shape, isOnMap } : []));
  });
}

export const bannerShapes = (state: GameState, palette: Palette): Shape[] =>
  bannersOf(state, (side) => sideColour(state.scenario, side, palette)).flatMap(({ shape, isOnMap }) =>
    isOnMap ? [] : shape,
  );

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
