import { withoutRepeats } from '../geometry/polygon';
import { distance, lerp, NOISE, type Point } from '../geometry/vector';

/** An outline without repeated points, and without a last point that repeats the first. */
export function tidyOutline(outline: readonly Point[]): Point[] {
  const kept = withoutRepeats(outline);
  return kept.length > 1 && distance(kept[0]!, kept.at(-1)!) <= NOISE ? kept.slice(0, -1) : kept;
}

const sideOf = (a: Point, b: Point, point: Point): number =>
  (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0]);

export const isFlat = (outline: readonly Point[]): boolean =>
  outline.length < 3 || outline.every((point) => Math.abs(sideOf(outline[0]!, outline[1]!, point)) < NOISE);

/** Where two segments meet, given that their bounding boxes do. */
function meeting(a: Point, b: Point, c: Point, d: Point): Point | undefined {
  const atA = sideOf(c, d, a);
  const atB = sideOf(c, d, b);
  if (atA * atB > 0 || sideOf(a, b, c) * sideOf(a, b, d) > 0) return undefined;
  return atA === atB ? c : lerp(a, b, atA / (atA - atB));
}

/** A place where a tidy outline crosses or touches itself. */
export function crossingOf(outline: readonly Point[]): Point | undefined {
  const count = outline.length;
  const edges = outline.map((a, index) => {
    const b = outline[(index + 1) % count]!;
    const [left, right] = a[0] < b[0] ? [a[0], b[0]] : [b[0], a[0]];
    return { a, b, index, left, right, top: Math.min(a[1], b[1]), bottom: Math.max(a[1], b[1]) };
  });
  edges.sort((one, other) => one.left - other.left);
  for (const [rank, edge] of edges.entries()) {
    for (let next = rank + 1; next < count && edges[next]!.left <= edge.right; next++) {
      const other = edges[next]!;
      const apart = Math.abs(edge.index - other.index);
      if (apart === 1 || apart === count - 1 || other.top > edge.bottom || other.bottom < edge.top) continue;
      const point = meeting(edge.a, edge.b, other.a, other.b);
      if (point) return point;
    }
  }
  return undefined;
}
