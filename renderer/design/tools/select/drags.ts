import { polygon, rectangle } from '@shared/drawing/shapes';
import { boxOf } from '@shared/geometry/box';
import { add, bearing, round, subtract, turnBetween, wrapDegrees, type Point } from '@shared/geometry/vector';
import { toolText } from '@shared/locale/tools';
import { translate } from '@shared/locale/translate';
import { pointsOf, rotateItems, translateItems, withCarried, withGroupMates } from '@shared/scenario/edits';
import type { Item } from '@shared/scenario/lists';
import { readout } from '../drafting';
import { shiftOntoFace } from '../faces';
import { floorKeeper } from '../floors';
import { itemsWithin } from '@renderer/map/hit';
import { ANGLE_STEP, drawSnap, nearestWithin, snap, snapToGrid, stepFor, toMultiple, type Snapped } from '../snap';
import type { Pointer, ToolContext, ToolView, ViewContext } from '@renderer/map/tool';

/** A balcony that is dragged this near a wall goes onto its face. */
const FACE_PIXELS = 9;

/** One state of the select tool, from the moment a press turns into a drag until it is let go. */
export interface Drag {
  move(pointer: Pointer): void;
  drop?(): void;
  key?(key: string): boolean;
  view(context: ViewContext): ToolView;
}

export function marqueeDrag(context: ToolContext, from: Point, adds: boolean): Drag {
  let to = from;
  return {
    move: (pointer) => (to = pointer.at),
    drop() {
      const caught = itemsWithin(context, boxOf([from, to])).map(({ id }) => id);
      context.select([...(adds ? context.selection : []), ...withGroupMates(context.scenario, caught)]);
    },
    view: ({ palette: { accent } }) => ({
      hint: toolText.marquee,
      shapes: [polygon(rectangle(from, to), { fill: accent, fillOpacity: 0.08, stroke: accent, crisp: true })],
    }),
  };
}

export function moveDrag(context: ToolContext, grabbed: Item, from: Point): Drag {
  const base = context.scenario;
  const load = withCarried(base, context.selection);
  const ignore = new Set(load.ids);
  const floors = floorKeeper(context, base, load.ids);
  // The corner nearest to the pointer is the one that snaps.
  const anchor = nearestWithin(pointsOf(grabbed), from, Infinity)!;
  let target: Snapped = { at: anchor, to: 'nothing' };

  function aim(pointer: Pointer): Snapped {
    const [dx, dy] = subtract(pointer.at, from);
    const pull: Point = !pointer.shift ? [dx, dy] : Math.abs(dx) > Math.abs(dy) ? [dx, 0] : [0, dy];
    const wanted = { ...pointer, at: add(anchor, pull) };
    const end = 'top' in grabbed && !pointer.shift ? snap(context, wanted, { ignore }) : undefined;
    if (end?.to === 'end') return end;
    // Along an axis that it has hardly moved on, it stays put: a balcony slides along its wall.
    const onGrid = snapToGrid(context, wanted);
    const along = (axis: 0 | 1): number =>
      (Math.abs(pull[axis]) < (stepFor(context, pointer) ?? 0.01) / 2 ? anchor : onGrid)[axis];
    const at: Point = [along(0), along(1)];
    if (!('kind' in grabbed) || grabbed.kind !== 'balcony' || pointer.alt) return { at, to: 'grid' };
    const outline = grabbed.outline.map((corner) => add(corner, subtract(at, anchor)));
    return { at: add(at, shiftOntoFace(context, outline, FACE_PIXELS * pointer.pixel, ignore) ?? [0, 0]), to: 'grid' };
  }

  function apply(): void {
    const shift = subtract(target.at, anchor);
    context.edit(() => floors.settle(translateItems(base, load, shift)));
  }

  return {
    move(pointer) {
      const before = target.at;
      target = aim(pointer);
      if (target.at[0] !== before[0] || target.at[1] !== before[1]) apply();
    },
    key(key) {
      if (key !== 'F') return false;
      floors.next(target.at);
      apply();
      return true;
    },
    view: ({ palette }) => ({
      hint: 'profile' in grabbed ? toolText.movingUnit : toolText.moving,
      cursor: 'move',
      shapes: target.to === 'end' ? drawSnap(target, palette) : undefined,
    }),
  };
}

export function turnDrag(context: ToolContext, centre: Point, from: Point): Drag {
  const base = context.scenario;
  const load = withCarried(base, context.selection);
  const floors = floorKeeper(context, base, load.ids);
  // A single unit snaps to round facings; anything else, to round turns.
  const facing = (load.ids.length === 1 && base.units.find(({ id }) => id === load.ids[0])?.facing) || 0;
  let degrees = 0;
  let at = from;
  return {
    move(pointer) {
      at = pointer.at;
      const wanted = facing + turnBetween(bearing(centre, from), bearing(centre, at));
      const next = round(toMultiple(wanted, pointer.shift || stepFor(context, pointer) ? ANGLE_STEP : 1) - facing);
      if (next !== degrees) context.edit(() => floors.settle(rotateItems(base, load, next, centre)));
      degrees = next;
    },
    view: ({ palette }) => ({
      hint: toolText.turning,
      cursor: 'grabbing',
      shapes: [
        readout(at, translate(toolText.degrees, context.language, { n: wrapDegrees(facing + degrees) }), palette),
      ],
    }),
  };
}
