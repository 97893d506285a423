import { NOISE, TOUCH } from '../geometry/vector';
import type { Profile } from '../scenario/types';

/** The rises, in cm, that a unit takes for free, takes alone, and can ever take. They differ for infantry only. */
export interface RiseLimits {
  readonly free: number;
  readonly alone: number;
  readonly greatest: number;
}

export type RiseKind = 'free' | 'climb' | 'help' | 'tooHigh';

const just = (limit: number): RiseLimits => ({ free: limit, alone: limit, greatest: limit });

export function riseLimits({ kind, height, gearHeight = 0 }: Profile): RiseLimits {
  switch (kind) {
    case 'warrior':
    case 'dragon':
      return just(height);
    case 'infantry':
      return { free: height / 2, alone: 1.5 * height, greatest: 2 * height };
    case 'tracked':
    case 'wheeled':
      return just(gearHeight / 2);
    case 'walker':
      return just((2 * gearHeight) / 3);
    default:
      return just(0);
  }
}

/** Whether a height is over a limit by more than touching. */
export const exceeds = (height: number, limit: number): boolean => height > limit + TOUCH + NOISE;

export function judgeRise({ free, alone, greatest }: RiseLimits, rise: number): RiseKind {
  return exceeds(rise, greatest) ? 'tooHigh' : exceeds(rise, alone) ? 'help' : exceeds(rise, free) ? 'climb' : 'free';
}
