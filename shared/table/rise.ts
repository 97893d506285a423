import { NOISE, TOUCH } from '../geometry/vector';

/** The rises, in cm, that a unit takes for free, takes alone, and can ever take. They differ for infantry only. */
export interface RiseLimits {
  readonly free: number;
  readonly alone: number;
  readonly greatest: number;
}

export type RiseKind = 'free' | 'climb' | 'help' | 'tooHigh';

export const riseUpTo = (limit: number): RiseLimits => ({ free: limit, alone: limit, greatest: limit });

/** Whether a height is over a limit by more than touching. */
export const exceeds = (height: number, limit: number): boolean => height > limit + TOUCH + NOISE;

export function judgeRise({ free, alone, greatest }: RiseLimits, rise: number): RiseKind {
  return exceeds(rise, greatest) ? 'tooHigh' : exceeds(rise, alone) ? 'help' : exceeds(rise, free) ? 'climb' : 'free';
}
