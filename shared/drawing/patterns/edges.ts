import { growBox, type Box } from '../../geometry/box';
import { containsPoint, edgesOf, pathLength, type Outline } from '../../geometry/polygon';
import { add, clamp, distance, dot, lerp, normalize, scale, subtract, type Point } from '../../geometry/vector';

// Outlines here are clockwise, so their inside is on the right.

/** The unit vector that points inward from an edge. */
export function inward(from: Point, to: Point): Point {
  const [x, y] = normalize(subtract(to, from));
  return [-y, x];
}

/** The square of a point's distance from a segment. Patterns ask it so often that it must make no points. */
export function squaredGap(from: Point, to: Point, at: Point): number {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const x = at[0] - from[0];
  const y = at[1] - from[1];
  const share = clamp((x * dx + y * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return (x - share * dx) * (x - share * dx) + (y - share * dy) * (y - share * dy);
}

/** How far a point is inside an outline; outside, it is negative. */
export function depthIn(outline: Outline, at: Point): number {
  let least = Infinity;
  for (let to = 0, from = outline.length - 1; to < outline.length; from = to++)
    least = Math.min(least, squaredGap(outline[from]!, outline[to]!, at));
  return Math.sqrt(least) * (containsPoint(outline, at) ? 1 : -1);
}

/** The same outline with no edge longer than `step`, or than a share of its length if it is very long. */
export function subdivided(outline: Outline, step: number, most = 400): Point[] {
  const edges = edgesOf(outline);
  const longest = Math.max(step, edges.reduce((sum, edge) => sum + distance(...edge), 0) / most);
  return edges.flatMap(([from, to]) => {
    const count = Math.ceil(distance(from, to) / longest);
    return Array.from({ length: count }, (_, index) => lerp(from, to, index / count));
  });
}

/** Points at even steps round an outline, whatever its corners. */
export function spaced(outline: Outline, step: number, most = 300): Point[] {
  const path = [...outline, outline[0]!];
  const length = pathLength(path);
  const count = clamp(Math.round(length / step), 12, most);
  return Array.from({ length: count }, (_, index) => pointAlong(path, (index * length) / count));
}

/** The point this far along a path. */
export function pointAlong(points: readonly Point[], length: number): Point {
  for (const [index, to] of points.slice(1).entries()) {
    const leg = distance(points[index]!, to);
    if (length <= leg) return lerp(points[index]!, to, length / leg);
    length -= leg;
  }
  return points.at(-1)!;
}

/** Each corner moved inward until its edges are `depth` away, as far as a sharp corner allows. */
export const inset = (outline: Outline, depth: (at: Point, index: number) => number): Point[] =>
  outline.map((at, index) => {
    const before = inward(outline.at(index - 1)!, at);
    const middle = normalize(add(before, inward(at, outline[(index + 1) % outline.length]!)));
    return add(at, scale(middle, depth(at, index) / Math.max(0.7, dot(middle, before))));
  });

/** Rounds each corner that `isKept` does not keep, from at most `reach` along its edges. */
export const softened = (outline: Outline, reach: number, isKept?: (corner: Point) => boolean): Point[] =>
  outline.flatMap((at, index) => {
    if (isKept?.(at)) return [at];
    const toward = (other: Point): Point => lerp(at, other, Math.min(0.4, reach / distance(at, other)));
    const [from, to] = [toward(outline.at(index - 1)!), toward(outline[(index + 1) % outline.length]!)];
    return [from, lerp(lerp(from, to, 0.5), at, 0.5), to];
  });

/** Takes the kinks out of a ring of many short edges. */
const eased = (ring: Outline): Point[] =>
  ring.map((at, index) => lerp(at, lerp(ring.at(index - 1)!, ring[(index + 1) % ring.length]!, 0.5), 0.5));

/** Samples a field once, and gives for any level the rings round where the field is higher. Holes run the other way. */
export function contoursOf(field: (at: Point) => number, box: Box, cell: number): (level: number) => Point[][] {
  const { minX, minY, maxX, maxY } = growBox(box, 2 * cell);
  const [columns, rows] = [Math.ceil((maxX - minX) / cell) + 1, Math.ceil((maxY - minY) / cell) + 1];
  const pointAt = (node: number): Point => [minX + (node % columns) * cell, minY + Math.floor(node / columns) * cell];
  // The border stays low, so that every ring closes.
  const values = new Float32Array(columns * rows).fill(-1e6);
  for (let row = 1; row < rows - 1; row++)
    for (let node = row * columns + 1; node < (row + 1) * columns - 1; node++) values[node] = field(pointAt(node));
  return (level) => {
    // A crossing is named by the two nodes that it lies between, the higher first.
    const next = new Map<number, number>();
    for (let node = 0; node < columns * (rows - 1) - 1; node++) {
      const first = values[node]! > level;
      if (
        first === values[node + 1]! > level &&
        first === values[node + columns]! > level &&
        first === values[node + columns + 1]! > level
      )
        continue;
      const corners = [node, node + 1, node + columns + 1, node + columns];
      const isHigh = (corner: number): boolean => values[corners[corner % 4]!]! > level;
      for (let side = 0; side < 4; side++) {
        if (!isHigh(side) || isHigh(side + 1)) continue;
        let end = side + 1;
        while (!isHigh(end + 1)) end++;
        const leaving = corners[side]! * values.length + corners[(side + 1) % 4]!;
        next.set(leaving, corners[(end + 1) % 4]! * values.length + corners[end % 4]!);
      }
    }
    const rings: Point[][] = [];
    for (const start of next.keys()) {
      const ring: Point[] = [];
      for (let crossing = start; next.has(crossing);) {
        const [high, low] = [Math.floor(crossing / values.length), crossing % values.length];
        ring.push(lerp(pointAt(high), pointAt(low), (values[high]! - level) / (values[high]! - values[low]!)));
        const following = next.get(crossing)!;
        next.delete(crossing);
        crossing = following;
      }
      if (ring.length > 4) rings.push(eased(ring));
    }
    return rings;
  };
}
