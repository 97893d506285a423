import { looksLikeMan } from '@shared/drawing/figure';
import type { Profile } from '@shared/scenario/types';

export type Ring = readonly [radius: number, z: number];

// As shares of the radius and the height, from the base up. Each stays inside the cylinder that the rules use.
// prettier-ignore
const MAN: Ring[] = [[1, 0], [1, 0.07], [0.5, 0.1], [0.42, 0.4], [0.7, 0.72], [0.22, 0.8], [0.4, 0.88], [0.36, 0.96], [0.15, 1]];
// prettier-ignore
const OTHER: Ring[] = [[1, 0], [1, 0.3], [0.9, 0.6], [0.68, 0.86], [0.35, 1]];

/** How a figure's body looks from the side: its radius at some heights. */
export const bodyRings = (profile: Profile, bottom: number, top: number): Ring[] =>
  (looksLikeMan(profile) ? MAN : OTHER).map(([out, up]) => [out * profile.baseRadius, bottom + up * (top - bottom)]);
