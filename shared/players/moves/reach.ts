import { distance, norm } from '../../geometry/vector';
import { Frontier } from '../tables/frontier';
import { BY_LADDER, LINK_SIZE, type Mode, type Stop, type Ways } from '../tables/ways';
import { runsInto, type Bystander } from './crowd';
import type { Leg } from './path';

/** A way to set out: the stops up to there, and what they cost. */
export interface Outset {
  readonly legs: readonly Leg[];
  readonly cost: number;
  /** The node that he stands on, if he is exactly on one. */
  readonly node?: number;
}

/** The nodes that a unit can get to in one move, round the figures that are now in the way. */
export class Reach {
  /** Cheapest first. */
  readonly found: number[] = [];
  /** In cm, with each climb at `climbPrice`. */
  readonly cost: Float32Array;
  readonly climbs: Uint8Array;
  /** The node before, or below 0 the outset. */
  private readonly before: Int32Array;

  constructor(
    readonly ways: Ways,
    readonly mode: Mode,
    private readonly outsets: readonly Outset[],
    readonly crowd: readonly Bystander[],
    allowance: number,
    readonly climbPrice: number,
  ) {
    const { nodes, places } = ways;
    const cost = (this.cost = new Float32Array(nodes.length).fill(Infinity));
    const climbs = (this.climbs = new Uint8Array(nodes.length));
    const before = (this.before = new Int32Array(nodes.length));
    const frontier = new Frontier();
    const open = (node: number, total: number, paid: number, from: number): void => {
      cost[node] = total;
      climbs[node] = paid;
      before[node] = from;
      frontier.add(node, cost[node]);
    };
    outsets.forEach((outset, index) => {
      if (outset.node !== undefined) return open(outset.node, outset.cost, 0, -1 - index);
      const start = outset.legs.at(-1)!;
      for (const node of ways.near(start, 1.5 * places.spacing)) {
        const paid = this.isOpen(start, nodes[node]!) ? ways.climbsBetween(start, nodes[node]!) : null;
        const total = outset.cost + distance(start.at, nodes[node]!.at) + (paid ?? Infinity) * (climbPrice || 1);
        if (total <= allowance) open(node, total, paid!, -1 - index);
      }
    });
    const inTheWay = mode === 'walks' ? crowd.filter(({ berth }) => berth > 0) : [];
    const near: Bystander[] = [];
    while (!frontier.isEmpty) {
      const node = frontier.takeCheapest();
      const sofar = frontier.cost;
      if (sofar > cost[node]!) continue;
      this.found.push(node);
      const { at, level } = nodes[node]!;
      let count = 0;
      for (const one of inTheWay)
        if (norm(one.x - at[0], one.y - at[1]) < one.berth + places.range) near[count++] = one;
      const links = ways.out[mode][node]!;
      for (let link = 0; link < links.length; link += LINK_SIZE) {
        const other = links[link]! | 0;
        const paid = links[link + 2]!;
        const total = sofar + links[link + 1]! + (paid > 0 ? paid * climbPrice : 0);
        if (total > allowance || total >= cost[other]! - 1e-4) continue;
        let isBarred = false;
        for (let one = 0; one < count && !isBarred && paid !== BY_LADDER; one++)
          isBarred = runsInto(near[one]!, at, nodes[other]!.at, level, nodes[other]!.level);
        if (!isBarred) open(other, total, climbs[node]! + Math.max(0, paid), node);
      }
    }
  }

  /** Whether a leg keeps clear of the crowd. */
  isOpen(from: Stop, to: Stop): boolean {
    return from.flight !== 'ground' || !this.crowd.some((one) => runsInto(one, from.at, to.at, from.level, to.level));
  }

  /** The nodes on the way to one, and the outset that it begins with. */
  wayTo(end: number): { outset: Outset; nodes: number[] } {
    const nodes: number[] = [];
    let node = end;
    for (; node >= 0; node = this.before[node]!) nodes.push(node);
    return { outset: this.outsets[-1 - node]!, nodes: nodes.reverse() };
  }
}
