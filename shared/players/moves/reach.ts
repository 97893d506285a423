import { distance, norm } from '../../geometry/vector';
import { BY_LADDER, type Links } from '../tables/links';
import type { Mode, Stop, Ways } from '../tables/ways';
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
  readonly found: number[] = [];
  /** In cm, with each climb at `climbPrice`. */
  readonly cost: number[];
  readonly climbs: number[];
  readonly links: Links;
  /** The node before, or below 0 the outset. */
  private readonly before: number[];
  private readonly queue: number[] = [];
  private readonly isQueued: boolean[];

  constructor(
    readonly ways: Ways,
    readonly mode: Mode,
    private readonly outsets: readonly Outset[],
    readonly crowd: readonly Bystander[],
    allowance: number,
    readonly climbPrice: number,
  ) {
    const { nodes, places, out } = ways;
    this.links = out[mode];
    this.cost = new Array<number>(nodes.length).fill(Infinity);
    this.climbs = new Array<number>(nodes.length);
    this.before = new Array<number>(nodes.length);
    this.isQueued = new Array<boolean>(nodes.length);
    for (const [index, outset] of outsets.entries()) {
      if (outset.node !== undefined) {
        this.open(outset.node, outset.cost, 0, -1 - index);
        continue;
      }
      const start = outset.legs.at(-1)!;
      for (const node of ways.near(start, 1.5 * places.spacing)) {
        const paid = this.isOpen(start, nodes[node]!) ? ways.climbsBetween(start, nodes[node]!) : null;
        const total = outset.cost + distance(start.at, nodes[node]!.at) + (paid ?? Infinity) * (climbPrice || 1);
        if (total <= allowance) this.open(node, total, paid!, -1 - index);
      }
    }
    this.spread(allowance, mode === 'walks' ? crowd.filter(({ berth }) => berth > 0) : []);
  }

  private open(node: number, total: number, paid: number, from: number): void {
    if (this.cost[node] === Infinity) this.found.push(node);
    this.cost[node] = total;
    this.climbs[node] = paid;
    this.before[node] = from;
    if (!this.isQueued[node]) this.queue.push(node);
    this.isQueued[node] = true;
  }

  /** A node is tried again whenever a cheaper way to it turns up. Over one move that is quicker than a heap. */
  private spread(allowance: number, inTheWay: readonly Bystander[]): void {
    const { cost, queue, climbPrice } = this;
    const { nodes, places } = this.ways;
    const { first, to, length, climbs } = this.links;
    const near: Bystander[] = [];
    for (const node of queue) {
      this.isQueued[node] = false;
      const sofar = cost[node]!;
      const from = nodes[node]!;
      let count = 0;
      for (const one of inTheWay)
        if (norm(one.x - from.at[0], one.y - from.at[1]) < one.berth + places.range) near[count++] = one;
      for (let link = first[node]!, last = first[node + 1]!; link < last; link++) {
        const other = to[link]!;
        const paid = climbs[link]!;
        const total = sofar + length[link]! + (paid > 0 ? paid * climbPrice : 0);
        if (total > allowance || total >= cost[other]! - 1e-4) continue;
        let isBarred = false;
        for (let one = 0; one < count && !isBarred && paid !== BY_LADDER; one++)
          isBarred = runsInto(near[one]!, from.at, nodes[other]!.at, from.level, nodes[other]!.level);
        if (!isBarred) this.open(other, total, this.climbs[node]! + Math.max(0, paid), node);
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
