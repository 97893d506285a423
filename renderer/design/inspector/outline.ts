import { boxOf } from '@shared/geometry/box';
import { edgesOf, pathLength } from '@shared/geometry/polygon';
import { roundCentre } from '@shared/geometry/round';
import { bearing, distance, lerp, rotate, roundPoint, wrapDegrees, type Point } from '@shared/geometry/vector';
import { isClosedPath } from '@shared/geometry/wall';
import { pointsOf, type Item, type Patch } from '@shared/scenario/edits';
import { DECIMALS, isPath } from '@shared/scenario/edits/motion';
import type { Area, Marking, Terrain, Zone } from '@shared/scenario/types';

export type Drawn = Terrain | Zone | Area | Marking;

const isRing = (thing: Drawn): boolean => isPath(thing) && isClosedPath(thing.points);

/** The points to edit. A closed wall's last point is its first, and is listed once. */
export const cornersOf = (thing: Drawn): readonly Point[] => pointsOf(thing).slice(0, isRing(thing) ? -1 : undefined);

export function withCorners(thing: Drawn, corners: readonly Point[]): Patch<Item> {
  const points = corners.map((point) => roundPoint(point, DECIMALS));
  if (isPath(thing)) return { points: isRing(thing) ? [...points, points[0]!] : points };
  return thing.kind === 'ladder' ? { foot: points[0], head: points[1] } : { outline: points };
}

export const isLine = (thing: Drawn): boolean => thing.kind === 'ladder' || (isPath(thing) && !isRing(thing));
export const fewestCorners = (thing: Drawn): number => (isLine(thing) ? 2 : 3);

/** A new corner halfway to the next one; after a line's end, as far again as half its last run. */
export function withCornerAfter(thing: Drawn, index: number): Patch<Item> {
  const corners = cornersOf(thing);
  const next = corners[index + 1] ?? (isLine(thing) ? undefined : corners[0]);
  const added = next ? lerp(corners[index]!, next, 0.5) : lerp(corners[index - 1]!, corners[index]!, 1.5);
  return withCorners(thing, corners.toSpliced(index + 1, 0, added));
}

/** The angle of its first run: 0 is toward the right, and it grows clockwise. */
export function angleOf(thing: Drawn): number {
  const [from, to] = edgesOf(cornersOf(thing)).find((edge) => distance(...edge) > 0) ?? [];
  return from && to ? wrapDegrees(bearing(from, to) - 90) : 0;
}

const straightened = (thing: Drawn): Point[] =>
  cornersOf(thing).map((point) => rotate(point, -angleOf(thing), cornersOf(thing)[0]));

/** A line's length, or an outline's extent along its first run and across it. */
export function sizeOf(thing: Drawn): [along: number, across: number] {
  if (isLine(thing)) return [pathLength(cornersOf(thing)), 0];
  const box = boxOf(straightened(thing));
  return [box.maxX - box.minX, box.maxY - box.minY];
}

/** Stretches it to a size, keeping its first corner where it is. */
export function resized(thing: Drawn, axis: 0 | 1, size: number): Patch<Item> {
  const factor = size / sizeOf(thing)[axis];
  if (!Number.isFinite(factor)) return {};
  const origin = cornersOf(thing)[0]!;
  const stretched = straightened(thing).map((point): Point => {
    const [x, y] = lerp(origin, point, factor);
    if (isLine(thing)) return [x, y];
    return axis === 0 ? [x, point[1]] : [point[0], y];
  });
  return withCorners(
    thing,
    stretched.map((point) => rotate(point, angleOf(thing), origin)),
  );
}

/** The diameter of a round thing, which has no length, width or angle to speak of. */
export function diameterOf(thing: Drawn): number | undefined {
  const corners = cornersOf(thing);
  const centre = isLine(thing) ? undefined : roundCentre(corners);
  return centre && 2 * distance(centre, corners[0]!);
}

/** Scales a round thing about its centre. */
export function withDiameter(thing: Drawn, diameter: number): Patch<Item> {
  const corners = cornersOf(thing);
  const [centre, factor] = [roundCentre(corners)!, diameter / diameterOf(thing)!];
  return withCorners(
    thing,
    corners.map((corner) => lerp(centre, corner, factor)),
  );
}
