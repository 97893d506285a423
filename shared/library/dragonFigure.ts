import { length, round, type Point } from '../geometry/vector';
import type { Part, Profile } from '../scenario/types';
import { pointsOf, symmetric } from './outlines';

/** What a ruler tells of a dragon, in cm. */
export interface DragonMeasurements {
  height: number;
  /** The width of what it stands on. */
  footprint: number;
  wingspan: number;
  /** From the middle of the footprint to the tip of the tail. */
  tailReach: number;
  /** From the table to the lowest point of the wings. */
  wingUnderside: number;
}

export type DragonFigure = Pick<Profile, 'height' | 'baseRadius' | 'parts'>;

// Right halves, in units of the part's reach. Only the tip is at distance 1, so the sweep is the measured one.
const WING = pointsOf(
  0,
  -0.13,
  0.2,
  -0.2,
  0.5,
  -0.38,
  0.78,
  -0.26,
  1,
  0,
  0.8,
  -0.03,
  0.69,
  0.16,
  0.53,
  0.06,
  0.39,
  0.25,
  0.25,
  0.13,
  0,
  0.24,
);
const TAIL = pointsOf(0.17, 0.2, 0.09, 0.5, 0.04, 0.78, 0.13, 0.79, 0, 1);
const HEAD = pointsOf(0, -1, 0.1, -0.95, 0.2, -0.72, 0.25, -0.55, 0.11, -0.6, 0.12, -0.42, 0.2, -0.2);
const TAIL_SHARE_OF_HEIGHT = 4 / 15;
const THINNEST_WING = 0.1;

const sized = (half: readonly Point[], reach: number): Point[] =>
  symmetric(half.map(([x, y]) => [x * reach, y * reach]));

/** A dragon's body and parts. The head stays inside the wings' sweep, so it decides no take-off. */
export function dragonFigure({
  height,
  footprint,
  wingspan,
  tailReach,
  wingUnderside,
}: DragonMeasurements): DragonFigure {
  const aloft = { bottom: round(Math.max(0, Math.min(wingUnderside, height - THINNEST_WING))), top: height };
  return {
    height,
    baseRadius: footprint / 2,
    parts: [
      { name: 'wings', outline: sized(WING, wingspan / 2), ...aloft },
      { name: 'tail', outline: sized(TAIL, tailReach), bottom: 0, top: round(height * TAIL_SHARE_OF_HEIGHT) },
      { name: 'head', outline: sized(HEAD, Math.min(footprint, wingspan / 2)), ...aloft },
    ],
  };
}

const reachOf = (part: Part): number => Math.max(...part.outline.map(length));

/** Reads the five measurements back from a figure; a missing part reaches no further than the body. */
export function measureDragon({ height, baseRadius, parts = [] }: DragonFigure): DragonMeasurements {
  const wings = parts.find((part) => part.name === 'wings');
  const tail = parts.find((part) => part.name === 'tail');
  return {
    height,
    footprint: round(2 * baseRadius),
    wingspan: round(2 * (wings ? reachOf(wings) : baseRadius)),
    tailReach: round(tail ? reachOf(tail) : baseRadius),
    wingUnderside: wings?.bottom ?? 0,
  };
}
