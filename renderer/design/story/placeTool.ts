import type { Picked, Step } from '@shared/catalogue/missionTemplates';
import { rectangle } from '@shared/drawing/shapes';
import { circleOutline, containsPoint, signedArea, type Outline } from '@shared/geometry/polygon';
import { unionOutlines } from '@shared/geometry/union';
import { roundPoint, type Point } from '@shared/geometry/vector';
import { itemsOf, withGroupMates } from '@shared/scenario/edits';
import { DECIMALS } from '@shared/scenario/edits/motion';
import { among, idsOf, withId, type Item } from '@shared/scenario/lists';
import { asTargets, membersOf } from '@shared/scenario/objectives';
import { terrainPieces } from '@shared/scenario/outlines';
import { isFlat, tidyOutline } from '@shared/scenario/simpleOutline';
import type { Zone } from '@shared/scenario/types';
import { itemsAt } from '@renderer/map/hit';
import type { Pointer, Tool, ToolContext } from '@renderer/map/tool';
import { doorsAmong } from '../things';
import { floorFor } from '../tools/floors';
import { drawGlow, drawHighlight } from '../tools/select/highlight';
import { snapToGrid } from '../tools/snap';
import { isDrag } from '../tools/spanTool';
import { usePicking } from './picking';

/** The clubs' control points are circles of this radius, in cm. */
const POINT_RADIUS = 10;
const POINT_CORNERS = 24;
/** Nobody stands on a wall thinner than this: it is a parapet. */
const WALKABLE = 1;

const drawn = (outline: Outline): Point[] => tidyOutline(outline.map((point) => roundPoint(point, DECIMALS)));

function zoneAt(context: ToolContext, wanted: Step['wanted'], pointer: Pointer, from?: Pointer): Picked[] {
  const at = snapToGrid(context, pointer);
  if (from && isDrag(from.at, pointer)) {
    const outline = drawn(rectangle(snapToGrid(context, from), at));
    return isFlat(outline) ? [] : [{ outline }];
  }
  const fits = ({ kind, hidden, outline }: Zone): boolean =>
    !hidden && (wanted === 'exit' || kind !== 'deployment') && containsPoint(outline, pointer.at);
  const [smallest] = context.scenario.zones
    .filter(fits)
    .sort((a, b) => Math.abs(signedArea(a.outline)) - Math.abs(signedArea(b.outline)));
  return [smallest ? { id: smallest.id } : { at, outline: drawn(circleOutline(at, POINT_RADIUS, POINT_CORNERS)) }];
}

/** What a click, or a drag from somewhere, would give. */
function picksAt(context: ToolContext, { wanted }: Step, pointer: Pointer, from?: Pointer): Picked[] {
  if (wanted === 'exit' || wanted === 'point') return zoneAt(context, wanted, pointer, from);
  const { scenario } = context;
  const pile = itemsAt(context, pointer);
  const unit = pile.find((item) => 'profile' in item);
  if (wanted === 'unit') return unit ? [{ id: unit.id }] : [];
  if (wanted === 'top') {
    const solids = pile.filter((item) => 'top' in item).filter((piece) => piece.kind !== 'ladder');
    const floor = solids.find((solid) => solid.kind !== 'wall' || solid.thickness >= WALKABLE);
    return floor ? [{ outline: drawn(unionOutlines(terrainPieces(floor))[0]!), elevation: floor.top }] : [];
  }
  if (wanted === 'units' || wanted === 'targets') {
    const item = unit ?? (wanted === 'targets' ? pile.find((one) => 'top' in one) : undefined);
    if (!item || pointer.mod) return item ? [{ id: item.id }] : [];
    if (unit) return [{ id: unit.squad ?? unit.id }];
    const pieces = doorsAmong(among(scenario.terrain, new Set(withGroupMates(scenario, [item.id]))));
    return asTargets(scenario, new Set(idsOf(pieces))).map((id) => ({ id }));
  }
  const marker = wanted !== 'spot' && pile.find(({ id }) => withId(scenario.markers, id));
  if (marker) return [{ id: marker.id }];
  if (unit && wanted === 'load') return [{ at: unit.at, elevation: unit.elevation, carrier: unit.id }];
  const at = snapToGrid(context, pointer);
  return [{ at, elevation: floorFor(context, at) }];
}

/** Answers whatever Story asks of the map. */
export function createPlaceTool(context: ToolContext, picking = usePicking()): Tool {
  let hover: Pointer | undefined;
  let pressed: Pointer | undefined;

  const thingsOf = ({ id, at, outline }: Picked): Item[] => {
    if (id) return itemsOf(context.scenario, [id, ...idsOf(membersOf(context.scenario, id))]);
    return [outline ? { id: '', kind: 'objective', outline } : { id: '', at: at! }];
  };

  return {
    move: (pointer) => (hover = pointer),
    leave: () => (hover = undefined),
    down: (pointer) => (hover = pressed = pointer),
    up(pointer) {
      const { request } = picking;
      // The second half of a double click would answer the next question too.
      const picks = request && pressed?.clicks === 1 ? picksAt(context, request.step, pointer, pressed) : [];
      hover = pressed = undefined;
      if (picks.length > 0) request?.take(picks);
    },
    cancel() {
      const wasPressed = !!pressed;
      pressed = undefined;
      return wasPressed;
    },
    view({ palette }) {
      const { request } = picking;
      if (!request) return {};
      const { draft, ids = [] } = request.shown?.() ?? {};
      const scenario = draft ?? context.scenario;
      const chosen = itemsOf(scenario, [...ids, ...idsOf(ids.flatMap((id) => membersOf(scenario, id)))]);
      const offered = hover ? picksAt(context, request.step, hover, pressed).flatMap(thingsOf) : [];
      return {
        hint: request.step.asks,
        cursor: 'crosshair',
        draft,
        shapes: [
          ...drawGlow(chosen, scenario.profiles, palette),
          ...offered.flatMap((item) => drawHighlight(item, scenario.profiles, palette.accent, 1.5)),
        ],
      };
    },
  };
}
