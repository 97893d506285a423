/** A heap of nodes by cost. It holds bare numbers, as a general queue of objects makes the tables slow to fill. */
export class Frontier {
  /** The cost of the node last taken. */
  cost = 0;
  private readonly nodes: number[] = [];
  private readonly costs: number[] = [];

  get isEmpty(): boolean {
    return this.nodes.length === 0;
  }

  add(node: number, cost: number): void {
    const { nodes, costs } = this;
    let at = nodes.length;
    for (let parent; at > 0 && costs[(parent = (at - 1) >> 1)]! > cost; at = parent) {
      nodes[at] = nodes[parent]!;
      costs[at] = costs[parent]!;
    }
    nodes[at] = node;
    costs[at] = cost;
  }

  takeCheapest(): number {
    const { nodes, costs } = this;
    const cheapest = nodes[0]!;
    this.cost = costs[0]!;
    const node = nodes.pop()!;
    const cost = costs.pop()!;
    const count = nodes.length;
    if (count === 0) return cheapest;
    let at = 0;
    for (let child = 1; child < count; at = child, child = 2 * at + 1) {
      if (child + 1 < count && costs[child + 1]! < costs[child]!) child++;
      if (costs[child]! >= cost) break;
      nodes[at] = nodes[child]!;
      costs[at] = costs[child]!;
    }
    nodes[at] = node;
    costs[at] = cost;
    return cheapest;
  }
}
