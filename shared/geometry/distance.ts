import { boxesMeet } from './box';
import { nearestOnOutline } from './polygon';
import { heightOverlap, type Prism } from './prism';
import { add, NOISE, norm, normalize, scale, subtract, type Point } from './vector';

/** The distance on the map from a point to a prism; inside, minus the depth. */
export function signedDistance(prism: Prism, x: number, y: number): number {
  const { xy, planes } = prism;
  if (xy.length === 2) return norm(x - xy[0]!, y - xy[1]!) - prism.radius;
  let depth = -Infinity;
  let nearest = Infinity;
  for (let i = 0, p = 0; i < xy.length; i += 2, p += 3) {
    const nx = planes[p]!;
    const ny = planes[p + 1]!;
    const out = nx * x + ny * y - planes[p + 2]!;
    if (out > depth) depth = out;
    if (out < 0) continue;
    // Only an edge that faces the point can hold the nearest one.
    const j = i + 2 === xy.length ? 0 : i + 2;
    const before = (xy[i + 1]! - y) * nx - (xy[i]! - x) * ny;
    const after = (y - xy[j + 1]!) * nx - (x - xy[j]!) * ny;
    const along = before > 0 ? before : after > 0 ? after : 0;
    const squared = out * out + along * along;
    if (squared < nearest) nearest = squared;
  }
  return depth < 0 ? depth : Math.sqrt(nearest);
}

/** Whether a disc reaches into a prism, seen from above. */
export const discMeets = (prism: Prism, x: number, y: number, radius: number): boolean =>
  x + radius > prism.minX &&
  x - radius < prism.maxX &&
  y + radius > prism.minY &&
  y - radius < prism.maxY &&
  signedDistance(prism, x, y) < radius;

/** The point of a prism that is nearest on the map; inside, the point itself. */
export function nearestPoint(prism: Prism, at: Point): Point {
  if (signedDistance(prism, at[0], at[1]) <= 0) return at;
  const centre = prism.outline[0]!;
  return prism.radius > 0
    ? add(centre, scale(normalize(subtract(at, centre)), prism.radius))
    : nearestOnOutline(prism.outline, at);
}

/** The widest gap that one of `a`'s sides leaves to all of `b`'s corners. */
function separation(a: Prism, b: Prism): number {
  const { planes } = a;
  const { xy } = b;
  let widest = -Infinity;
  for (let p = 0; p < planes.length; p += 3) {
    let least = Infinity;
    for (let i = 0; i < xy.length; i += 2) least = Math.min(least, planes[p]! * xy[i]! + planes[p + 1]! * xy[i + 1]!);
    widest = Math.max(widest, least - planes[p + 2]!);
  }
  return widest;
}

function nearestCorner(a: Prism, b: Prism): number {
  let least = Infinity;
  for (let i = 0; i < b.xy.length; i += 2) least = Math.min(least, signedDistance(a, b.xy[i]!, b.xy[i + 1]!));
  return least;
}

/** The distance on the map between two prisms; where they overlap, minus the shift that would part them. */
export function mapGap(a: Prism, b: Prism): number {
  if (a.xy.length === 2) return signedDistance(b, a.xy[0]!, a.xy[1]!) - a.radius;
  if (b.xy.length === 2) return signedDistance(a, b.xy[0]!, b.xy[1]!) - b.radius;
  const apart = Math.max(separation(a, b), separation(b, a));
  return apart <= 0 ? apart : Math.min(nearestCorner(a, b), nearestCorner(b, a));
}

/** The shortest distance between two prisms in three dimensions; 0 if they meet. */
export const prismDistance = (a: Prism, b: Prism): number =>
  norm(Math.max(0, mapGap(a, b)), Math.max(0, -heightOverlap(a, b.bottom, b.top)));

/** The shortest distance between two sets of prisms in three dimensions. */
export function shapeDistance(one: readonly Prism[], other: readonly Prism[]): number {
  let least = Infinity;
  for (const a of one) {
    // Two dragons have hundreds of pairs of parts, most of them plainly further apart than the best so far.
    for (const b of other) if (boxesMeet(a, b, least + NOISE)) least = Math.min(least, prismDistance(a, b));
  }
  return least;
}
