import { boxesMeet } from '../geometry/box';
import { discMeets, mapGap, nearestPoint, signedDistance } from '../geometry/distance';
import { distanceToSegment } from '../geometry/polygon';
import { heightOverlap, type Prism } from '../geometry/prism';
import { lift, NOISE, TOUCH, type Point } from '../geometry/vector';
import { say } from '../locale/phrase';
import { areaRuleText } from '../locale/rules/areas';
import { caveatText } from '../locale/rules/caveats';
import { standText } from '../locale/rules/standing';
import type { Profile } from '../scenario/types';
import { closedTo } from './areas';
import { buildOf, EVERYTHING, prismsOf, SOLIDS, type Figure } from './figure';
import type { StandQuestion, StandRuling } from './movementTypes';
import { ruling, type Mark } from './ruling';
import { sameHeight, type World } from './world';

/** Whether a length that should not be negative is, by more than touching. */
export const fallsShort = (margin: number): boolean => margin < -TOUCH - NOISE;
/** How far round a unit a ruling looks for its nearest limit, in cm. */
const MARGIN_HORIZON = 5;

export function tableMargin(world: World, [x, y]: Point, radius: number): number {
  const { width, depth } = world.scenario.table;
  return Math.min(x, y, width - x, depth - y) - radius;
}

export const footingRadius = (world: World, profile: Profile): number => world.options.footing * profile.baseRadius;

/** The solids' prisms near a point whose tops are at some height. */
export const floorPrisms = (world: World, at: Point, level: number, radius: number): Prism[] =>
  world.near(at, radius + TOUCH, SOLIDS).filter((prism) => sameHeight(prism.top, level));

/** How far a disc is inside the surface at some height, looking no further than `horizon` past it. */
export function supportMargin(world: World, at: Point, level: number, radius: number, horizon = 0): number {
  if (sameHeight(level, 0)) return Infinity;
  const floor = floorPrisms(world, at, level, radius + horizon);
  const outside = floor.reduce((least, prism) => Math.min(least, signedDistance(prism, at[0], at[1])), Infinity);
  if (outside > TOUCH) return -outside - radius;
  if (-outside >= radius + horizon) return horizon;
  let nearest = radius + horizon;
  for (const prism of floor) {
    for (const [from, to] of world.rimOf(prism)) nearest = Math.min(nearest, distanceToSegment(from, to, at));
  }
  return nearest - radius;
}

export const sharesHeights = (prism: Prism, bottom: number, top: number): boolean =>
  heightOverlap(prism, bottom, top) > TOUCH + NOISE;

/** Whether the base is on the table, steady and out of closed areas, and the body has room. Facing plays no part. */
export function bodyCanStand(world: World, figure: Figure, at: Point, level: number): boolean {
  const { id, profile } = figure;
  const radius = profile.baseRadius - TOUCH - NOISE;
  const intrudes = (prism: Prism): boolean =>
    sharesHeights(prism, level, level + profile.height) && discMeets(prism, at[0], at[1], radius) && prism.id !== id;
  return (
    !fallsShort(tableMargin(world, at, profile.baseRadius)) &&
    !world.near(at, radius, EVERYTHING | closedTo(figure)).some(intrudes) &&
    !fallsShort(supportMargin(world, at, level, footingRadius(world, profile)))
  );
}

/** Each neighbour at the figure's heights, with its gap; the nearest comes first. */
function neighbourGaps(world: World, figure: Figure): { other: Prism; gap: number }[] {
  const own = prismsOf(figure);
  const gaps: { other: Prism; gap: number }[] = [];
  for (const other of world.near(figure.at, buildOf(figure.profile).reach + MARGIN_HORIZON, EVERYTHING)) {
    if (other.id === figure.id) continue;
    let gap = Infinity;
    for (const prism of own) {
      const slack = Math.min(MARGIN_HORIZON, Math.max(0, gap) + NOISE);
      if (sharesHeights(other, prism.bottom, prism.top) && boxesMeet(prism, other, slack))
        gap = Math.min(gap, mapGap(prism, other));
    }
    if (gap <= MARGIN_HORIZON) gaps.push({ other, gap });
  }
  return gaps.sort((a, b) => a.gap - b.gap);
}

