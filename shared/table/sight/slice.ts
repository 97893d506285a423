import { boxCorners } from '../../geometry/box';
import { passageOf, type Leg } from '../../geometry/passage';
import type { Prism } from '../../geometry/prism';
import { lerp, NOISE, TOUCH, type Point } from '../../geometry/vector';

// An upright plane cuts every prism in a rectangle. In that plane, sight is a small flat problem with an
// exact answer: if any line gets through, then so does one that passes by two of the rectangles' corners.

/** A prism's cut: `enter` and `leave` run along the plane's leg. */
export interface Cut {
  enter: number;
  leave: number;
  bottom: number;
  top: number;
}

export type PlanePoint = readonly [along: number, height: number];

/** Obstacles are taken this much larger, which is more than a graze. */
export const SWELL = TOUCH;
/** How far outside a swollen obstacle, or inside a figure, a line is tried. */
export const NUDGE = 1e-3;

/** Cuts that meet and have the same heights, as the pieces of one outline do, are joined. */
export function cutsOf(prisms: readonly Prism[], leg: Leg, swell = 0): Cut[] {
  const cuts: Cut[] = [];
  for (const prism of prisms) {
    const span = passageOf(prism, leg, swell);
    if (!span) continue;
    const { enter, leave } = span;
    const [bottom, top] = [prism.bottom - swell, prism.top + swell];
    const twin = cuts.find(
      (cut) => cut.top === top && cut.bottom === bottom && cut.enter <= leave + NOISE && enter <= cut.leave + NOISE,
    );
    if (twin) [twin.enter, twin.leave] = [Math.min(twin.enter, enter), Math.max(twin.leave, leave)];
    else cuts.push({ enter, leave, bottom, top });
  }
  return cuts;
}

const boundsOf = (cuts: readonly Cut[]): Cut =>
  cuts.reduce((a, b) => ({
    enter: Math.min(a.enter, b.enter),
    leave: Math.max(a.leave, b.leave),
    bottom: Math.min(a.bottom, b.bottom),
    top: Math.max(a.top, b.top),
  }));

/** The lowest and the highest that a line between two rectangles can be, at some point between them. */
function beamAt(near: Cut, far: Cut, along: number): [number, number] {
  const [least, most] = [
    (along - near.leave) / (far.leave - near.leave),
    (along - near.enter) / (far.enter - near.enter),
  ];
  return [
    near.bottom + (far.bottom - near.bottom) * (far.bottom > near.bottom ? least : most),
    near.top + (far.top - near.top) * (far.top > near.top ? most : least),
  ];
}

/** A convex set of lines, each given by its heights at the two ends of the gap between the figures. */
type Lines = readonly Point[];

/** Those of some lines that are above a height (side 1) or below it (side −1), at some share of the gap. */
function passing(lines: Lines, share: number, height: number, side: 1 | -1): Lines {
  const clearance = ([start, end]: Point): number => (start + (end - start) * share - height) * side;
  const kept: Point[] = [];
  lines.forEach((line, index) => {
    const next = lines[(index + 1) % lines.length]!;
    const [here, there] = [clearance(line), clearance(next)];
    if (here > 0) kept.push(line);
    if (here > 0 !== there > 0) kept.push(lerp(line, next, here / (here - there)));
  });
  return kept;
}

/** Whether the obstacles in the gap between two rectangles stop every line across it. Far quicker than the corners. */
function isScreened(obstacles: readonly Cut[], near: Cut, far: Cut): boolean {
  const gap = far.enter - near.leave;
  if (gap <= NOISE) return false;
  const [start, end] = [beamAt(near, far, near.leave), beamAt(near, far, far.enter)];
  let free: Lines[] = [boxCorners({ minX: start[0], maxX: start[1], minY: end[0], maxY: end[1] })];
  for (const { enter, leave, bottom, top } of obstacles.toSorted((a, b) => b.top - b.bottom - (a.top - a.bottom))) {
    const [first, last] = [Math.max(0, (enter - near.leave) / gap), Math.min(1, (leave - near.leave) / gap)];
    if (first > last) continue;
    const left: Lines[] = [];
    for (const lines of free) {
      const over = passing(passing(lines, first, top, 1), last, top, 1);
      const under = passing(passing(lines, first, bottom, -1), last, bottom, -1);
      if (over.length > 0) left.push(over);
      if (under.length > 0) left.push(under);
    }
    if (left.length === 0) return true;
    free = left;
  }
  return false;
}

function cornersOf({ enter, leave, bottom, top }: Cut, outward: number): PlanePoint[] {
  return [
    [enter - outward, top + outward],
    [leave + outward, top + outward],
    [enter - outward, bottom - outward],
    [leave + outward, bottom - outward],
  ];
}

type Stretch = readonly [from: number, to: number];

