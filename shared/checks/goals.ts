import { boxOf } from '../geometry/box';
import { containsPoint, nearestOnOutline, type Outline } from '../geometry/polygon';
import { add, distance, heading, normalize, scale, subtract, type Point } from '../geometry/vector';
import { fittingFacing } from '../table/fitting';
import { sameHeight, type World } from '../table/world';

/** Where an objective is: a zone or a point, on one floor or on any. */
export type Place = ({ outline: Outline } | { at: Point }) & { elevation?: number };

export interface Goal {
  to: Point;
  elevation: number;
  /** One at which the unit fits there. */
  facing: number;
}

const SAMPLES_ACROSS = 8;
const QUARTERS = [0, 90, 180, 270];
/** Besides the nearest spot on each floor, this many others are tried, since the nearest may be walled off. */
const SPARE_GOALS = 4;

export function gapTo(place: Place, from: Point): number {
  if ('at' in place) return distance(place.at, from);
  return containsPoint(place.outline, from) ? 0 : distance(nearestOnOutline(place.outline, from), from);
}

/** Points at which a unit's axis counts as being there: in the zone, or with its base over the point. */
function spotsIn(place: Place, from: Point, baseRadius: number): Point[] {
  if ('at' in place)
    return [place.at, ...QUARTERS.map((facing) => add(place.at, scale(heading(facing), 0.99 * baseRadius)))];
  const { minX, minY, maxX, maxY } = boxOf(place.outline);
  const along = (least: number, most: number, step: number): number =>
    least + ((step + 0.5) * (most - least)) / SAMPLES_ACROSS;
  const grid = Array.from({ length: SAMPLES_ACROSS ** 2 }, (_, n): Point => [
    along(minX, maxX, n % SAMPLES_ACROSS),
    along(minY, maxY, Math.floor(n / SAMPLES_ACROSS)),
  ]);
  const edge = nearestOnOutline(place.outline, from);
  const justInside = add(edge, scale(normalize(subtract(edge, from)), 0.1));
  return [justInside, ...grid].filter((point) => containsPoint(place.outline, point));
}

/** A few spots of a place on which a unit could stand, the likeliest first. */
export function goalsIn(world: World, unit: string, place: Place): Goal[] {
  const figure = world.figure(unit);
  const { at: from, profile } = figure;
  const goals = spotsIn(place, from, profile.baseRadius)
    .sort((a, b) => distance(a, from) - distance(b, from))
    .flatMap((to) => world.floorsAt(to).map((elevation) => ({ to, elevation })))
    .filter(({ elevation }) => sameHeight(elevation, place.elevation ?? elevation))
    .flatMap(({ to, elevation }) => {
      const facing = fittingFacing(world, figure, to, elevation);
      return facing === null ? [] : { to, elevation, facing };
    });
  const nearest = goals.filter((goal) => goal === goals.find(({ elevation }) => sameHeight(elevation, goal.elevation)));
  const stride = Math.ceil(goals.length / SPARE_GOALS);
  return [...new Set([...nearest, ...goals.filter((_, index) => (index + 1) % stride === 0)])];
}
