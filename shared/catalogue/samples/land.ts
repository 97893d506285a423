import { add, lerp, normalize, roundPoint, scale, subtract, type Point } from '../../geometry/vector';
import { ovalBetween } from '../landscape';
import { pointsOf } from '../outlines';

// Outlines for the samples' rivers, roads and woods.

/** A path through x, y, x, y… with its corners cut. */
export function winding(...numbers: number[]): Point[] {
  const points = pointsOf(...numbers);
  const cut = points
    .slice(1, -1)
    .flatMap((corner, index) => [lerp(corner, points[index]!, 0.28), lerp(corner, points[index + 2]!, 0.28)]);
  return [points[0]!, ...cut, points.at(-1)!];
}

/** A strip along a path, or along its points `from` to `to`. Neighbouring stretches share an edge. */
export function strip(path: readonly Point[], width: number, from = 0, to = path.length - 1): Point[] {
  const bank = (side: number): Point[] =>
    path
      .map((at, index) => {
        const [x, y] = normalize(subtract(path[index + 1] ?? at, path[index - 1] ?? at));
        return roundPoint(add(at, scale([y, -x], (side * width) / 2)), 1);
      })
      .slice(from, to + 1);
  return [...bank(1), ...bank(-1).reverse()];
}

export const patch = ([x, y]: Point, halfWidth: number, halfDepth: number): Point[] =>
  ovalBetween([x - halfWidth, y - halfDepth], [x + halfWidth, y + halfDepth]).map((at) => roundPoint(at, 1));
