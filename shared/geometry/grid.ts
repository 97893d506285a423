import { boxCentre, boxesMeet, type Box } from './box';
import { signedDistance } from './distance';
import { passageOf, type Leg, type Passage } from './passage';
import type { Prism } from './prism';
import { TOUCH } from './vector';

const SMALLEST_CELL = 6;
const MOST_CELLS_A_SIDE = 200;
/** Prisms are filed this far past their edges, so that a line that only grazes one still finds it. */
const FILING_MARGIN = 2 * TOUCH;

let queries = 0;
/** A fresh mark for `Prism.seen`. It is global, as one prism may be in several grids. */
export const nextQuery = (): number => ++queries;

/**
 * A uniform grid of prisms. Unlike a tree, it takes an edit at the cost of the cells touched.
 * The outermost cells reach to infinity, so whatever lies off the table is still found.
 */
export class Grid {
  readonly cellSize: number;
  readonly columns: number;
  readonly rows: number;
  readonly cells: Prism[][];
  /** The highest top in each cell. */
  readonly tops: Float64Array;

  constructor(width: number, depth: number) {
    this.cellSize = Math.max(SMALLEST_CELL, Math.max(width, depth) / MOST_CELLS_A_SIDE);
    this.columns = Math.ceil(width / this.cellSize);
    this.rows = Math.ceil(depth / this.cellSize);
    this.cells = Array.from({ length: this.columns * this.rows }, () => []);
    this.tops = new Float64Array(this.cells.length).fill(-Infinity);
  }

  column(x: number): number {
    return Math.max(0, Math.min(this.columns - 1, Math.floor(x / this.cellSize))) | 0;
  }

  row(y: number): number {
    return Math.max(0, Math.min(this.rows - 1, Math.floor(y / this.cellSize))) | 0;
  }

  add(prism: Prism): void {
    for (const index of this.cellsOf(prism)) {
      this.cells[index]!.push(prism);
      this.tops[index] = Math.max(this.tops[index]!, prism.top);
    }
  }

  remove(prism: Prism): void {
    for (const index of this.cellsOf(prism)) {
      const rest = this.cells[index]!.filter((other) => other !== prism);
      this.cells[index] = rest;
      this.tops[index] = rest.reduce((top, other) => Math.max(top, other.top), -Infinity);
    }
  }

  /** The prisms of some layers whose boxes come within `slack` of a box. */
  within(box: Box, layers: number, slack = 0): Prism[] {
    const found: Prism[] = [];
    const query = nextQuery();
    const [left, right] = [this.column(box.minX - slack), this.column(box.maxX + slack)];
    for (let row = this.row(box.minY - slack), last = this.row(box.maxY + slack); row <= last; row++) {
      for (let column = left; column <= right; column++) {
        for (const prism of this.cells[row * this.columns + column]!) {
          if (prism.seen === query) continue;
          prism.seen = query;
          if (prism.layer & layers && boxesMeet(prism, box, slack)) found.push(prism);
        }
      }
    }
    return found;
  }

  /** Every prism of some layers that a travelling disc overlaps on the map, in the order met. */
  passages(leg: Leg, radius: number, layers: number): Passage[] {
    const found: Passage[] = [];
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
        for (const prism of this.cells[row * this.columns + column]!) {
          if (prism.seen === query) continue;
          prism.seen = query;
          const passage = prism.layer & layers ? passageOf(prism, leg, radius) : null;
          if (!passage) continue;
          let index = found.push(passage) - 1;
          for (; index > 0 && found[index - 1]!.enter > passage.enter; index--) found[index] = found[index - 1]!;
          found[index] = passage;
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
        const [x, y] = boxCentre({
          minX: column * size,
          minY: row * size,
          maxX: (column + 1) * size,
          maxY: (row + 1) * size,
        });
        // A long slanting wall misses most cells of its box.
        if (outermost || signedDistance(prism, x, y) <= size * Math.SQRT1_2 + FILING_MARGIN) {
          indices.push(row * this.columns + column);
        }
      }
    }
    return indices;
  }
}
