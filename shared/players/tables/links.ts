/** A way from one node to another: its length in cm, and the climbs paid on it or else `BY_LADDER`. */
export interface Link {
  readonly to: number;
  readonly length: number;
  readonly climbs: number;
}

export const BY_LADDER = -1;

/** The links of all the nodes, packed into arrays of numbers, as a game's searches try some hundred thousand. */
export class Links {
  /** A node's links lie from its entry here up to the next node's. */
  readonly first: Int32Array;
  readonly to: Int32Array;
  readonly length: Float64Array;
  readonly climbs: Int8Array;

  constructor(byNode: readonly (readonly Link[])[]) {
    const count = byNode.reduce((sum, own) => sum + own.length, 0);
    this.first = new Int32Array(byNode.length + 1);
    this.to = new Int32Array(count);
    this.length = new Float64Array(count);
    this.climbs = new Int8Array(count);
    let at = 0;
    for (const [node, own] of byNode.entries()) {
      for (const { to, length, climbs } of own) {
        this.to[at] = to;
        this.length[at] = length;
        this.climbs[at++] = climbs;
      }
      this.first[node + 1] = at;
    }
  }

  from(node: number): Link[] {
    const own: Link[] = [];
    for (let at = this.first[node]!; at < this.first[node + 1]!; at++)
      own.push({ to: this.to[at]!, length: this.length[at]!, climbs: this.climbs[at]! });
    return own;
  }

  /** `undefined` if no link joins the two. */
  climbsOn(from: number, to: number): number | undefined {
    for (let at = this.first[from]!; at < this.first[from + 1]!; at++) if (this.to[at] === to) return this.climbs[at];
    return undefined;
  }

  reversed(): Links {
    const back = Array.from({ length: this.first.length - 1 }, (): Link[] => []);
    for (const node of back.keys())
      for (const { to, length, climbs } of this.from(node)) back[to]!.push({ to: node, length, climbs });
    return new Links(back);
  }
}
