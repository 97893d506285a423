import type { Palette } from '@shared/drawing/palette';
import { dot, line, type Shape } from '@shared/drawing/shapes';
import { boxCentre, boxOf } from '@shared/geometry/box';
import { edgesOf } from '@shared/geometry/polygon';
import { add, distance, heading, lerp, scale, type Point } from '@shared/geometry/vector';
import { itemsOf, pointsOf } from '@shared/scenario/edits';
import type { Item } from '@shared/scenario/lists';
import type { Pointer, ToolContext } from '@renderer/map/tool';

export type Handle =
  | { kind: 'turn'; at: Point; stem: Point; centre: Point }
  /** A `middle` makes a new corner after the one at `index`. */
  | { kind: 'corner' | 'middle'; at: Point; item: Item; index: number };

const GRIP_PIXELS = 7;
const STEM_PIXELS = 24;
/** Handles nearer together than these would hide the piece, and leave nothing to drag it by. */
const CORNER_ROOM = 12;
const MIDDLE_ROOM = 50;
const MOST_CORNERS = 400;

function turnHandle({ world }: ToolContext, items: readonly Item[], pixel: number): Handle[] {
  const only = items.length === 1 ? items[0]! : undefined;
  if (only && 'at' in only && !('profile' in only)) return [];
  if (only && 'profile' in only) {
    const { baseRadius, parts = [] } = world.figure(only.id).profile;
    const nose = Math.max(baseRadius, ...parts.flatMap(({ outline }) => outline.map(([, y]) => -y)));
    const ahead = (cm: number): Point => add(only.at, scale(heading(only.facing ?? 0), cm));
    return [{ kind: 'turn', at: ahead(nose + STEM_PIXELS * pixel), stem: ahead(nose), centre: only.at }];
  }
  const box = boxOf(items.flatMap(pointsOf));
  const centre = boxCentre(box);
  const clear = only && 'thickness' in only ? only.thickness / 2 : 0;
  const stem: Point = [centre[0], box.minY - clear - GRIP_PIXELS * pixel];
  return [{ kind: 'turn', at: add(stem, [0, -STEM_PIXELS * pixel]), stem, centre }];
}

function cornerHandles(item: Item, pixel: number): Handle[] {
  const points = pointsOf(item);
  if (points.length < 2 || points.length > MOST_CORNERS) return [];
  const edges = 'outline' in item ? edgesOf(points) : edgesOf(points).slice(0, -1);
  if (!('foot' in item) && edges.every((edge) => distance(...edge) < CORNER_ROOM * pixel)) return [];
  const corners = points.map((at, index): Handle => ({ kind: 'corner', at, item, index }));
  // A wall is grabbed by its middle, so only outlines offer a handle there.
  if (!('outline' in item)) return corners;
  const middles = edges.flatMap(([from, to], index): Handle[] =>
    distance(from, to) >= MIDDLE_ROOM * pixel ? [{ kind: 'middle', at: lerp(from, to, 0.5), item, index }] : [],
  );
  return [...corners, ...middles];
}

/** One handle turns the selection. A single piece or zone also has one on each corner. */
export function handlesOf(context: ToolContext, pixel: number): Handle[] {
  const items = context.selection.length ? itemsOf(context.scenario, context.selection) : [];
  if (items.every(({ locked }) => locked)) return [];
  return [...turnHandle(context, items, pixel), ...(items.length === 1 ? cornerHandles(items[0]!, pixel) : [])];
}

export const handleAt = (handles: readonly Handle[], { at, pixel }: Pointer): Handle | undefined =>
  handles
    .filter((handle) => distance(handle.at, at) <= GRIP_PIXELS * pixel)
    .sort((a, b) => distance(a.at, at) - distance(b.at, at))[0];

export function drawHandle(handle: Handle, { accent, halo }: Palette): Shape[] {
  const knob = { fill: halo, stroke: accent, width: 1.5 };
  if (handle.kind === 'turn') return [line([handle.stem, handle.at], { stroke: accent }), dot(handle.at, 5, knob)];
  if (handle.kind === 'corner') return [dot(handle.at, 3.5, { ...knob, form: 'square' })];
  return [dot(handle.at, 2.8, { fill: accent, stroke: halo })];
}
