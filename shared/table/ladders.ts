import { distance, TOUCH, type Point } from '../geometry/vector';
import type { Ladder, Profile } from '../scenario/types';
import type { Figure } from './figure';
import { nearestStandingSpot } from './spots';
import { sameHeight, type World } from './world';

export interface LadderEnd {
  readonly at: Point;
  readonly elevation: number;
}

export const endsOf = (ladder: Ladder): [foot: LadderEnd, head: LadderEnd] => [
  { at: ladder.foot, elevation: ladder.bottom ?? 0 },
  { at: ladder.head, elevation: ladder.top },
];

export const coversEnd = (profile: Profile, place: LadderEnd, end: LadderEnd): boolean =>
  sameHeight(place.elevation, end.elevation) && distance(place.at, end.at) <= profile.baseRadius + TOUCH;

/** The end that a man would climb to from some place, if his base covers the other one there. */
export function farEnd(ladder: Ladder, profile: Profile, place: LadderEnd): LadderEnd | null {
  const [foot, head] = endsOf(ladder);
  return coversEnd(profile, place, foot) ? head : coversEnd(profile, place, head) ? foot : null;
}

/** How far from a ladder's end a man may step off: four bases, so that a squad can file past the first man up. */
export const stepOffRange = (profile: Profile): number => 8 * profile.baseRadius;

export const stepOffSpot = (world: World, man: Figure, end: LadderEnd): Point | null =>
  nearestStandingSpot(world, man, end.at, end.elevation, stepOffRange(man.profile));
