import type { Palette } from '@shared/drawing/palette';
import { dot, type Shape } from '@shared/drawing/shapes';
import {
  add,
  bearing,
  distance,
  dot as along,
  heading,
  roundPoint,
  scale,
  subtract,
  type Point,
} from '@shared/geometry/vector';
import { DECIMALS, pointsOf } from '@shared/scenario/edits/motion';
import { solidsNear } from '@renderer/map/hit';
import type { Pointer, ToolContext } from '@renderer/map/tool';

export type SnapContext = Pick<ToolContext, 'world' | 'floor' | 'snapStep'>;

export interface Snapped {
  at: Point;
  to: 'end' | 'angle' | 'grid' | 'nothing';
}

export interface SnapOptions {
  /** The point before, from which angles are taken. */
  from?: Point;
  /** Pieces whose ends do not attract, such as those being moved. */
  ignore?: ReadonlySet<string>;
  /** More points that attract as ends do. */
  ends?: readonly Point[];
}

const END_PIXELS = 8;
const ANGLE_PIXELS = 5;
export const ANGLE_STEP = 15;

export const toMultiple = (value: number, step: number): number => Math.round(value / step) * step;

/** The grid's step for a pointer, or null while snapping is off. */
export const stepFor = ({ snapStep }: SnapContext, { alt }: Pointer): number | null => (alt ? null : snapStep);

export function nearestWithin(points: readonly Point[], at: Point, reach: number): Point | undefined {
  let nearest: Point | undefined;
  for (const point of points) if (distance(point, at) <= (nearest ? distance(nearest, at) : reach)) nearest = point;
  return nearest;
}

/** The pointer's place on the grid, or to a hundredth of a cm while snapping is off. */
export function snapToGrid(context: SnapContext, pointer: Pointer): Point {
  const step = stepFor(context, pointer) ?? 0.01;
  return roundPoint([toMultiple(pointer.at[0], step), toMultiple(pointer.at[1], step)], DECIMALS);
}

function snapToAngle(from: Point, pointer: Pointer, step: number | null): Point | undefined {
  // Shift holds any multiple of 15°. Without it, only the table's own directions and its diagonals attract.
  const direction = heading(toMultiple(bearing(from, pointer.at), pointer.shift ? ANGLE_STEP : 45));
  const length = along(subtract(pointer.at, from), direction);
  const aside = distance(add(from, scale(direction, length)), pointer.at);
  if (!pointer.shift && (!step || aside > ANGLE_PIXELS * pointer.pixel)) return undefined;
  // Along a diagonal, whole squares keep the point on the grid.
  const stride = pointer.shift ? (step ?? 0.01) : step! / Math.max(Math.abs(direction[0]), Math.abs(direction[1]));
  return roundPoint(add(from, scale(direction, toMultiple(length, stride))), DECIMALS);
}

/** Where a pointer means: a near end or corner, else a round angle, else the grid. */
export function snap(context: SnapContext, pointer: Pointer, { from, ignore, ends = [] }: SnapOptions = {}): Snapped {
  const step = stepFor(context, pointer);
  // Far out, an end must not swallow the grid's points around it.
  const reach = Math.min(END_PIXELS * pointer.pixel, 3);
  if (step) {
    const corners = solidsNear(context, pointer.at, reach).flatMap((piece) =>
      ignore?.has(piece.id) ? [] : pointsOf(piece),
    );
    const end = nearestWithin([...ends, ...corners], pointer.at, reach);
    if (end) return { at: end, to: 'end' };
  }
  const angled = from && snapToAngle(from, pointer, step);
  return angled ? { at: angled, to: 'angle' } : { at: snapToGrid(context, pointer), to: step ? 'grid' : 'nothing' };
}

/** A square on an end that was caught, and a dot anywhere else. */
export const drawSnap = ({ at, to }: Snapped, { accent, halo }: Palette): Shape[] => [
  to === 'end'
    ? dot(at, 5.5, { form: 'square', fill: halo, fillOpacity: 0.6, stroke: accent, width: 2 })
    : dot(at, 3, { fill: accent, stroke: halo }),
];
