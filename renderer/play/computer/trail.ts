import { drawSilhouette, haloedLine } from '@shared/drawing/marks';
import { sideColour, type Palette } from '@shared/drawing/palette';
import { dot, type Shape } from '@shared/drawing/shapes';
import { beforeLastOrder, type LiveGame } from '@shared/game/live';
import { computerOf } from '@shared/game/seats';
import type { GameEvent } from '@shared/game/types';
import { add, scale, type Point } from '@shared/geometry/vector';
import { pointsOf } from '@shared/scenario/edits/motion';
import { withId } from '@shared/scenario/lists';
import type { Terrain } from '@shared/scenario/types';

function middleOf(piece: Terrain): Point {
  const corners = pointsOf(piece);
  return scale(corners.reduce(add), 1 / corners.length);
}

/** The strikes of an attack, or a move. */
function deedsIn(event: GameEvent): { unit: string; target?: string; damage?: number }[] {
  if (event.type === 'move' || event.type === 'shot') return [event];
  return 'strikes' in event ? event.strikes : [];
}

/** What the computer has done since a person last acted: its moves and hits, and boldly the action on show. */
export function trailShapes(game: LiveGame, isPlaying: boolean, palette: Palette): Shape[] {
  const { record, state } = game;
  const { scenario, units } = state;
  const events = record.events.slice(beforeLastOrder(record.events)).filter((event) => deedsIn(event).length > 0);
  return events.flatMap((event) => {
    const isOnShow = isPlaying && event === events.at(-1);
    return deedsIn(event).flatMap(({ unit, target, damage }): Shape[] => {
      const { side, at } = units.get(unit)!.unit;
      if (!computerOf(game, side) || (target !== undefined && !damage && !isOnShow)) return [];
      const stroke = sideColour(scenario, side, palette);
      const outline = isOnShow ? drawSilhouette(state.table, unit, { stroke: palette.ink, width: 2.5 }) : [];
      if (event.type === 'move') {
        const paint = isOnShow ? { stroke, width: 3.5 } : { stroke, width: 1.5, dash: [2, 4] };
        return [...haloedLine(event.path, paint, palette), ...outline];
      }
      const to = units.get(target!)?.unit.at ?? middleOf(withId(scenario.terrain, target)!);
      const paint = { stroke: damage ? palette.bad : palette.ink, width: isOnShow ? 3 : 1 };
      return [
        ...haloedLine([at, to], { ...paint, ...(!damage && { dash: [6, 4] }) }, palette),
        dot(to, isOnShow ? 10 : 7, paint),
        ...outline,
      ];
    });
  });
}
