import { discMeets } from '../../geometry/distance';
import type { Leg } from '../../geometry/passage';
import type { Prism } from '../../geometry/prism';
import { NOISE, type Point } from '../../geometry/vector';
import type { Profile } from '../../scenario/types';
import { ceilingOver, headOver } from '../../table/altitude';
import { OBSTACLES, type Figure } from '../../table/figure';
import type { World } from '../../table/world';
import { exceeds } from '../../table/rise';
import { bodyRadius, surfaceExit } from '../../table/walk';

/** Whether low flight neither clears an obstacle nor passes under it. */
export const barsLowFlight = (profile: Profile, obstacle: { bottom: number; top: number }, perch: number): boolean =>
  exceeds(obstacle.top, ceilingOver(profile, perch)) && exceeds(headOver(profile, perch), obstacle.bottom);

export interface LowLeg {
  /** How far along the base leaves its perch; 0 if it has none. */
  leavesPerch: number;
  bar: { along: number; prism: Prism; perch: number } | null;
}

/** Flies a straight leg low. An obstacle is judged when the base comes to it, and not again while it stays over it. */
export function flyLow(world: World, dragon: Figure, leg: Leg, perch: number): LowLeg {
  const passages = world.grid.passages(leg, bodyRadius(dragon), OBSTACLES);
  const leavesPerch = perch > 0 ? surfaceExit(passages, perch, 0) : 0;
  const overUntil = new Map<string, number>();
  for (const { prism, enter, leave } of passages) {
    const until = overUntil.get(prism.id) ?? -Infinity;
    overUntil.set(prism.id, Math.max(until, leave));
    if (enter < -NOISE || enter < until || prism.id === dragon.id) continue;
    const perchThere = enter < leavesPerch ? perch : 0;
    if (barsLowFlight(dragon.profile, prism, perchThere)) {
      return { leavesPerch, bar: { along: Math.max(0, enter), prism, perch: perchThere } };
    }
  }
  return { leavesPerch, bar: null };
}

/** The obstacles under or over a dragon's base. */
export function obstaclesAtBase(world: World, dragon: Figure, at: Point): Prism[] {
  const radius = bodyRadius(dragon);
  return world
    .near(at, radius, OBSTACLES)
    .filter((prism) => prism.id !== dragon.id && discMeets(prism, at[0], at[1], radius));
}

/** A dive from high flight: the perch that it comes down over, and what is too tall beside that. */
export function diveAt(world: World, dragon: Figure, at: Point): { perch: number; bars: Prism[] } {
  const perch = world.floorsAt(at).at(-1)!;
  return {
    perch,
    bars: obstaclesAtBase(world, dragon, at).filter((prism) => barsLowFlight(dragon.profile, prism, perch)),
  };
}
