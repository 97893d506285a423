import { clockwise, edgesOf } from '../geometry/polygon';
import { add, bearing, distance, heading, lerp, scale, type Point } from '../geometry/vector';
import { isClosedPath } from '../geometry/wall';
import type { World } from '../table/world';
import type { SolidTerrain, Wall } from '../scenario/types';

/** A face against which another piece can stand: its middle, and the way that it looks. */
export interface Joint {
  at: Point;
  facing: number;
  /** The side of a wall's end, which takes another wall's end to make a corner. */
  flank?: boolean;
  /** Which end of a wall it is. Walls joined last to first have their parapets on one side. */
  end?: 'first' | 'last';
}

/** How far beyond a face to look for something that already stands there. */
const PROBE = 0.2;

/** Nothing joins or leans on a wall this thin: it is a parapet or a door. */
export const isFlimsy = (solid: SolidTerrain): boolean => solid.kind === 'wall' && solid.thickness < 0.95;

export const stepFrom = ({ at, facing }: Joint, length: number): Point => add(at, scale(heading(facing), length));

const isFree = (world: World, joint: Joint): boolean => world.floorsAt(stepFrom(joint, PROBE))[0] === 0;

function wallJoints(world: World, { points, thickness }: Wall): Joint[] {
  if (isClosedPath(points)) return [];
  const ends = [points, points.toReversed()].map((run): Joint => ({
    at: run[0]!,
    facing: bearing(run[1]!, run[0]!),
    end: run === points ? 'first' : 'last',
  }));
  return ends
    .filter((end) => world.solidsAt(stepFrom(end, PROBE)).length === 0)
    .flatMap((end) => [
      end,
      ...[90, -90].map((turn) => {
        const facing = end.facing + turn;
        return { at: stepFrom({ at: stepFrom(end, -thickness / 2), facing }, thickness / 2), facing, flank: true };
      }),
    ]);
}

/** The free ends of a wall, or the free faces of a tower, that stands on the table. */
export function jointsOf(world: World, solid: SolidTerrain): Joint[] {
  if (solid.bottom || isFlimsy(solid)) return [];
  if (solid.kind === 'wall') return wallJoints(world, solid).filter((joint) => isFree(world, joint));
  if (!solid.ledge) return [];
  return edgesOf(clockwise(solid.outline))
    .filter(([from, to]) => distance(from, to) > PROBE)
    .map(([from, to]) => ({ at: lerp(from, to, 0.5), facing: bearing(from, to) - 90 }))
    .filter((joint) => isFree(world, joint));
}
