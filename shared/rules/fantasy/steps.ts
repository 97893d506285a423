import type { FlightNumbers, Profile } from '../../scenario/types';
import { stepsFor } from '../common/budget';
import { DIE_FACES } from '../common/dice';

export const DRAGON_LEVELS = ['ground', 'low', 'high'] as const;
export type DragonLevel = (typeof DRAGON_LEVELS)[number];
/** The die that a plan assumes for each turn on foot. */
export const USUAL_DIE = 3;

export const walkingSteps = (profile: Profile, die: number): number => Math.max(0, die + (profile.manoeuvre ?? 0));

/** The least roll that walks some distance, or null if none does. */
export function leastDie(profile: Profile, distance: number, stepLength: number): number | null {
  const steps = stepsFor(distance, stepLength);
  const die = steps === 0 ? 1 : Math.max(1, steps - (profile.manoeuvre ?? 0));
  return die <= DIE_FACES ? die : null;
}

/** The levels entered on the way from one to another. */
export function levelsBetween(from: DragonLevel, to: DragonLevel): DragonLevel[] {
  if (from === to) return [];
  return from === 'low' || to === 'low' ? [to] : ['low', to];
}

/** The steps that a change of level costs, by way of low flight. */
export function levelCost(numbers: FlightNumbers, from: DragonLevel, to: DragonLevel): number {
  if (from === to) return 0;
  const toLow = { ground: numbers.groundToLow, low: 0, high: numbers.highToLow }[from];
  return toLow + { ground: numbers.lowToGround, low: 0, high: numbers.lowToHigh }[to];
}
