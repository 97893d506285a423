import { circleOutline, containsPoint, nearestOnOutline } from '../../geometry/polygon';
import { add, distance, normalize, roundPoint, scale, subtract, type Point } from '../../geometry/vector';
import { gapTo, type Target } from '../../paths/targets';
import type { Figure } from '../../table/figure';
import { fittingFacing } from '../../table/fitting';
import { sameHeight, type World } from '../../table/world';
import { Frontier } from './frontier';
import type { Mode, Stop, Ways } from './ways';

/** How far a goal is from each node, in cm at the mover's best pace, and the next node on the way; -1 at its end. */
export interface Approach {
  readonly cost: Float32Array;
  readonly next: Int32Array;
}

/** What a climb is taken to cost, in the climber's heights: half of a usual Move. */
const CLIMB_PRICE = 1.5;
/** The share of a turn that is lost when a walk ends in a take-off, or begins with a landing. */
const CHANGE_OF_MODE = 0.6;
/** A way into a target ends this far inside it, in cm. */
const INSIDE = 0.02;
const SIDES_TRIED = 8;

/** The cm that a turn covers, for one who both walks and flies. */
export type Paces = Record<Mode, number>;

function spread(ways: Ways, { cost, next }: Approach, mode: Mode, price: number, wait: number): void {
  const { first, to, length, climbs } = ways.back[mode];
  const climb = CLIMB_PRICE * ways.mover.profile.height;
  const frontier = new Frontier();
  const isDone = new Uint8Array(cost.length);
  cost.forEach((known, node) => known < Infinity && frontier.add(node, known + (next[node]! < 0 ? 0 : wait)));
  while (!frontier.isEmpty) {
    const node = frontier.takeCheapest();
    if (isDone[node]) continue;
    isDone[node] = 1;
    for (let link = first[node]!; link < first[node + 1]!; link++) {
      const other = to[link]!;
      const total = frontier.cost + length[link]! * price + Math.max(0, climbs[link]!) * climb;
      if (total >= cost[other]! || isDone[other]) continue;
      cost[other] = total;
      next[other] = node;
      frontier.add(other, total);
    }
  }
}

/** The ways to a goal, given what is left of it at each node that is there or nearly so. */
export function approachTo(ways: Ways, paces: Paces, leftAt: (node: number) => number): Approach {
  const { nodes } = ways;
  const approach = { cost: new Float32Array(nodes.length), next: new Int32Array(nodes.length).fill(-1) };
  nodes.forEach((node, index) => (approach.cost[index] = node?.rests ? leftAt(index) : Infinity));
  const onFoot = paces.flights > 0 ? paces.flights / paces.walks : 1;
  const wait = CHANGE_OF_MODE * paces.flights;
  if (paces.walks > 0) spread(ways, approach, 'walks', onFoot, 0);
  if (paces.flights > 0) spread(ways, approach, 'flights', 1, wait);
  if (paces.flights > 0 && paces.walks > 0) spread(ways, approach, 'walks', onFoot, wait);
  return approach;
}

export const isIn = (target: Target, mover: Figure, { at, level, flight }: Stop): boolean =>
  flight === 'ground' &&
  sameHeight(level, target.elevation ?? level) &&
  ('at' in target ? gapTo(target, mover, at) === 0 : containsPoint(target.outline, at));

/** How far a point in a target is from its edge, roughly. */
export const depthIn = (target: Target, at: Point): number =>
  'at' in target ? (target.within ?? 0) - distance(target.at, at) : distance(nearestOnOutline(target.outline, at), at);

function pointsInto(target: Target, { profile }: Figure, from: Point): Point[] {
  if ('at' in target) {
    const radius = profile.baseRadius + (target.within ?? 0) - INSIDE;
    const around = circleOutline(target.at, radius, SIDES_TRIED).sort((a, b) => distance(a, from) - distance(b, from));
    return [add(target.at, scale(normalize(subtract(from, target.at)), radius)), target.at, ...around];
  }
  const edge = nearestOnOutline(target.outline, from);
  const inward = normalize(subtract(edge, from));
  const middle = scale(target.outline.reduce(add), 1 / target.outline.length);
  const toMiddle = normalize(subtract(middle, edge));
  return [
    add(edge, scale(inward, INSIDE)),
    ...[INSIDE, profile.baseRadius].map((by) => add(edge, scale(toMiddle, by))),
  ];
}

/** The nearest spot in a target that a straight leg leads to, and on which the figure has room in some world. */
export function entryFrom(ways: Ways, from: Stop, target: Target, world: World, mover: Figure): Stop | undefined {
  for (const point of pointsInto(target, mover, from.at)) {
    const at = roundPoint(point, 3);
    const arrival = ways.trace(from, at);
    const entry = arrival && { at, level: arrival.level, flight: from.flight };
    if (entry && isIn(target, mover, entry) && fittingFacing(world, mover, at, entry.level) !== null) return entry;
  }
  return undefined;
}

/** The ways into a target. It may be too small to hold a place, so they also end at the places beside it. */
export function approachInto(ways: Ways, paces: Paces, target: Target): Approach {
  const { world, mover, places } = ways;
  return approachTo(ways, paces, (index) => {
    const node = ways.nodes[index]!;
    if (isIn(target, mover, node)) return 0;
    if (node.flight !== 'ground' || gapTo(target, mover, node.at) > places.range) return Infinity;
    const entry = entryFrom(ways, node, target, world, mover);
    if (!entry) return Infinity;
    return distance(node.at, entry.at) + ways.climbsBetween(node, entry)! * CLIMB_PRICE * mover.profile.height;
  });
}
