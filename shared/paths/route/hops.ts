import { distance, lerp, type Point } from '../../geometry/vector';
import { ceilingOver } from '../../table/altitude';
import { SOLIDS, type Figure } from '../../table/figure';
import { fittingFacing } from '../../table/fitting';
import { exceeds } from '../../table/rise';
import { lowFlightGait } from '../lowFlightGait';
import type { Place } from '../../search/search';
import { passesChecks } from '../../rules/fantasy/takeoff/sweep';
import type { World } from '../../table/world';

/** Places to touch down are tried this far apart, in cm. */
const HOP_STEP = 1;

/** A place to land and take off again, with a facing that fits there. */
export interface Hop extends Place {
  readonly facing: number;
}

/** Points over the tops that would lift the ceiling, within a way of `limit` cm; the shortest way first. */
function spotsBetween(world: World, { profile }: Figure, start: Place, end: Point, limit: number): Place[] {
  const ceiling = ceilingOver(profile, start.level);
  const spots: (Place & { way: number })[] = [];
  const middle = lerp(start.at, end, 0.5);
  const lattice = (least: number, most: number, centre: number): number[] => {
    const first = Math.ceil(Math.max(least, centre - limit / 2) / HOP_STEP);
    const last = Math.floor(Math.min(most, centre + limit / 2) / HOP_STEP);
    return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => (first + index) * HOP_STEP);
  };
  for (const { top, minX, maxX, minY, maxY } of world.near(middle, limit / 2, SOLIDS)) {
    if (!exceeds(top, profile.height) || exceeds(top, ceiling)) continue;
    for (const x of lattice(minX, maxX, middle[0])) {
      for (const y of lattice(minY, maxY, middle[1])) {
        const way = distance(start.at, [x, y]) + distance([x, y], end);
        if (way <= limit) spots.push({ at: [x, y], level: top, way });
      }
    }
  }
  return spots.sort((a, b) => a.way - b.way);
}

/**
 * Where a low flight of two straight legs can touch down between them. That makes the place its perch, which lifts the
 * ceiling for fewer steps than high flight takes. `landsOn` says whether it would come down on a place from some perch.
 */
export function* hopsBetween(
  world: World,
  dragon: Figure,
  [start, destination]: [Place, Place],
  limit: number,
  landsOn: (place: Place, perch: number) => boolean,
): Generator<Hop> {
  if (distance(start.at, destination.at) > limit) return;
  const gait = lowFlightGait(world, dragon);
  const joins = (from: Place, to: Place): boolean => {
    const arrival = gait.trace(from.at, from.level, to.at);
    return arrival !== null && landsOn(to, arrival.level);
  };
  for (const spot of spotsBetween(world, dragon, start, destination.at, limit)) {
    const { at, level } = spot;
    if (!landsOn(spot, level) || !joins(spot, destination) || !joins(start, spot)) continue;
    const facing = passesChecks(world, dragon, at, level) ? fittingFacing(world, dragon, at, level) : null;
    if (facing !== null) yield { at, level, facing };
  }
}
