import type { Point } from '@shared/geometry/vector';
import { pointsOf } from '@shared/scenario/edits/motion';
import type { Scenario } from '@shared/scenario/types';

/** The points given, and those of the things named. */
export function pointsOfPlaces(
  { terrain, units, zones, labels }: Scenario,
  places: readonly (string | Point)[],
): Point[] {
  const ids = new Set(places);
  const named = [...terrain, ...units, ...zones, ...labels].filter(({ id }) => ids.has(id));
  return [...named.flatMap(pointsOf), ...places.filter((place) => typeof place !== 'string')];
}
