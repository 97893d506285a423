import { distance, lerp } from '../../geometry/vector';
import type { Target } from '../../paths/targets';
import type { Figure } from '../../table/figure';
import { sameHeight, type World } from '../../table/world';
import { entryFrom, type Approach } from '../tables/approach';
import { BY_LADDER } from '../tables/links';
import type { Stop } from '../tables/ways';
import type { Outset, Reach } from './reach';

/** A stop, and how the one before leads to it. */
export interface Leg extends Stop {
  readonly climbs?: number;
  readonly ladder?: string;
}

function legsThrough(reach: Reach, outset: Outset, nodes: readonly number[]): Leg[] {
  const { ways } = reach;
  const legs = [...outset.legs];
  nodes.forEach((node, index) => {
    const { at, level, flight } = ways.nodes[node]!;
    const before = nodes[index - 1];
    if (before === undefined && outset.node !== undefined) return;
    const climbs = before === undefined ? reach.climbs[node]! : reach.links.climbsOn(before, node)!;
    const ladder = climbs === BY_LADDER ? ways.ladderBetween(before!, node) : undefined;
    legs.push({ at, level, flight, climbs: Math.max(0, climbs), ladder });
  });
  return legs;
}

/** Leaves out the bends that a straight leg can skip, for as far as a move of some cm goes. */
function straightened(reach: Reach, legs: readonly Leg[], cm: number): Leg[] {
  const kept = [legs[0]!];
  for (let from = 0, gone = 0; from < legs.length - 1;) {
    const start = legs[from]!;
    let last = from + 1;
    const isPlain = (leg: Leg | undefined): boolean => !!leg && !leg.ladder && leg.flight === start.flight;
    while (isPlain(legs[last]) && isPlain(legs[last + 1])) last++;
    const skipTo = (index: number): Leg | undefined => {
      const end = legs[index]!;
      const climbs = reach.isOpen(start, end) ? reach.ways.climbsBetween(start, end) : null;
      const saved = climbs && legs.slice(from + 1, index + 1).reduce((sum, leg) => sum + (leg.climbs ?? 0), 0);
      return climbs !== null && climbs <= saved! ? { ...end, climbs } : undefined;
    };
    let [reached, leg] = [from + 1, legs[from + 1]!];
    for (let tried = last, barred = last + 1; tried > reached; tried = (reached + barred) >> 1) {
      const straight = skipTo(tried);
      if (straight) [reached, leg] = [tried, straight];
      else barred = tried;
    }
    kept.push(leg);
    from = reached;
    // The last node may lie beyond a target's edge that is still in reach.
    if ((gone += distance(start.at, leg.at)) > cm + reach.ways.places.range) break;
  }
  return kept;
}

export function pathTo(reach: Reach, node: number): Leg[] {
  const { outset, nodes } = reach.wayTo(node);
  return straightened(reach, legsThrough(reach, outset, nodes), Infinity);
}

/** A path that ends beside a target, made to end at the nearest spot in it. */
function ledInto(reach: Reach, legs: Leg[], target: Target, world: World, mover: Figure): Leg[] {
  const { ways } = reach;
  const end = legs.at(-1)!;
  if (end.flight !== 'ground') return legs;
  if (reach.mode === 'flights') {
    const turn = legs.findLastIndex(({ at }) => distance(at, end.at) > 0);
    const from = legs[Math.max(0, turn)]!;
    const beside = { ...end, at: lerp(end.at, from.at, Math.min(1, 1 / (distance(end.at, from.at) || 1))) };
    const entry = entryFrom(ways, beside, target, world, mover) ?? entryFrom(ways, end, target, world, mover);
    const isLevel = entry && sameHeight(entry.level, end.level) && turn >= 0;
    return isLevel ? legs.map((leg, index) => (index > turn ? { ...leg, at: entry.at } : leg)) : legs;
  }
  // From the last bend there may be a nearer way in than by the last node.
  for (const count of end.ladder || legs.length < 2 ? [legs.length] : [legs.length - 1, legs.length]) {
    const from = legs[count - 1]!;
    const entry = entryFrom(ways, from, target, world, mover);
    const climbs = entry && reach.isOpen(from, entry) ? ways.climbsBetween(from, entry)! : Infinity;
    if (entry && climbs <= (legs[count]?.climbs ?? 1)) return [...legs.slice(0, count), { ...entry, climbs }];
  }
  return legs;
}

/** The way to a node and on from it along an approach, for as long as that stays on the ground or in the air. */
export function pathOnward(
  reach: Reach,
  node: number,
  { next }: Approach,
  cm: number,
  goal?: { target: Target; world: World; mover: Figure },
): Leg[] {
  const { outset, nodes } = reach.wayTo(node);
  let end = node;
  while (next[end]! >= 0 && reach.links.climbsOn(end, next[end]!) !== undefined) nodes.push((end = next[end]!));
  const legs = straightened(reach, legsThrough(reach, outset, nodes), cm);
  const isWhole = next[end]! < 0 && legs.at(-1)!.at === reach.ways.nodes[end]!.at;
  return goal && isWhole ? ledInto(reach, legs, goal.target, goal.world, goal.mover) : legs;
}

/** As much of a path as an allowance pays for, what that costs, and whether it is all of it. */
export function cutShort(
  reach: Reach,
  legs: readonly Leg[],
  allowance: number,
  climbPrice: number,
): { legs: Leg[]; cost: number; isWhole: boolean } {
  let cost = 0;
  for (let index = 1; index < legs.length; index++) {
    const [from, to] = [legs[index - 1]!, legs[index]!];
    const isLevelChange = to.flight !== from.flight;
    const length = isLevelChange ? 0 : distance(from.at, to.at);
    const price = isLevelChange ? reach.ways.levelCost(from.flight, to.flight) : (to.climbs ?? 0) * climbPrice;
    if (cost + length + price <= allowance) {
      cost += length + price;
      continue;
    }
    const paid = legs.slice(0, index);
    if (isLevelChange || to.ladder || allowance - cost < 0.1) return { legs: paid, cost, isWhole: false };
    // Where on the leg a climb comes is for the referee to say, who will shorten it further.
    const at = lerp(from.at, to.at, Math.min(1, (allowance - cost - 0.002) / length));
    const level = reach.ways.trace(from, at)?.level ?? from.level;
    return { legs: [...paid, { at, level, flight: to.flight }], cost: allowance, isWhole: false };
  }
  return { legs: [...legs], cost, isWhole: true };
}
