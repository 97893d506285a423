import { add, rotate, round, roundPoint, wrapDegrees, type Point } from '../../geometry/vector';
import type { Item } from '../lists';
import type { Patch } from '../patch';
import type { Marking, Wall } from '../types';

/** A hundredth of a millimetre: far inside the rules' tolerance, and still short in a file. */
export const DECIMALS = 3;

/** A motion of the table's plane. */
export interface Motion {
  point(point: Point): Point;
  facing(facing: number): number;
}

/** `left-right` swaps left with right; `point` turns half a circle. */
export type Mirror = 'left-right' | 'top-bottom' | 'point';

export const shift = (delta: Point): Motion => ({ point: (point) => add(point, delta), facing: (facing) => facing });

export const turn = (degrees: number, centre: Point): Motion => ({
  point: (point) => rotate(point, degrees, centre),
  facing: (facing) => facing + degrees,
});

export const reflection = (mirror: Mirror, centre: Point): Motion => ({
  point: ([x, y]) => [mirror === 'top-bottom' ? x : 2 * centre[0] - x, mirror === 'left-right' ? y : 2 * centre[1] - y],
  facing: (facing) => ({ 'left-right': -facing, 'top-bottom': 180 - facing, point: facing + 180 })[mirror],
});

/** The points that place an item: a wall's middle line, an outline, a ladder's ends, a unit's axis. */
export function pointsOf(item: Item): readonly Point[] {
  if (!isDrawn(item)) return [item.at];
  if (isPath(item)) return item.points;
  return item.kind === 'ladder' ? [item.foot, item.head] : item.outline;
}

const isDrawn = (item: Item): item is Extract<Item, { kind: string }> =>
  'kind' in item && ('top' in item || 'outline' in item || 'points' in item);

export const isMarking = (item: Item): item is Marking =>
  'kind' in item && (item.kind === 'arrow' || item.kind === 'dimension');

/** Whether it is drawn along a line of `points`. */
export const isPath = (item: Item): item is Wall | Marking =>
  isMarking(item) || ('kind' in item && item.kind === 'wall');

/** The fields that a motion changes in an item. */
export function movedFields(item: Item, motion: Motion): Patch<Item> {
  const points = pointsOf(item).map((point) => roundPoint(motion.point(point), DECIMALS));
  if (isDrawn(item)) {
    if (isPath(item)) return { points };
    return item.kind === 'ladder' ? { foot: points[0], head: points[1] } : { outline: points };
  }
  if (!('profile' in item)) return { at: points[0] };
  const facing = motion.facing(item.facing ?? 0);
  if (facing === (item.facing ?? 0)) return { at: points[0] };
  return { at: points[0], facing: round(wrapDegrees(facing), DECIMALS) % 360 || undefined };
}
