import { boxAround, boxCentre, joinBoxes } from '../geometry/box';
import { clockwise, edgesOf, nearestOnSegment } from '../geometry/polygon';
import {
  add,
  bearing,
  distance,
  dot,
  heading,
  length,
  lerp,
  rotate,
  round,
  roundPoint,
  scale,
  subtract,
  TOUCH,
  turnBetween,
  type Point,
} from '../geometry/vector';
import { isClosedPath } from '../geometry/wall';
import { SOLIDS } from '../table/figure';
import { sameHeight, type World } from '../table/world';
import { worldOf } from '../rules/ruleSets';
import { createScenario } from '../scenario/create';
import type { Ladder, SolidTerrain, Terrain, Wall } from '../scenario/types';
import { boundsOf, cornersOf, posePiece, type Piece, type Placement } from '../catalogue/piece';

/** A face against which another piece can stand: its middle, and the way that it looks. */
interface Joint {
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
const isFlimsy = (solid: SolidTerrain): boolean => solid.kind === 'wall' && solid.thickness < 0.95;

const stepFrom = ({ at, facing }: Joint, length: number): Point => add(at, scale(heading(facing), length));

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
function jointsOf(world: World, solid: SolidTerrain): Joint[] {
  if (solid.bottom || isFlimsy(solid)) return [];
  if (solid.kind === 'wall') return wallJoints(world, solid).filter((joint) => isFree(world, joint));
  if (!solid.ledge) return [];
  return edgesOf(clockwise(solid.outline))
    .filter(([from, to]) => distance(from, to) > PROBE)
    .map(([from, to]) => ({ at: lerp(from, to, 0.5), facing: bearing(from, to) - 90 }))
    .filter((joint) => isFree(world, joint));
}

/** A piece as it would be placed, and the point at which it has caught on to something. */
export interface Fit {
  terrain: Terrain[];
  joint?: Point;
}

/** Where a piece is held. With no angle, it takes whichever suits its neighbour. */
export interface Held {
  at: Point;
  angle?: number;
}

/** A ladder's head lies this far in from the edge, where a man behind a parapet can cover it. */
const HEAD_INSET = 1;
/** What a quarter turn away from the chosen angle, a corner and a parapet on the wrong side weigh against a cm of distance. */
const TURN_PENALTY = 0.3;
const FLANK_PENALTY = 0.5;
const AWRY_PENALTY = 0.1;
const FORTRESS_RADIUS = 40;

const solidsNear = (world: World, at: Point, radius: number): Set<string> =>
  new Set(world.near(at, radius, SOLIDS).map((prism) => prism.id));

const pieceJoints = new WeakMap<Piece, Joint[]>();

function jointsOfPiece(piece: Piece): Joint[] {
  let joints = pieceJoints.get(piece);
  if (!joints) {
    const terrain = piece.terrain.map((member, index) => ({ ...member, id: String(index) }));
    const alone = worldOf(createScenario({ terrain }));
    joints = [...alone.solids.values()]
      .flatMap((solid) => jointsOf(alone, solid.terrain))
      .filter(({ flank }) => !flank);
    pieceJoints.set(piece, joints);
  }
  return joints;
}

/** What a wall at some place has its back to: the middle of the fortress around it, and failing that, of the table. */
function insideAt(world: World, at: Point): Point[] {
  const built = world.near(at, FORTRESS_RADIUS, SOLIDS).filter(({ id, bottom }) => {
    const { terrain } = world.solid(id)!;
    return bottom === 0 && (terrain.kind === 'wall' ? !isFlimsy(terrain) : terrain.ledge);
  });
  const { width, depth } = world.scenario.table;
  return [boxCentre(built.reduce(joinBoxes, boxAround(at, 0))), [width / 2, depth / 2]];
}

/** By the first of some points that is not in line with it. */
const looksAt = (points: Point[], at: Point, angle: number): boolean =>
  (points.map((point) => dot(heading(angle), subtract(point, at))).find((ahead) => Math.abs(ahead) > 1) ?? 0) > 0;

/** Stands a piece end to end with the neighbour that needs the least shift. */
function fitEndToEnd(world: World, piece: Piece, wanted: Held, reach: number): Fit | undefined {
  const own = jointsOfPiece(piece);
  const radius = own.reduce((most, joint) => Math.max(most, length(joint.at)), 0) + reach;
  const inside = insideAt(world, wanted.at);
  let best: { cost: number; placement: Placement; joint: Point } | undefined;
  for (const id of solidsNear(world, wanted.at, radius)) {
    const { terrain } = world.solid(id)!;
    for (const joint of terrain.hidden ? [] : jointsOf(world, terrain)) {
      for (const mine of own) {
        const angle = round(joint.facing + 180 - mine.facing, 4);
        const at = subtract(joint.at, rotate(mine.at, angle));
        const shift = distance(at, wanted.at);
        // Other things being equal, a parapet carries on from its neighbour's, or else looks outward.
        const isAwry = joint.end && mine.end ? joint.end === mine.end : looksAt(inside, at, angle);
        const turn = Math.abs(turnBetween(wanted.angle ?? angle, angle)) / 90;
        const cost = shift + turn * TURN_PENALTY + (joint.flank ? FLANK_PENALTY : 0) + (isAwry ? AWRY_PENALTY : 0);
        if (shift <= reach && cost < (best?.cost ?? Infinity))
          best = { cost, placement: { at, angle }, joint: joint.at };
      }
    }
  }
  return best && { terrain: posePiece(piece, best.placement), joint: best.joint };
}

/** The nearest upright face that looks toward `at`, has room before it and rises at least to `height`. */
function nearestFace(world: World, at: Point, radius: number, height: number): (Joint & { top: number }) | undefined {
  let best: (Joint & { top: number }) | undefined;
  for (const prism of world.near(at, radius, SOLIDS)) {
    const { terrain } = world.solid(prism.id)!;
    if (terrain.hidden || prism.top < height || isFlimsy(terrain)) continue;
    for (const [from, to] of world.rimOf(prism)) {
      const face = { at: nearestOnSegment(from, to, at), facing: bearing(from, to) - 90, top: prism.top };
      const isBefore = dot(subtract(at, face.at), heading(face.facing)) > 0;
      const isBuried = world
        .solidsAt(stepFrom(face, 0.1))
        .some(({ bottom, top }) => bottom < face.top && top >= face.top);
      if (isBefore && !isBuried && distance(face.at, at) < (best ? distance(best.at, at) : radius)) best = face;
    }
  }
  return best;
}

/** Leans a ladder on the nearest face, from the floor before it to the top of it. */
function fitLadder(world: World, ladder: Ladder, at: Point, reach: number): Fit | undefined {
  const run = distance(ladder.foot, ladder.head);
  const face = nearestFace(world, at, run / 2 + reach, world.floorsAt(at)[0]! + 2 * TOUCH);
  if (!face) return undefined;
  const foot = roundPoint(stepFrom(face, Math.max(run - HEAD_INSET, HEAD_INSET)), 3);
  const bottom = world.floorsAt(foot).findLast((floor) => floor < face.top - TOUCH) ?? 0;
  const head = roundPoint(stepFrom(face, -HEAD_INSET), 3);
  return { terrain: [{ ...ladder, foot, head, bottom: bottom || undefined, top: face.top }], joint: face.at };
}

/** Hangs a piece that does not reach the table, such as a balcony, on the nearest face by its back. */
function fitHanging(world: World, piece: Piece, at: Point, reach: number): Fit | undefined {
  const back = boundsOf(piece.terrain).maxY;
  const face = nearestFace(world, at, back + reach, lowestOf(piece));
  return face && { terrain: posePiece(piece, { at: stepFrom(face, back), angle: face.facing }), joint: face.at };
}

const lowestOf = (piece: Piece): number =>
  piece.terrain.reduce((low, { bottom = 0 }) => Math.min(low, bottom), Infinity);

/** The floor that is under the whole of a piece, as a tower's top is under a crate. */
function floorUnder(world: World, terrain: Terrain[], at: Point): number {
  const floor = world.floorsAt(at).at(-1)!;
  const bears = (point: Point): boolean =>
    world.floorsAt(lerp(point, at, 0.01)).some((level) => sameHeight(level, floor));
  return floor > 0 && cornersOf(terrain).every(bears) ? floor : 0;
}

/** Where a piece goes when it is held at some place: on to whatever is within `reach`, if anything is. */
export function fitPiece(world: World, piece: Piece, wanted: Held, reach: number): Fit {
  const [first] = piece.terrain;
  const hangs = lowestOf(piece) > 0;
  let fit: Fit | undefined;
  if (reach <= 0) fit = undefined;
  else if (piece.terrain.length === 1 && first?.kind === 'ladder') fit = fitLadder(world, first, wanted.at, reach);
  else if (hangs) fit = fitHanging(world, piece, wanted.at, reach);
  else fit = fitEndToEnd(world, piece, wanted, reach);
  if (fit) return fit;
  const free = { at: wanted.at, angle: wanted.angle ?? 0 };
  const lift = hangs ? 0 : floorUnder(world, posePiece(piece, free), free.at);
  return { terrain: posePiece(piece, { ...free, lift }) };
}
