import { boxCentre, boxOf } from './box';
import type { Outline } from './polygon';
import { distance, type Point } from './vector';

const LEAST_ROUND_CORNERS = 10;

/** The centre of an outline that stands for a circle. */
export function roundCentre(ring: Outline): Point | undefined {
  const centre = boxCentre(boxOf(ring));
  const radius = distance(centre, ring[0]!);
  const isRound =
    ring.length >= LEAST_ROUND_CORNERS && ring.every((at) => Math.abs(distance(centre, at) / radius - 1) < 0.03);
  return isRound ? centre : undefined;
}
