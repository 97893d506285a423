import { boxOf } from '../../geometry/box';
import { edgesOf, type Outline } from '../../geometry/polygon';
import { add, bearing, distance, heading, lerp, rotate, scale, subtract, type Point } from '../../geometry/vector';
import { between, spacingIn, type Random } from './scatter';

/** How stones, planks or plates are laid. Lengths are in cm. */
export interface Bond {
  breadth: number;
  length: number;
  /** How much lengths vary, from 0 to 1. */
  variety: number;
  /** Laid across the longest edge, and not along it. */
  across?: boolean;
}

export interface Courses {
  joints: Point[][];
  /** Those that the outline does not cut. */
  whole: Point[][];
}

const MOST_STONES = 600;
const HAIR = 1e-4;

/** The stretches of a level line that are inside an outline. */
function spansAt(outline: Outline, y: number): Point[] {
  const crossings = edgesOf(outline)
    .flatMap(([a, b]) => (a[1] <= y === b[1] <= y ? [] : lerp(a, b, (y - a[1]) / (b[1] - a[1]))[0]))
    .sort((a, b) => a - b);
  return crossings.flatMap((x, index): Point[] => (index % 2 ? [[crossings[index - 1]!, x]] : []));
}

/** Rows that fill an outline. They are laid from its longest edge, so they move and turn with it. */
export function courses(outline: Outline, bond: Bond, random: Random): Courses {
  const [origin, end] = edgesOf(outline).reduce((best, edge) =>
    distance(...edge) > distance(...best) + 0.05 ? edge : best,
  );
  const turn = bearing(origin, end) - (bond.across ? 0 : 90);
  const own = outline.map((at) => rotate(subtract(at, origin), -turn));
  const box = boxOf(own);
  const side = Math.sqrt(bond.breadth * bond.length);
  const size = spacingIn(box, side, MOST_STONES) / side;
  const rows = Math.max(1, Math.round((box.maxY - box.minY) / (bond.breadth * size)));
  const laid: Courses = { joints: [], whole: [] };
  const placed = (...points: Point[]): Point[] => points.map((at) => add(origin, rotate(at, turn)));
  for (let row = 0; row < rows; row++) {
    const [top, bottom] = [row, row + 1].map((n) => box.minY + (n * (box.maxY - box.minY)) / rows) as [number, number];
    const [upper, lower] = [spansAt(own, top + HAIR), spansAt(own, bottom - HAIR)];
    const fits = (from: number, to: number): boolean =>
      [upper, lower].every((spans) => spans.some(([left, right]) => left <= from + 0.02 && to - 0.02 <= right));
    if (row) laid.joints.push(...upper.map(([left, right]) => placed([left, top], [right, top])));
    let share = bond.variety && row % 2 ? 0.5 : 1;
    for (let left = box.minX; left < box.maxX; share = 1) {
      const wanted = left + bond.length * size * share * (1 + bond.variety * between(random, -0.5, 0.5));
      const right = wanted > box.maxX - 0.3 * bond.length ? box.maxX : wanted;
      if (right < box.maxX && fits(right, right)) laid.joints.push(placed([right, top], [right, bottom]));
      if (fits(left, right)) laid.whole.push(placed([left, top], [right, top], [right, bottom], [left, bottom]));
      left = right;
    }
  }
  return laid;
}

/** The same in rings, for a round floor. */
export function roundCourses(centre: Point, radius: number, bond: Bond, random: Random): Courses {
  const rings = Math.min(12, Math.max(1, Math.round(radius / bond.breadth)));
  const laid: Courses = { joints: [], whole: [] };
  const spot = (ring: number, facing: number): Point => add(centre, scale(heading(facing), (ring * radius) / rings));
  for (let ring = 1; ring < rings; ring++) {
    const [count, turn] = [3 + 4 * ring, random() * 360];
    for (let stone = 0; stone < count; stone++) {
      const facings = [0, 0.5, 1].map((share) => turn + ((stone + share) * 360) / count);
      const [inner, outer] = [ring, ring + 1].map((one) => facings.map((facing) => spot(one, facing))) as [
        Point[],
        Point[],
      ];
      laid.joints.push([outer[0]!, ...inner]);
      laid.whole.push([...outer, ...inner.reverse()]);
    }
  }
  return laid;
}
