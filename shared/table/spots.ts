import { boxAround, boxCorners, growBox, type Box } from '../geometry/box';
import { signedDistance } from '../geometry/distance';
import { edgesOf, nearestOnSegment, type Segment } from '../geometry/polygon';
import { Prism } from '../geometry/prism';
import { freeBorder, type Keepout } from '../geometry/ring';
import { distance, lerp, TOUCH, type Point } from '../geometry/vector';
import { closedTo } from './areas';
import { buildOf, EVERYTHING, SOLIDS, type Figure } from './figure';
import { fittingFacing } from './fitting';
import { footingRadius, sharesHeights, tableMargin } from './standing';
import { tableSurface } from './surfaces';
import { sameHeight, type World } from './world';

/** How far a unit's axis must keep from a prism, on top of what standing asks; 0 for no further. */
export type Berth = (prism: Prism, level: number) => number;

const sheets = new WeakMap<Segment, Prism>();

function sheetAlong(edge: Segment): Prism {
  const sheet = sheets.get(edge) ?? Prism.convex({ id: '', layer: 0, bottom: 0, top: 0 }, edge);
  sheets.set(edge, sheet);
  return sheet;
}

/** Within a box, the border of the spots on one floor where a unit's body can stand and keeps its berth. */
export function spotBorder(world: World, figure: Figure, level: number, box: Box, berth: Berth = () => 0): Segment[] {
  const { baseRadius, height } = figure.profile;
  const nearby = world.grid.within(box, EVERYTHING | closedTo(figure), buildOf(figure.profile).reach + 1);
  const raised = !sameHeight(level, 0);
  const floor = raised ? nearby.filter((prism) => prism.layer === SOLIDS && sameHeight(prism.top, level)) : [];
  const corners = boxCorners(box);

  const keepouts: Keepout[] = [];
  for (const prism of nearby) {
    const radius = Math.max(berth(prism, level), sharesHeights(prism, level, level + height) ? baseRadius : 0);
    if (radius === 0 || prism.id === figure.id) continue;
    if (corners.every(([x, y]) => signedDistance(prism, x, y) < radius)) return [];
    keepouts.push({ prism, radius });
  }
  // The widest first: most edges are then ruled out by the first keepout tried.
  keepouts.sort((a, b) => b.radius - a.radius);
  const footing = Math.max(footingRadius(world, figure.profile) - TOUCH / 2, TOUCH);
  for (const edge of floor.flatMap((prism) => world.rimOf(prism)))
    keepouts.push({ prism: sheetAlong(edge), radius: footing });
  if (corners.some((corner) => tableMargin(world, corner, baseRadius) < TOUCH)) {
    const edges = edgesOf(boxCorners(tableSurface(world).box));
    for (const edge of edges) keepouts.push({ prism: sheetAlong(edge), radius: baseRadius });
  }

  return freeBorder(keepouts, box).filter(([from, to]) => {
    const middle = lerp(from, to, 0.5);
    const onFloor = !raised || floor.some((prism) => signedDistance(prism, ...middle) <= TOUCH);
    return onFloor && tableMargin(world, middle, 0) > 0;
  });
}

/** The nearest spot to a point, on the floor at some height, where a unit can stand; looking no further than `range`. */
export function nearestStandingSpot(
  world: World,
  figure: Figure,
  to: Point,
  level: number,
  range: number,
): Point | null {
  const fits = (at: Point): boolean => fittingFacing(world, figure, at, level) !== null;
  if (fits(to)) return to;
  const spots = spotBorder(world, figure, level, growBox(boxAround(to, range), TOUCH))
    .map(([from, end]) => nearestOnSegment(from, end, to))
    .filter((spot) => distance(spot, to) <= range);
  return spots.sort((a, b) => distance(a, to) - distance(b, to)).find(fits) ?? null;
}
