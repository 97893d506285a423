import { boxesMeet, boxOf, type Box } from './box';
import { legBetween, passageOf, uncovered, type Span } from './passage';
import { edgesOf, type Segment } from './polygon';
import type { Prism } from './prism';
import { lerp, NOISE, type Point } from './vector';

export interface RingCorner {
  readonly at: Point;
  /** The direction from the prism's corner. */
  readonly outward: Point;
}

/** A disc's centre must keep this far from this prism. */
export interface Keepout {
  readonly prism: Prism;
  readonly radius: number;
}

const MOST_CORNERS = 180;

/** The angle between the corners of a ring that strays at most `slack` outside a circle. */
export const ringStep = (radius: number, slack: number): number =>
  Math.min(Math.PI / 4, Math.max((2 * Math.PI) / MOST_CORNERS, 2 * Math.acos(radius / (radius + slack))));

/** A polygon round a prism that is nowhere nearer than `margin`, and at its corners at most `slack` further. */
export function ringAround(prism: Prism, margin: number, slack: number): RingCorner[] {
  const { outline, planes } = prism;
  const radius = Math.max(NOISE, margin + prism.radius);
  const widest = ringStep(radius, slack);
  const normal = (edge: number): number => Math.atan2(planes[3 * edge + 1]!, planes[3 * edge]!);
  return outline.flatMap(([x, y], index) => {
    const start = outline.length > 1 ? normal((index + outline.length - 1) % outline.length) : 0;
    const turn =
      outline.length > 1 ? ((normal(index) - start + 2.5 * Math.PI) % (2 * Math.PI)) - Math.PI / 2 : 2 * Math.PI;
    const count = Math.max(1, Math.ceil(turn / widest));
    const reach = radius / Math.cos(turn / count / 2);
    return Array.from({ length: count }, (_, step): RingCorner => {
      const angle = start + (turn * (step + 0.5)) / count;
      const outward: Point = [Math.cos(angle), Math.sin(angle)];
      return { at: [x + outward[0] * reach, y + outward[1] * reach], outward };
    });
  });
}

/** The part of a segment inside a box, if any. */
export function clipToBox(from: Point, to: Point, box: Box): Segment | null {
  let enter = 0;
  let leave = 1;
  for (const axis of [0, 1] as const) {
    const least = (axis === 0 ? box.minX : box.minY) - from[axis];
    const most = (axis === 0 ? box.maxX : box.maxY) - from[axis];
    const run = to[axis] - from[axis];
    if (run === 0) {
      if (least > 0 || most < 0) return null;
      continue;
    }
    enter = Math.max(enter, (run > 0 ? least : most) / run);
    leave = Math.min(leave, (run > 0 ? most : least) / run);
  }
  return enter < leave ? [lerp(from, to, enter), lerp(from, to, leave)] : null;
}

/** The parts of a segment that keep out of everything. */
export function freeParts([from, to]: Segment, keepouts: readonly Keepout[]): Segment[] {
  const leg = legBetween(from, to);
  const box = boxOf([from, to]);
  const spans: Span[] = [];
  for (const { prism, radius } of keepouts) {
    const span = boxesMeet(prism, box, radius) ? passageOf(prism, leg, radius) : null;
    if (span && span.enter <= 0 && span.leave >= leg.length) return [];
    if (span) spans.push(span);
  }
  return uncovered(from, to, spans);
}

/** Clear of its own keepout by more than noise, yet too little to measure. */
const STANDOFF = 2e-4;
const CURVE_SLACK = 0.01;
const ringEdges = new WeakMap<Prism, Map<number, Segment[]>>();

function edgesAround({ prism, radius }: Keepout): Segment[] {
  const byRadius = ringEdges.get(prism) ?? new Map<number, Segment[]>();
  const edges = byRadius.get(radius) ?? edgesOf(ringAround(prism, radius + STANDOFF, CURVE_SLACK).map(({ at }) => at));
  ringEdges.set(prism, byRadius.set(radius, edges));
  return edges;
}

/** Within a box, the border of the ground that keeps out of everything. The nearest free point lies on it. */
export function freeBorder(keepouts: readonly Keepout[], box: Box): Segment[] {
  const border: Segment[] = [];
  for (const keepout of keepouts) {
    for (const [from, to] of edgesAround(keepout)) {
      if (Math.max(from[0], to[0]) < box.minX || Math.min(from[0], to[0]) > box.maxX) continue;
      const inside = clipToBox(from, to, box);
      if (inside) border.push(...freeParts(inside, keepouts));
    }
  }
  return border;
}
