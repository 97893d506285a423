import { nearestPoint, prismDistance } from '../../geometry/distance';
import { Prism } from '../../geometry/prism';
import { distance, flatten, NOISE, type Point, type Point3 } from '../../geometry/vector';
import { shapeOf } from '../altitude';
import type { World } from '../world';

/** One end of a tape: a unit's id, or a point. */
export type TapeEnd = string | Point3;

export interface Measurement {
  /** In three dimensions, between the nearest points. */
  distance: number;
  /** The same two points, as seen from above. */
  from: Point;
  to: Point;
  onMap: number;
}

/** Enough for the drawn line to settle; the distance itself is exact. */
const PROJECTIONS = 200;

function prismsAt(world: World, end: TapeEnd): readonly Prism[] {
  if (typeof end === 'string') return shapeOf(world, world.figure(end));
  return [Prism.cylinder({ id: '', layer: 0, bottom: end[2], top: end[2] }, flatten(end), NOISE ** 2)];
}

export function measure(world: World, one: TapeEnd, other: TapeEnd): Measurement {
  const others = prismsAt(world, other);
  const { a, b, gap } = prismsAt(world, one)
    .flatMap((a) => others.map((b) => ({ a, b, gap: prismDistance(a, b) })))
    .reduce((best, pair) => (pair.gap < best.gap ? pair : best));
  let [from, to] = [a.outline[0]!, b.outline[0]!];
  for (let round = 0; round < PROJECTIONS; round++) {
    from = nearestPoint(a, to);
    to = nearestPoint(b, from);
  }
  return { distance: gap, from, to, onMap: distance(from, to) };
}
