import type { Batch, BatchChange } from '@shared/drawing/look';
import type { Shape } from '@shared/drawing/shapes';

/** Each shape of a list lies this much above the one before. */
const RISE = 1e-6;

/** Turns lists of shapes into batches. A shape that keeps its identity and its place is not painted again. */
export class ShapeBatches {
  private lists: readonly (readonly Shape[])[] = [];
  private readonly batches: Batch[][] = [];

  constructor(private readonly lowest: number) {}

  update(lists: readonly (readonly Shape[])[]): BatchChange {
    const change: BatchChange = { removed: [], added: [] };
    for (let list = 0; list < Math.max(lists.length, this.lists.length); list++) {
      if (lists[list] === this.lists[list]) continue;
      const before = this.batches[list] ?? [];
      const after = (lists[list] ?? []).map((shape, index): Batch => {
        if (before[index]?.shapes[0] === shape) return before[index];
        const batch = { order: this.lowest + list + index * RISE, shapes: [shape] };
        change.added.push(batch);
        return batch;
      });
      for (const [index, batch] of before.entries()) if (batch !== after[index]) change.removed.push(batch);
      this.batches[list] = after;
    }
    this.lists = lists;
    return change;
  }
}
