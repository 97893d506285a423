import type { Stratum } from '@shared/drawing/look';
import type { StrataChange } from '@shared/drawing/scene';
import type { Shape } from '@shared/drawing/shapes';

/** Each shape of a list lies this much above the one before. */
const RISE = 1e-6;

/** Turns lists of shapes into strata. A shape that keeps its identity and its place is not painted again. */
export class ShapeStrata {
  private lists: readonly (readonly Shape[])[] = [];
  private readonly strata: Stratum[][] = [];

  constructor(private readonly lowest: number) {}

  update(lists: readonly (readonly Shape[])[]): StrataChange {
    const change: StrataChange = { removed: [], added: [] };
    for (let list = 0; list < Math.max(lists.length, this.lists.length); list++) {
      if (lists[list] === this.lists[list]) continue;
      const before = this.strata[list] ?? [];
      const after = (lists[list] ?? []).map((shape, index): Stratum => {
        if (before[index]?.shapes[0] === shape) return before[index];
        const stratum = { order: this.lowest + list + index * RISE, shapes: [shape] };
        change.added.push(stratum);
        return stratum;
      });
      for (const [index, stratum] of before.entries()) if (stratum !== after[index]) change.removed.push(stratum);
      this.strata[list] = after;
    }
    this.lists = lists;
    return change;
  }
}
