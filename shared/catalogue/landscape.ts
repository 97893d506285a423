import { boxContains, boxCorners, boxOf } from '../geometry/box';
import { circleOutline, clockwise, signedArea, type Outline } from '../geometry/polygon';
import { commonOutlines, offsetOutlines, outlinesWithout, overlaps, stripAlong } from '../geometry/union';
import { add, lerp, normalize, roundPoint, scale, subtract, type Point } from '../geometry/vector';
import { addItems, idMaker, removeItems, updateItems } from '../scenario/edits';
import { crossingOf, isFlat, tidyOutline } from '../scenario/simpleOutline';
import type { Area, Scenario, UnitKind } from '../scenario/types';

// Hills and areas, which are drawn to any size and so are not in the kit.

const HEAVY: UnitKind[] = ['gun', 'machine', 'tracked', 'wheeled'];

/** What a new area of each kind does, until the designer says otherwise. */
export const USUAL_AREAS: Record<Area['kind'], Pick<Area, 'closedTo' | 'cover'>> = {
  water: { closedTo: ['warrior', 'gun', 'machine', 'infantry', 'tracked', 'wheeled'] },
  wood: { closedTo: HEAVY, cover: true },
  marsh: { closedTo: HEAVY },
  road: {},
};

const tidied = (ring: Outline): Point[] => tidyOutline(ring.map((point) => roundPoint(point)));
const isSimple = (outline: Point[]): boolean => !isFlat(outline) && signedArea(outline) > 0 && !crossingOf(outline);

/** An outline has no holes, so a strip that meets itself, such as a moat, is cut in the middle of a leg. */
function simpleStrips(path: Outline, width: number, within: Outline): Point[][] {
  const outlines = stripAlong(path, width, within).map(tidied);
  if (path.length < 4 || outlines.every(isSimple)) return outlines.filter(isSimple);
  const half = path.length >> 1;
  // The halves overlap a little, so that rounding leaves no gap to slip through.
  const cut = (share: number): Point => lerp(path[half - 1]!, path[half]!, share);
  return [
    [...path.slice(0, half), cut(0.55)],
    [cut(0.45), ...path.slice(half)],
  ].flatMap((part) => simpleStrips(part, width, within));
}

/** The outlines of a river or a road along a path. An end near the table's edge runs off it, and leaves no way round. */
export function stripOutlines(path: Outline, width: number, table: Scenario['table']): Point[][] {
  const surface = { minX: 0, minY: 0, maxX: table.width, maxY: table.depth };
  const [first, last] = [path[0]!, path.at(-1)!];
  const beyond = (end: Point, before: Point): Point =>
    boxContains(surface, end, -width / 2) ? end : add(end, scale(normalize(subtract(end, before)), 3 * width));
  const isLoop = first[0] === last[0] && first[1] === last[1];
  const whole = isLoop
    ? [...path, lerp(first, path[1]!, 0.5)]
    : [beyond(first, path[1]!), ...path.slice(1, -1), beyond(last, path.at(-2)!)];
  return simpleStrips(whole, width, boxCorners(surface));
}

const sizeOf = (outline: Outline): number => Math.abs(signedArea(outline));
const CROSSES: Partial<Record<Area['kind'], Area['kind'][]>> = { water: ['water'], road: ['wood', 'marsh'] };

/** The closed areas that a ford or a road lies over, and that could give way to it. An outline cannot have a hole. */
export const areasCrossedBy = ({ areas }: Scenario, way: Area): Area[] =>
  areas.filter(
    ({ id, kind, closedTo, locked, group, outline }) =>
      id !== way.id &&
      !locked &&
      !way.locked &&
      !(group && group === way.group) &&
      !!closedTo?.length &&
      CROSSES[way.kind]?.includes(kind) &&
      // Of two deep waters, the smaller is the ford.
      (kind !== way.kind || !way.closedTo?.length || sizeOf(way.outline) < sizeOf(outline)) &&
      overlaps(outline, way.outline) &&
      outlinesWithout(outline, way.outline).every((ring) => signedArea(ring) > 0),
  );

/** Opens a ford or a road to all, and cuts it out of the areas that it crosses, which would otherwise still bar it. */
export function withWayThrough(scenario: Scenario, way: Area): Scenario {
  const crossed = areasCrossedBy(scenario, way);
  const fresh = idMaker(scenario);
  const water = crossed.map(({ outline }) => clockwise(outline));
  // A ford ends at the banks.
  const wet = way.kind === 'water' ? commonOutlines(way.outline, water).map(tidied).filter(isSimple) : [];
  let next = updateItems(scenario, [way.id], { closedTo: undefined, outline: wet.length === 1 ? wet[0] : way.outline });
  for (const area of crossed) {
    const parts = outlinesWithout(area.outline, way.outline).map(tidied).filter(isSimple);
    const [largest, ...rest] = parts.toSorted((a, b) => signedArea(b) - signedArea(a));
    next = largest ? updateItems(next, [area.id], { outline: largest }) : removeItems(next, [area.id]);
    next = addItems(next, { areas: rest.map((outline) => ({ ...area, id: fresh(area.id), outline })) });
  }
  return next;
}

/** A slightly uneven oval that fills the box between two corners. */
export function ovalBetween(from: Point, to: Point): Point[] {
  const ring = circleOutline([0, 0], 1, 18).map((point, index) =>
    scale(point, 1 + 0.05 * Math.sin(index * 1.05 + 1) + 0.025 * Math.sin(index * 1.75)),
  );
  const { minX, minY, maxX, maxY } = boxOf(ring);
  return ring.map(([x, y]) => [
    lerp(from, to, (x - minX) / (maxX - minX))[0],
    lerp(from, to, (y - minY) / (maxY - minY))[1],
  ]);
}

/** The radius of the widest circle that fits in an outline, nearly. */
function depthOf(outline: Outline): number {
  const { minX, minY, maxX, maxY } = boxOf(outline);
  let [fits, fails] = [0, Math.min(maxX - minX, maxY - minY) / 2];
  for (let step = 0; step < 7; step++) {
    const middle = (fits + fails) / 2;
    if (offsetOutlines([outline], -middle).length > 0) fits = middle;
    else fails = middle;
  }
  return fits;
}

/** A hill's outlines, level by level from its foot. Its terraces are equally broad, and a waist parts it into peaks. */
export function hillLevels(foot: Outline, levels: number): Point[][][] {
  const outline = clockwise(foot);
  const terrace = depthOf(outline) / (levels + 0.3);
  // Going too far in and coming back rounds off the sharp ends.
  const contour = (level: number): Outline[] =>
    offsetOutlines(offsetOutlines([outline], -(level + 0.8) * terrace), 0.8 * terrace);
  return Array.from({ length: levels }, (_, level) =>
    level ? contour(level).map(tidied).filter(isSimple) : [[...outline]],
  );
}
