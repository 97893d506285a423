import { boxesMeet, boxOf } from '../geometry/box';
import { distanceToSegment, nearestOnSegment, type Segment } from '../geometry/polygon';
import { distance, norm, ROUNDING, type Point } from '../geometry/vector';
import type { World } from '../table/world';
import type { Gait } from './gait';
import { Search, type Goal, type Place, type Trail } from './search';
import { taut } from './taut';

type Accepts = (at: Point, level: number) => boolean;

/** Any point of some stretches that is reached at an acceptable level. */
export function goalAmong(targets: readonly Segment[], accepts: Accepts): Goal {
  const boxes = targets.map(boxOf);
  const whole = boxOf(targets.flat());
  return {
    targets: (tile) =>
      boxesMeet(whole, tile.box) ? targets.filter((_, index) => boxesMeet(boxes[index]!, tile.box)) : [],
    accepts,
    estimate: (at) =>
      norm(Math.max(whole.minX - at[0], 0, at[0] - whole.maxX), Math.max(whole.minY - at[1], 0, at[1] - whole.maxY)),
  };
}

/** The straight path to a point, if it is open and has nothing to pay. */
export function straightTo(gait: Gait, start: Place, at: Point, accepts: Accepts): Trail | null {
  const arrival = gait.trace(start.at, start.level, at);
  if (!arrival || arrival.climbs > 0 || !accepts(at, arrival.level)) return null;
  const parent = { ...start, parent: null, ladder: null, distance: 0, climbs: 0, cost: 0 };
  return {
    ...parent,
    parent,
    at,
    level: arrival.level,
    distance: distance(start.at, at),
    cost: distance(start.at, at),
  };
}

export function shortestPath(world: World, gait: Gait, start: Place, goal: Goal, limit: number): Trail | null {
  const trail = new Search(world, gait, start, { goal }).next(limit);
  return trail && taut(gait, trail);
}

/** The shortest path, of at most `limit`, to any point of some stretches. */
export function shortestTo(
  world: World,
  gait: Gait,
  start: Place,
  all: readonly Segment[],
  accepts: Accepts,
  limit: number,
): Trail | null {
  const away = ([from, to]: Segment): number => distanceToSegment(from, to, start.at);
  const targets = all.filter((target) => away(target) <= limit + ROUNDING);
  if (targets.length === 0) return null;
  const nearest = targets.reduce((best, target) => (away(target) < away(best) ? target : best));
  const straight = straightTo(gait, start, nearestOnSegment(...nearest, start.at), accepts);
  return straight ?? shortestPath(world, gait, start, goalAmong(targets, accepts), limit);
}
