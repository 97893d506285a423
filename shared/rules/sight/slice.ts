import { passageOf, type Leg } from '../../geometry/passage';
import type { Prism } from '../../geometry/prism';
import { TOUCH } from '../../geometry/vector';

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

export function cutsOf(prisms: readonly Prism[], leg: Leg, swell = 0): Cut[] {
  const cuts: Cut[] = [];
  for (const prism of prisms) {
    const span = passageOf(prism, leg, swell);
    if (span) cuts.push({ enter: span.enter, leave: span.leave, bottom: prism.bottom - swell, top: prism.top + swell });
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

/** Whether one obstacle stands between two rectangles, and is across every line that joins them. */
function screens(obstacle: Cut, near: Cut, far: Cut): boolean {
  const along = Math.max(obstacle.enter, near.leave);
  if (along > Math.min(obstacle.leave, far.enter)) return false;
  const shares = [(along - near.leave) / (far.leave - near.leave), (along - near.enter) / (far.enter - near.enter)];
  return shares.every(
    (share) =>
      near.bottom + (far.bottom - near.bottom) * share >= obstacle.bottom &&
      near.top + (far.top - near.top) * share <= obstacle.top,
  );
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
    const [x0, x1] = [(enter - p[0]) / d[0], (leave - p[0]) / d[0]];
    const [z0, z1] = [(bottom - p[1]) / d[1], (top - p[1]) / d[1]];
    const from = Math.max(Math.min(x0, x1), Math.min(z0, z1));
    const to = Math.min(Math.max(x0, x1), Math.max(z0, z1));
    if (from <= to) stretches.push([from, to]);
  }
  return stretches;
}

/** The distance along a ray from `p` to the first cut that it meets, in multiples of `d`. */
export function reachOf(cuts: readonly Cut[], p: PlanePoint, d: PlanePoint): number {
  return Math.min(...stretchesIn(cuts, p, d).map(([from, to]) => (to < 0 ? Infinity : Math.max(0, from))));
}

/** A free line in the plane, from one figure's cuts to the other's. */
export function lineInPlane(one: Cut[], other: Cut[], allObstacles: Cut[]): [PlanePoint, PlanePoint] | null {
  if (one.length === 0 || other.length === 0) return null;
  const [a, b] = [boundsOf(one), boundsOf(other)];
  const all = boundsOf([a, b]);
  const obstacles = allObstacles.filter((cut) => cut.leave >= all.enter && cut.enter <= all.leave);
  if (obstacles.some((cut) => (a.enter < b.enter ? screens(cut, a, b) : screens(cut, b, a)))) return null;

  const corners = [
    ...[...one, ...other].flatMap((cut) => cornersOf(cut, -NUDGE)),
    ...obstacles.flatMap((cut) => cornersOf(cut, NUDGE)),
  ].filter(([along, height]) => along > all.enter && along < all.leave && height > all.bottom && height < all.top);

  for (let i = 0; i < corners.length; i++) {
    const p = corners[i]!;
    for (let j = i + 1; j < corners.length; j++) {
      const d: PlanePoint = [corners[j]![0] - p[0], corners[j]![1] - p[1]];
      if (d[0] === 0 && d[1] === 0) continue;
      const inOne = stretchesIn(one, p, d);
      const inOther = inOne.length > 0 ? stretchesIn(other, p, d) : [];
      if (inOther.length === 0) continue;
      const blocked = stretchesIn(obstacles, p, d);
      for (const s of inOne) {
        for (const t of inOther) {
          const [start, end] = s[0] < t[0] ? [s[1], t[0]] : [s[0], t[1]];
          if (blocked.some(([from, to]) => to >= Math.min(start, end) && from <= Math.max(start, end))) continue;
          return [
            [p[0] + d[0] * start, p[1] + d[1] * start],
            [p[0] + d[0] * end, p[1] + d[1] * end],
          ];
        }
      }
    }
  }
  return null;
}
