import { drawMarks, drawSilhouette } from '@shared/drawing/marks';
import type { Palette } from '@shared/drawing/palette';
import { dot, fade, line, type Shape } from '@shared/drawing/shapes';
import type { Wording } from '@shared/locale/phrase';
import { translate } from '@shared/locale/translate';
import { tryMoveText, tryText } from '@shared/locale/try';
import type { Figure } from '@shared/table/figure';
import type { MoveRuling } from '@shared/table/movementTypes';
import { moveCost } from '@renderer/referee/labels';
import { useView } from '@renderer/document/view';
import { floorFor } from '../tools/floors';
import { snapToGrid } from '../tools/snap';
import type { Pointer, Tool, ToolContext, ViewContext } from '@renderer/map/tool';
import { useTriedMove, type Waypoint } from './moveStore';
import { ring, selectedUnits, tag, unitAt } from './pointing';

export function createMoveTool(context: ToolContext): Tool {
  const tried = useTriedMove();
  tried.pick(selectedUnits(context)[0]);
  context.select([]);
  useView().panel = 'try';
  let hoveredUnit: string | undefined;

  const waypointAt = (pointer: Pointer): Waypoint => ({ at: snapToGrid(context, pointer), keepFacing: pointer.shift });

  /** The figure where a move leaves it. */
  function ghost({ id, unit, profile }: Figure, { end, legal }: MoveRuling, palette: Palette): Shape[] {
    const colour = legal ? palette.good : palette.bad;
    const alone = { terrain: [], units: [{ ...unit, ...end }], profiles: [profile] };
    const dash = end.flight === 'ground' ? undefined : [3, 3];
    return [
      // Green alone is lost on grass.
      ...drawSilhouette(alone, id, { stroke: palette.halo, width: 4.5, fill: palette.halo, opacity: 0.7 }),
      ...drawSilhouette(alone, id, { stroke: colour, width: 1.5, fill: colour, fillOpacity: 0.25, dash }),
    ];
  }

  /** Whole turns, numbered at their ends, with the figure at the end of one of them. */
  function turnShapes(figure: Figure, turns: readonly MoveRuling[], shown: number, palette: Palette): Shape[] {
    return turns.flatMap((turn, index) => [
      ...(index === shown ? ghost(figure, turn, palette) : []),
      ...drawMarks([{ kind: 'path', points: turn.track.map(({ at }) => at), legal: true }], context.scenario, palette),
      tag(turn.end.at, String(index + 1), palette, index === shown ? palette.good : palette.ink),
    ]);
  }

  function pathShapes(figure: Figure, palette: Palette): Shape[] {
    const ruling = tried.shown;
    const earlier = tried.earlier.map((turn) => turn.ruling);
    const before = turnShapes(figure, earlier, ruling ? -1 : earlier.length - 1, palette);
    if (!ruling) return before;
    const clicked = tried.clicks.flat().flatMap((order) => ('to' in order ? [order.to] : []));
    const wanted = [...clicked, ...(tried.hovered ? [tried.hovered.at] : [])];
    const cost = translate(moveCost(figure.profile, ruling), context.language);
    return [
      ...before,
      ...(ruling.legal ? [] : [line([figure.at, ...wanted], { stroke: palette.mutedInk, dash: [2, 4] })]),
      ...ghost(figure, ruling, palette),
      ...drawMarks(ruling.marks, context.scenario, palette),
      ...clicked.map((at) => dot(at, 3.5, { fill: palette.ink, stroke: palette.halo })),
      tag(wanted.at(-1) ?? figure.at, cost, palette, ruling.legal ? palette.good : palette.bad, 24),
    ];
  }

  function routeShapes(figure: Figure, palette: Palette): Shape[] {
    const { route, destination } = tried;
    const flag = destination
      ? [dot(destination.to, 6, { form: 'diamond', fill: palette.accent, stroke: palette.halo })]
      : [];
    if (!route) return flag;
    if (!route.ruling.legal) return [...drawMarks(route.ruling.marks, context.scenario, palette), ...flag];
    const turns = turnShapes(figure, route.turns, tried.shownTurn, palette);
    return [...fade(turns, tried.isRouting ? 0.35 : 1), ...flag];
  }

  function shapes({ palette, pixel }: ViewContext): Shape[] {
    const figure = tried.figure ?? context.world.figures.get(hoveredUnit ?? '');
    if (!figure) return [];
    return [ring(figure, palette.accent, pixel), ...(tried.way === 'path' ? pathShapes : routeShapes)(figure, palette)];
  }

  function hint(): Wording {
    if (!tried.figure) return tryText.pickUnit;
    if (tried.way === 'route') return tryMoveText.destination;
    if (tried.figure.traits.facesItsWay) return tryMoveText.vehicleWaypoint;
    return tried.figure.traits.usesLadders ? tryMoveText.manWaypoint : tryMoveText.waypoint;
  }

  return {
    down(pointer) {
      const waypoint = waypointAt(pointer);
      if (!tried.figure) tried.pick(unitAt(context, pointer));
      else if (tried.way === 'route') tried.headFor(waypoint.at, floorFor(context, waypoint.at));
      else if (pointer.clicks < 2) tried.goTo(waypoint);
    },
    move(pointer) {
      hoveredUnit = tried.figure ? undefined : unitAt(context, pointer);
      const [next, last] = [waypointAt(pointer), tried.hovered];
      if (String(next.at) !== String(last?.at) || next.keepFacing !== last?.keepFacing) tried.hovered = next;
    },
    leave: () => void (tried.hovered = hoveredUnit = undefined),
    key(key) {
      if (key === 'Backspace') tried.takeBack();
      return key === 'Backspace';
    },
    cancel() {
      const { figure, earlier, clicks, destination } = tried;
      tried.pick(earlier.length + clicks.length > 0 || destination ? figure?.id : undefined);
      return figure !== undefined;
    },
    view: (view) => ({
      hint: hint(),
      shapes: shapes(view),
      cursor: tried.figure ? 'crosshair' : hoveredUnit && 'pointer',
    }),
  };
}
