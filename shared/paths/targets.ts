import { boxOf } from '../geometry/box';
import { circleOutline, containsPoint, nearestOnOutline, type Outline } from '../geometry/polygon';
import { add, distance, NOISE, normalize, scale, subtract, type Point } from '../geometry/vector';
import type { Place } from '../search/search';
import type { Figure } from '../table/figure';
import { fittingFacing } from '../table/fitting';
import { sameHeight, type World } from '../table/world';

/**
 * Where a unit is to get to, on one floor or on any: its axis into an outline, or its base over a point, or to
 * `within` some cm of one.
 */
export type Target = ({ outline: Outline } | { at: Point; within?: number }) & { elevation?: number };

const SAMPLES_ACROSS = 8;
/** After the nearest spot on each floor come this many from all over, since the nearest may be walled off. */
const SPREAD_SPOTS = 4;

/** How far the axis of a figure must go from a point, as the crow flies. */
export function gapTo(target: Target, { profile }: Figure, from: Point): number {
  if ('at' in target) return Math.max(0, distance(target.at, from) - (target.within ?? 0) - profile.baseRadius);
  return containsPoint(target.outline, from) ? 0 : distance(nearestOnOutline(target.outline, from), from);
}

/** Never more than the way from anywhere in one target to the next. */
export function gapBetween(from: Target, to: Target, figure: Figure): number {
  if ('at' in from) return Math.max(0, gapTo(to, figure, from.at) - (from.within ?? 0) - figure.profile.baseRadius);
  return 'at' in to ? gapBetween(to, from, figure) : 0;
}

export const isAt = (figure: Figure, target: Target): boolean =>
  figure.flight === 'ground' &&
  sameHeight(figure.elevation, target.elevation ?? figure.elevation) &&
  gapTo(target, figure, figure.at) === 0;

function pointsIn(target: Target, { at: from, profile }: Figure): Point[] {
  if ('at' in target) {
    const radius = profile.baseRadius + (target.within ?? 0) - NOISE;
    const nearest = add(target.at, scale(normalize(subtract(from, target.at)), radius));
    return [nearest, target.at, ...circleOutline(target.at, radius, SAMPLES_ACROSS)];
  }
  const { minX, minY, maxX, maxY } = boxOf(target.outline);
  const along = (least: number, most: number, step: number): number =>
    least + ((step + 0.5) * (most - least)) / SAMPLES_ACROSS;
  const grid = Array.from({ length: SAMPLES_ACROSS ** 2 }, (_, n): Point => [
    along(minX, maxX, n % SAMPLES_ACROSS),
    along(minY, maxY, Math.floor(n / SAMPLES_ACROSS)),
  ]);
  const edge = nearestOnOutline(target.outline, from);
  const justInside = add(edge, scale(normalize(subtract(edge, from)), 0.1));
  return [justInside, ...grid].filter((point) => containsPoint(target.outline, point));
}

/** Spots all over a target on which a figure could stand, the likeliest first. */
export function spotsIn(world: World, figure: Figure, target: Target): Place[] {
  const spots = pointsIn(target, figure)
    .sort((a, b) => distance(a, figure.at) - distance(b, figure.at))
    .flatMap((at) => world.floorsAt(at).map((level) => ({ at, level })))
    .filter(({ level }) => sameHeight(level, target.elevation ?? level))
    .filter(({ at, level }) => fittingFacing(world, figure, at, level) !== null);
  const nearest = spots.filter((spot) => spot === spots.find(({ level }) => sameHeight(level, spot.level)));
  const stride = Math.ceil(spots.length / SPREAD_SPOTS);
  return [...new Set([...nearest, ...spots.filter((_, index) => (index + 1) % stride === 0), ...spots])];
}
