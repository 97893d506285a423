import { distance, type Point } from '../../geometry/vector';
import { canEngage } from '../../table/engagement';
import { isOnGround, type Figure } from '../../table/figure';
import { makesWay } from '../../table/walk';
import type { World } from '../../table/world';
import { girthOf } from '../tables/views';
import type { Stop } from '../tables/ways';

/** Another figure, as the discs about it that a mover's axis keeps out of. */
export interface Bystander {
  readonly isAloft: boolean;
  readonly x: number;
  readonly y: number;
  /** The mover is concerned while his feet are between these heights. */
  readonly lowest: number;
  readonly highest: number;
  /** He cannot stop within `room`, nor pass within `berth` without being stopped or engaged. */
  readonly room: number;
  readonly berth: number;
}

const CLEAR = 0.05;

/** The figures that a move of some cm could meet. Those who are `busy` in a melee let a man pass. */
export function crowdAround(world: World, mover: Figure, cm: number, isBusy: (id: string) => boolean): Bystander[] {
  const { baseRadius, height } = mover.profile;
  const { engageDistance } = world.options;
  const girth = girthOf(mover.profile);
  const crowd: Bystander[] = [];
  for (const { id } of world.scenario.units) {
    const other = world.figure(id);
    const room = girth + girthOf(other.profile) + CLEAR;
    if (id === mover.id || distance(other.at, mover.at) > cm + room + engageDistance) continue;
    const isAloft = !isOnGround(other);
    const stops = !isAloft && canEngage(mover, other) && !isBusy(id);
    const body = isAloft || makesWay(mover, other) ? 0 : baseRadius + other.profile.baseRadius + CLEAR;
    const reach = stops ? engageDistance : 0;
    crowd.push({
      isAloft,
      x: other.at[0],
      y: other.at[1],
      lowest: other.elevation - height - reach,
      highest: other.elevation + other.profile.height + reach,
      room,
      berth: stops ? room + engageDistance : body,
    });
  }
  return crowd;
}

/** Whether a leg between two floors runs into a bystander's berth. One who starts within it may leave. */
export function runsInto(one: Bystander, from: Point, to: Point, level: number, toLevel: number): boolean {
  if (Math.max(level, toLevel) <= one.lowest || Math.min(level, toLevel) >= one.highest) return false;
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const ox = one.x - from[0];
  const oy = one.y - from[1];
  const ahead = ox * dx + oy * dy;
  if (ahead <= 0) return false;
  const share = Math.min(1, ahead / (dx * dx + dy * dy));
  return (ox - dx * share) ** 2 + (oy - dy * share) ** 2 < one.berth * one.berth;
}

/** No rule keeps two who fly apart, but their figures would have to stand on each other. */
export function isCrowded(crowd: readonly Bystander[], { at, level, flight }: Stop): boolean {
  for (const { x, y, room, lowest, highest, isAloft } of crowd) {
    if ((x - at[0]) ** 2 + (y - at[1]) ** 2 >= room * room) continue;
    if (flight === 'ground' ? !isAloft && level > lowest && level < highest : isAloft) return true;
  }
  return false;
}
