import { shapeDistance } from '../../geometry/distance';
import { legBetween, pointOnLeg } from '../../geometry/passage';
import type { Prism } from '../../geometry/prism';
import { isBlocked, lineEntry } from '../../geometry/ray';
import { heading, lift, type Point3 } from '../../geometry/vector';
import { OBSTACLES, type Figure } from '../figure';
import type { World } from '../world';
import { facingBetween, planesThrough } from './planes';
import { extentOf, middleOf, silhouetteOf, type Silhouette } from './silhouette';
import { cutsOf, lineInPlane, SWELL } from './slice';

export type SightLine = readonly [from: Point3, to: Point3];

/** The corners of a box round a figure, square to a facing. */
function boxCornersOf({ at, prisms, bottom, top }: Silhouette, facing: number): Point3[] {
  const [ahead, across] = [heading(facing), heading(facing + 90)];
  const corners: Point3[] = [];
  for (const u of extentOf(prisms, at, ahead)) {
    for (const v of extentOf(prisms, at, across)) {
      const [x, y] = [at[0] + ahead[0] * u + across[0] * v, at[1] + ahead[1] * u + across[1] * v];
      corners.push([x, y, top], [x, y, bottom]);
    }
  }
  return corners;
}

/** The obstacles that a line between two figures could meet. */
function obstaclesBetween(world: World, a: Silhouette, b: Silhouette): Prism[] {
  const [bottom, top] = [Math.min(a.bottom, b.bottom) - SWELL, Math.max(a.top, b.top) + SWELL];
  return world.grid
    .passages(legBetween(a.at, b.at), Math.max(a.reach, b.reach) + SWELL, OBSTACLES)
    .map(({ prism }) => prism)
    .filter((prism) => prism.id !== a.id && prism.id !== b.id && prism.top >= bottom && prism.bottom <= top);
}

/** The usual reason for no sight. Being convex, a prism that blocks two boxes corner to corner blocks all within them. */
function oneHidesAll(obstacles: readonly Prism[], a: Silhouette, b: Silhouette): boolean {
  const facing = facingBetween(a, b);
  const [starts, ends] = [boxCornersOf(a, facing), boxCornersOf(b, facing)];
  return obstacles.some((prism) => starts.every((from) => ends.every((to) => lineEntry(prism, from, to) <= 1)));
}

function search(world: World, a: Silhouette, b: Silhouette): SightLine | null {
  const isFree = ([from, to]: SightLine): boolean => !isBlocked(world.grid, from, to, OBSTACLES, a.id, b.id);
  const plain: SightLine[] = [
    [middleOf(a), middleOf(b)],
    [a.eye, b.eye],
  ];
  const easy = plain.find(isFree);
  if (easy) return easy;

  const obstacles = obstaclesBetween(world, a, b);
  if (oneHidesAll(obstacles, a, b)) return null;
  for (const { leg, crossed } of planesThrough(a, b, obstacles)) {
    const found = lineInPlane(cutsOf(a.prisms, leg), cutsOf(b.prisms, leg), cutsOf(crossed, leg, SWELL));
    if (!found) continue;
    const [start, end] = found;
    const line: SightLine = [lift(pointOnLeg(leg, start[0]), start[1]), lift(pointOnLeg(leg, end[0]), end[1])];
    // The line test has the last word, so sight can never disagree with a ray.
    if (isFree(line)) return line;
  }
  return null;
}

/** An unblocked line from one figure to another. Both ways round run the same search, so sight is mutual. */
export function sightLine(world: World, from: Silhouette, to: Silhouette): SightLine | null {
  if (from.id <= to.id) return search(world, from, to);
  const line = search(world, to, from);
  return line && [line[1], line[0]];
}

/** The figures need not be where the world has them: a move asks this along its way. */
export const seeEachOther = (world: World, a: Figure, b: Figure): boolean =>
  sightLine(world, silhouetteOf(world, a), silhouetteOf(world, b)) !== null;

/** The shortest distance between two figures, in three dimensions. */
export const figureDistance = (world: World, a: Figure, b: Figure): number =>
  shapeDistance(silhouetteOf(world, a).prisms, silhouetteOf(world, b).prisms);