/** Where the endless line through `p` along `d` is inside each cut that it meets, in multiples of `d`. */
function stretchesIn(cuts: readonly Cut[], p: PlanePoint, d: PlanePoint): Stretch[] {
  const stretches: Stretch[] = [];
  for (const { enter, leave, bottom, top } of cuts) {
    // Dividing by zero gives the infinities that a level or an upright line needs.
    const x0 = (enter - p[0]) / d[0];
    const x1 = (leave - p[0]) / d[0];
    const z0 = (bottom - p[1]) / d[1];
    const z1 = (top - p[1]) / d[1];
    const from = Math.max(Math.min(x0, x1), Math.min(z0, z1));
    const to = Math.min(Math.max(x0, x1), Math.max(z0, z1));
    if (from <= to) stretches.push([from, to]);
  }
  return stretches;
}

/** The distance to the first cut that a ray meets, from some height at the plane's start. It is asked by the hundred. */
export function reachOf(cuts: readonly Cut[], height: number, cosine: number, sine: number): number {
  let nearest = Infinity;
  for (const { enter, leave, bottom, top } of cuts) {
    const z0 = (bottom - height) / sine;
    const z1 = (top - height) / sine;
    const from = Math.max(enter / cosine, Math.min(z0, z1));
    const to = Math.min(leave / cosine, Math.max(z0, z1));
    if (from <= to && to >= 0) nearest = Math.min(nearest, Math.max(0, from));
  }
  return nearest;
}

const holds = (cut: Cut, [along, height]: PlanePoint): boolean =>
  along > cut.enter && along < cut.leave && height > cut.bottom && height < cut.top;

/** The corners of what an obstacle leaves of a figure that stands on it, against it or partly in it. */
function crossings(figure: Cut, obstacle: Cut): PlanePoint[] {
  const [inside, outside] = [cornersOf(figure, -NUDGE), cornersOf(obstacle, NUDGE)];
  return inside.flatMap((own, index): PlanePoint[] => {
    if (!holds(obstacle, own)) return [];
    // From a buried corner, the figure's two edges lead out by the obstacle's opposite sides.
    const opposite = outside[3 - index]!;
    const exits: PlanePoint[] = [
      [own[0], opposite[1]],
      [opposite[0], own[1]],
    ];
    return exits.filter((exit) => holds(figure, exit));
  });
}

type PlaneLine = readonly [from: PlanePoint, to: PlanePoint];

/** Tries every line by two corners. */
function byCorners(one: Cut[], other: Cut[], obstacles: Cut[], all: Cut): PlaneLine | null {
  const corners = [
    ...[...one, ...other].flatMap((cut) => cornersOf(cut, -NUDGE)),
    ...obstacles.flatMap((cut) => cornersOf(cut, NUDGE)),
    ...[...one, ...other].flatMap((figure) => obstacles.flatMap((cut) => crossings(figure, cut))),
  ].filter((corner) => holds(all, corner) && !obstacles.some((cut) => holds(cut, corner)));

  for (let i = 0; i < corners.length; i++) {
    const p = corners[i]!;
    for (let j = i + 1; j < corners.length; j++) {
      const d: PlanePoint = [corners[j]![0] - p[0], corners[j]![1] - p[1]];
      if (d[0] === 0 && d[1] === 0) continue;
      const inOther = stretchesIn(other, p, d);
      const inOne = inOther.length > 0 ? stretchesIn(one, p, d) : inOther;
      if (inOne.length === 0) continue;
      const blocked = stretchesIn(obstacles, p, d);
      const at = (share: number): PlanePoint => [p[0] + d[0] * share, p[1] + d[1] * share];
      for (const s of inOne) {
        for (const t of inOther) {
          const [start, end] = s[0] < t[0] ? [s[1], t[0]] : [s[0], t[1]];
          const [first, last] = [Math.min(start, end), Math.max(start, end)];
          if (!blocked.some((stretch) => stretch[1] >= first && stretch[0] <= last)) return [at(start), at(end)];
        }
      }
    }
  }
  return null;
}

/** A free line in the plane, from one figure's cuts to the other's. */
export function lineInPlane(one: Cut[], other: Cut[], allObstacles: Cut[]): PlaneLine | null {
  if (one.length === 0 || other.length === 0) return null;
  const [a, b] = [boundsOf(one), boundsOf(other)];
  const all = boundsOf([a, b]);
  const [near, far] = a.enter < b.enter ? [a, b] : [b, a];
  const isOffBeam = ({ enter, leave, bottom, top }: Cut): boolean => {
    if (enter < near.leave || leave > far.enter) return leave < all.enter || enter > all.leave;
    const [first, last] = [beamAt(near, far, enter), beamAt(near, far, leave)];
    return top < Math.min(first[0], last[0]) || bottom > Math.max(first[1], last[1]);
  };
  const obstacles = allObstacles.filter((cut) => !isOffBeam(cut));
  return isScreened(obstacles, near, far) ? null : byCorners(one, other, obstacles, all);
}
