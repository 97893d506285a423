import { boxOf } from '../geometry/box';
import { length, round, roundPoint, scale, type Point } from '../geometry/vector';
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
const WING = [
  ...pointsOf(0, -0.13, 0.2, -0.2, 0.5, -0.38, 0.78, -0.26, 1, 0),
  ...pointsOf(0.8, -0.03, 0.69, 0.16, 0.53, 0.06, 0.39, 0.25, 0.25, 0.13, 0, 0.24),
];
const TAIL = pointsOf(0.17, 0.2, 0.09, 0.5, 0.04, 0.78, 0.13, 0.79, 0, 1);
const HEAD = pointsOf(0, -1, 0.1, -0.95, 0.2, -0.72, 0.25, -0.55, 0.11, -0.6, 0.12, -0.42, 0.2, -0.2);
const TAIL_SHARE_OF_HEIGHT = 4 / 15;
const THINNEST_WING = 0.1;

const sized = (half: readonly Point[], reach: number): Point[] =>
  symmetric(half.map(([x, y]) => [x * reach, y * reach]));

const headReach = ({ footprint, wingspan }: Pick<DragonMeasurements, 'footprint' | 'wingspan'>): number =>
  Math.min(footprint, wingspan / 2);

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
      { name: 'head', outline: sized(HEAD, headReach({ footprint, wingspan })), ...aloft },
    ],
  };
}

const reachOf = (part: Part): number => Math.max(...part.outline.map(length));

type Role = 'wings' | 'tail' | 'head';

/** Wings reach sideways, a tail back and a head forward, whatever they are called. */
function directionOf(part: Part): Role {
  const { minX, maxX, minY, maxY } = boxOf(part.outline);
  return Math.max(-minX, maxX) > reachOf(part) / 2 ? 'wings' : maxY > -minY ? 'tail' : 'head';
}

/** The parts that reach furthest one way: two, if each wing is a part. */
function partsAs(role: Role, parts: readonly Part[] = []): Part[] {
  const rivals = parts.filter((part) => directionOf(part) === role).sort((a, b) => reachOf(b) - reachOf(a));
  return rivals.filter((part) => reachOf(part) > 0.9 * reachOf(rivals[0]!));
}

/** Reads the five measurements back from a figure; a missing part reaches no further than the body. */
export function measureDragon({ height, baseRadius, parts }: DragonFigure): DragonMeasurements {
  const [[wings], [tail]] = [partsAs('wings', parts), partsAs('tail', parts)];
  return {
    height,
    footprint: round(2 * baseRadius),
    wingspan: round(2 * (wings ? reachOf(wings) : baseRadius)),
    tailReach: round(tail ? reachOf(tail) : baseRadius),
    wingUnderside: wings?.bottom ?? 0,
  };
}

/** Changes a dragon's measurements, and stretches its parts so that refined outlines keep their shape. */
export function remeasureDragon(figure: DragonFigure, measurements: DragonMeasurements): DragonFigure {
  const fresh = dragonFigure(measurements);
  const old = measureDragon(figure);
  const stretch: Record<Role, number> = {
    wings: measurements.wingspan / old.wingspan,
    tail: measurements.tailReach / old.tailReach,
    head: partsAs('wings', figure.parts).length > 0 ? headReach(measurements) / headReach(old) : 1,
  };
  const taller = (z: number): number => round((z * measurements.height) / old.height);
  const parts = (figure.parts ?? []).map((part): Part => {
    const role = partsAs(directionOf(part), figure.parts).includes(part) ? directionOf(part) : undefined;
    let [bottom, top] = [taller(part.bottom ?? 0), taller(part.top)];
    // The underside is the wings', and the head's unless that was given one of its own.
    if (role && role !== 'tail' && (part.bottom ?? 0) === old.wingUnderside) {
      bottom = round(Math.min(measurements.wingUnderside, Math.max(top, measurements.height) - THINNEST_WING));
      top = Math.max(top, round(bottom + THINNEST_WING));
    }
    const outline = role ? part.outline.map((point) => roundPoint(scale(point, stretch[role]), 3)) : part.outline;
    return { ...part, outline, bottom, top };
  });
  const missing = fresh.parts!.slice(0, 2).filter((part) => partsAs(directionOf(part), parts).length === 0);
  return { ...fresh, parts: [...parts, ...missing] };
}
