import { boxesMeet, type Box } from './box';
import { clamp } from './vector';

/** Cells along each side. The outermost reach to infinity. */
const CELLS = 128;

/** Things filed by their boxes, so that finding those in an area costs the same however many there are. */
export class BoxIndex<Item> {
  private readonly cells = new Map<number, Set<Item>>();

  constructor(
    private readonly cellSize: number,
    private readonly boxOf: (item: Item) => Box,
    items: Iterable<Item> = [],
  ) {
    for (const item of items) this.add(item);
  }

  add(item: Item): void {
    for (const key of this.keysOf(this.boxOf(item))) this.cells.set(key, (this.cells.get(key) ?? new Set()).add(item));
  }

  remove(item: Item): void {
    for (const key of this.keysOf(this.boxOf(item))) this.cells.get(key)?.delete(item);
  }

  meeting(box: Box): Item[] {
    const found = new Set<Item>();
    for (const key of this.keysOf(box)) {
      for (const item of this.cells.get(key) ?? []) if (boxesMeet(this.boxOf(item), box)) found.add(item);
    }
    return [...found];
  }

  private *keysOf({ minX, minY, maxX, maxY }: Box): Generator<number> {
    const cell = (value: number): number => clamp(Math.floor(value / this.cellSize), 0, CELLS - 1);
    for (let column = cell(minX); column <= cell(maxX); column++) {
      for (let row = cell(minY); row <= cell(maxY); row++) yield column * CELLS + row;
    }
  }
}
