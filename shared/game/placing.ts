import { nearestPoint, signedDistance } from '../geometry/distance';
import { TOUCH, add, clamp, normalize, roundPoint, scale, subtract, type Point } from '../geometry/vector';
import { SOLIDS } from '../table/figure';
import type { Pose } from '../table/movementTypes';
import { sameHeight, type World } from '../table/world';
import type { LiveGame } from './live';
import { poseOfUnit } from './state';
import type { EventOf } from './types';

const DECIMALS = 3;
const WALLS_WITHIN_CM = 40;

/** A figure put down at a point: on the floor that it was on if that goes on there, else on the highest. */
export function poseAt(world: World, pose: Pose, point: Point): Pose {
  const { width, depth } = world.scenario.table;
  const at = roundPoint([clamp(point[0], 0, width), clamp(point[1], 0, depth)], DECIMALS);
  const floors = world.floorsAt(at);
  const kept = pose.flight === 'ground' ? floors.find((floor) => sameHeight(floor, pose.elevation)) : undefined;
  return { ...pose, at, elevation: kept ?? floors.at(-1)! };
}

/** Figures moved together to where they really are. With no shift it confirms them, and brings in reserves. */
export function placeEvent(game: LiveGame, ids: readonly string[], shift?: Point): EventOf<'place'> {
  const units = ids.map((unit) => {
    const pose = poseOfUnit(game.state.units.get(unit)!.unit);
    return { unit, pose: shift ? poseAt(game.world, pose, add(pose.at, shift)) : pose };
  });
  return { type: 'place', units };
}

/** The game in which these units are on the table, as they must be if they have acted on a real one. */
export function withOnTable(game: LiveGame, ...ids: string[]): LiveGame {
  const absent = ids.filter((id) => (game.state.units.get(id)?.status ?? 'table') !== 'table');
  return absent.length > 0 ? game.after(placeEvent(game, absent)) : game;
}

export interface WallGap {
  piece: string;
  /** From the figure's axis, in cm. */
  gap: number;
  nearest: Point;
}

/** The pieces that stand beside a figure and rise above its feet, nearest first. */
export function wallsNear(world: World, { at, elevation }: Pose): WallGap[] {
  const gaps = world
    .near(at, WALLS_WITHIN_CM, SOLIDS)
    .filter((prism) => prism.top > elevation + TOUCH)
    .map((prism) => ({ piece: prism.id, gap: signedDistance(prism, at[0], at[1]), nearest: nearestPoint(prism, at) }))
    .sort((a, b) => a.gap - b.gap);
  const nearest = new Map<string, WallGap>();
  for (const wall of gaps) if (!nearest.has(wall.piece)) nearest.set(wall.piece, wall);
  return [...nearest.values()].filter(({ gap }) => gap > TOUCH);
}

/** The figure slid straight to or from a wall, until its axis is as far from it as the tape says. */
export const poseFromWall = (world: World, pose: Pose, { nearest }: WallGap, gap: number): Pose =>
  poseAt(world, pose, add(nearest, scale(normalize(subtract(pose.at, nearest)), gap)));