/** The area closed to a figure that its base is nearest to, or furthest into. */
function nearestClosedArea(world: World, figure: Figure): { id: string; gap: number } | undefined {
  const { at, elevation, profile } = figure;
  return world
    .near(at, profile.baseRadius + MARGIN_HORIZON, closedTo(figure))
    .filter((prism) => sharesHeights(prism, elevation, elevation + profile.height))
    .map((prism) => ({ id: prism.id, gap: signedDistance(prism, ...at) - profile.baseRadius }))
    .filter(({ gap }) => gap <= MARGIN_HORIZON)
    .sort((a, b) => a.gap - b.gap)[0];
}

/** The standing rules, for a figure where it is. */
export function ruleOnStanding(world: World, figure: Figure): StandRuling {
  const { id, at, elevation, profile } = figure;
  const caveats = [...figure.traits.standingCaveats];
  const base = (legal: boolean): Mark => ({ kind: 'base', at, radius: profile.baseRadius, legal });

  const onTable = tableMargin(world, at, profile.baseRadius);
  if (fallsShort(onTable)) {
    const details = { caveats, dependsOn: [id], margin: onTable, marks: [base(false)] };
    return { ...ruling(false, 'stand.table', say(standText.offTable, { over: -onTable }), details), blockers: [] };
  }

  const inner = footingRadius(world, profile);
  const steady = supportMargin(world, at, elevation, inner, MARGIN_HORIZON);
  const dependsOn = [id, ...floorPrisms(world, at, elevation, inner).map((prism) => prism.id)];
  if (steady < Infinity) caveats.push(caveatText.footing);
  if (fallsShort(steady)) {
    const says =
      steady === -Infinity ? say(standText.noFloor, { elevation }) : say(standText.unsteady, { over: -steady });
    return {
      ...ruling(false, 'stand.support', says, { caveats, dependsOn, margin: steady, marks: [base(false)] }),
      blockers: [],
    };
  }

  const gaps = neighbourGaps(world, figure);
  const [nearest] = gaps;
  if (nearest && fallsShort(nearest.gap)) {
    const blockers = [...new Set(gaps.filter(({ gap }) => fallsShort(gap)).map(({ other }) => other.id))].sort();
    const says = say(standText.noRoom, { name: world.nameOf(nearest.other.id), over: -nearest.gap });
    const marks: Mark[] = [
      base(false),
      ...blockers.map((blocker): Mark => ({ kind: 'blocker', id: blocker })),
      { kind: 'contact', at: lift(nearestPoint(nearest.other, at), Math.max(elevation, nearest.other.bottom)) },
    ];
    const details = { caveats, dependsOn: [...dependsOn, ...blockers], margin: nearest.gap, marks };
    return { ...ruling(false, 'stand.room', says, details), blockers };
  }

  const area = nearestClosedArea(world, figure);
  if (area) dependsOn.push(area.id);
  if (area && fallsShort(area.gap)) {
    const says = say(areaRuleText.cannotStand, { name: world.nameOf(area.id), over: -area.gap });
    const marks: Mark[] = [base(false), { kind: 'blocker', id: area.id }];
    return { ...ruling(false, 'move.area', says, { dependsOn, margin: area.gap, marks }), blockers: [area.id] };
  }

  const margin = Math.max(0, Math.min(onTable, steady, nearest?.gap ?? MARGIN_HORIZON, area?.gap ?? Infinity));
  const says = say(margin < MARGIN_HORIZON ? standText.fits : standText.fitsEasily, { spare: margin });
  const rule = steady < Math.min(MARGIN_HORIZON, nearest?.gap ?? Infinity) ? 'stand.support' : 'stand.room';
  if (nearest) dependsOn.push(nearest.other.id);
  return { ...ruling(true, rule, says, { caveats, dependsOn, margin, marks: [base(true)] }), blockers: [] };
}

/** Could this unit stand there? */
export function stand(world: World, { unit, at, elevation = 0, facing }: StandQuestion): StandRuling {
  const figure = world.figure(unit);
  return ruleOnStanding(world, { ...figure, at, elevation, facing: facing ?? figure.facing, flight: 'ground' });
}
