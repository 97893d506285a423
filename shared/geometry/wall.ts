import { clockwise, withoutRepeats, type Outline } from './polygon';
import { add, cross, distance, dot, NOISE, normalize, scale, subtract, type Point } from './vector';

/** A joint is bevelled where its mitre would pass this many half-thicknesses. */
export const MITRE_LIMIT = 4;

const leftOf = (direction: Point): Point => [direction[1], -direction[0]];

export const isClosedPath = (points: Outline): boolean =>
  points.length > 3 && distance(points[0]!, points.at(-1)!) <= NOISE;

/** The wedge that fills the outer side of a bend, or nothing where the wall runs straight. */
function joint(corner: Point, before: Point, after: Point, half: number): Outline | null {
  const bend = cross(before, after);
  if (Math.abs(bend) < NOISE) return null;
  const [one, other] = [scale(leftOf(before), Math.sign(bend) * half), scale(leftOf(after), Math.sign(bend) * half)];
  const opening = 1 + dot(before, after);
  const tip = 2 / opening <= MITRE_LIMIT ** 2 + NOISE ? [add(corner, scale(add(one, other), 1 / opening))] : [];
  return clockwise([corner, add(corner, one), ...tip, add(corner, other)]);
}

/** A wall as convex, clockwise pieces: a rectangle for each run and a wedge for each joint. */
export function wallPieces(middle: Outline, thickness: number): Outline[] {
  const points = withoutRepeats(middle);
  const half = thickness / 2;
  const directions = points.slice(1).map((point, index) => normalize(subtract(point, points[index]!)));
  return directions.flatMap((direction, index) => {
    const [from, to] = [points[index]!, points[index + 1]!];
    const side = scale(leftOf(direction), half);
    const run = [add(from, side), add(to, side), subtract(to, side), subtract(from, side)];
    const next = directions[index + 1] ?? (isClosedPath(points) ? directions[0] : undefined);
    const wedge = next && joint(to, direction, next, half);
    return wedge ? [run, wedge] : [run];
  });
}
