import { boxesMeet, type Box } from './box';
import { signedDistance } from './distance';
import { ENTRY, FILING_MARGIN, isFarFrom, isNearLine, PackedCells } from './packedCells';
import { passageOf, type Leg, type Passage } from './passage';
import type { Prism } from './prism';

const SMALLEST_CELL = 6;
const MOST_CELLS_A_SIDE = 200;

const cellAt = (cells: number, count: number): number => (cells >= count ? count - 1 : cells > 0 ? cells | 0 : 0);

let queries = 0;
/** A fresh mark for `Prism.seen`. It is global, as one prism may be in several grids. */
const nextQuery = (): number => ++queries;

/**
 * A uniform grid of prisms. Unlike a tree, it takes an edit at the cost of the cells touched.
 * The outermost cells reach to infinity, so whatever lies off the table is still found.
 */
export class Grid {
  readonly cellSize: number;
  readonly columns: number;
  readonly rows: number;
  readonly cells: Prism[][];
  readonly packed: PackedCells;
  /** The highest top in each cell. */
  readonly tops: Float64Array;

  constructor(
    private readonly width: number,
    private readonly depth: number,
  ) {
    this.cellSize = Math.max(SMALLEST_CELL, Math.max(width, depth) / MOST_CELLS_A_SIDE);
    this.columns = Math.ceil(width / this.cellSize);
    this.rows = Math.ceil(depth / this.cellSize);
    this.cells = Array.from({ length: this.columns * this.rows }, () => []);
    this.packed = new PackedCells(this.cells);
    this.tops = new Float64Array(this.cells.length).fill(-Infinity);
  }

  /** A grid of the same prisms that is edited apart from this one. */
  copy(): Grid {
    const copy = new Grid(this.width, this.depth);
    this.cells.forEach((cell, index) => (copy.cells[index] = cell.slice()));
    copy.tops.set(this.tops);
    return copy;
  }

  column(x: number): number {
    return cellAt(x / this.cellSize, this.columns);
  }

  row(y: number): number {
    return cellAt(y / this.cellSize, this.rows);
  }

  add(prism: Prism): void {
    const indices = this.cellsOf(prism);
    for (const index of indices) {
      this.cells[index]!.push(prism);
      this.tops[index] = Math.max(this.tops[index]!, prism.top);
    }
    this.packed.forget(prism, indices);
  }

  remove(prism: Prism): void {
    const indices = this.cellsOf(prism);
    for (const index of indices) {
      const rest = this.cells[index]!.filter((other) => other !== prism);
      this.cells[index] = rest;
      this.tops[index] = rest.reduce((top, other) => Math.max(top, other.top), -Infinity);
    }
    this.packed.forget(prism, indices);
  }

  /** The prisms of some layers whose boxes come within `slack` of a box. */
  within(box: Box, layers: number, slack = 0): Prism[] {
    const found: Prism[] = [];
    const { packed } = this;
    const { numbers } = packed;
    const query = nextQuery();
    const x = (box.minX + box.maxX) / 2;
    const y = (box.minY + box.maxY) / 2;
    const reach = Math.max(box.maxX - x, box.maxY - y) + slack;
    const left = this.column(box.minX - slack);
    const right = this.column(box.maxX + slack);
    for (let row = this.row(box.minY - slack), last = this.row(box.maxY + slack); row <= last; row++) {
      for (let column = left; column <= right; column++) {
        const index = row * this.columns + column;
        for (let i = 0, entry = packed.start(index); entry < packed.ends[index]!; i++, entry += ENTRY.size) {
          if (!(numbers[entry + ENTRY.layer]! & layers) || isFarFrom(numbers, entry, x, y, reach)) continue;
          const prism = this.cells[index]![i]!;
          if (prism.seen === query) continue;
          prism.seen = query;
          if (boxesMeet(prism, box, slack)) found.push(prism);
        }
      }
    }
    return found;
  }

  /** Every prism of some layers that a travelling disc overlaps on the map, in the order met. */
  passages(leg: Leg, radius: number, layers: number): Passage[] {
    const found: Passage[] = [];
    const { packed } = this;
    const { numbers } = packed;
    const query = nextQuery();
    const { x, y, dx, dy, length } = leg;
    const endY = y + dy * length;
    const last = this.row(Math.max(y, endY) + radius);
    for (let row = this.row(Math.min(y, endY) - radius); row <= last; row++) {
      let from = 0;
      let to = length;
      if (dy !== 0) {
        const upper = row === 0 ? -Infinity : row * this.cellSize - radius;
        const lower = row === this.rows - 1 ? Infinity : (row + 1) * this.cellSize + radius;
        from = Math.max(0, ((dy > 0 ? upper : lower) - y) / dy);
        to = Math.min(length, ((dy > 0 ? lower : upper) - y) / dy);
      }
      const right = this.column(x + dx * (dx > 0 ? to : from) + radius);
      for (let column = this.column(x + dx * (dx > 0 ? from : to) - radius); column <= right; column++) {
        const index = row * this.columns + column;
        for (let i = 0, entry = packed.start(index); entry < packed.ends[index]!; i++, entry += ENTRY.size) {
          if (!(numbers[entry + ENTRY.layer]! & layers) || !isNearLine(numbers, entry, x, y, dx, dy, radius)) continue;
          const prism = this.cells[index]![i]!;
          if (prism.seen === query) continue;
          prism.seen = query;
          const passage = passageOf(prism, leg, radius);
          if (!passage) continue;
          let place = found.push(passage) - 1;
          for (; place > 0 && found[place - 1]!.enter > passage.enter; place--) found[place] = found[place - 1]!;
          found[place] = passage;
        }
      }
    }
    return found;
  }

  private cellsOf(prism: Prism): number[] {
    const indices: number[] = [];
    const size = this.cellSize;
    const [left, right] = [this.column(prism.minX - FILING_MARGIN), this.column(prism.maxX + FILING_MARGIN)];
    for (let row = this.row(prism.minY - FILING_MARGIN); row <= this.row(prism.maxY + FILING_MARGIN); row++) {
      for (let column = left; column <= right; column++) {
        const outermost = row === 0 || column === 0 || row === this.rows - 1 || column === this.columns - 1;
        const x = (column + 0.5) * size;
        const y = (row + 0.5) * size;
        // A long slanting wall misses most cells of its box.
        if (outermost || signedDistance(prism, x, y) <= size * Math.SQRT1_2 + FILING_MARGIN) {
          indices.push(row * this.columns + column);
        }
      }
    }
    return indices;
  }
}
