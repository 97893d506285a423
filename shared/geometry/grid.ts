import { boxesMeet, type Box } from './box';
import { signedDistance } from './distance';
import { passageOf, type Leg, type Passage } from './passage';
import type { Prism } from './prism';
import { TOUCH } from './vector';

const SMALLEST_CELL = 6;
const MOST_CELLS_A_SIDE = 200;
/** Prisms are filed this far past their edges, so that a line that only grazes one still finds it. */
const FILING_MARGIN = 2 * TOUCH;

/**
 * Beside its prisms, a cell lists their bounds as plain numbers, at these offsets. Most prisms are ruled out
 * from that one stretch of memory, without a visit to the prism.
 */
export const BOUND = { layer: 0, bottom: 1, top: 2, x: 3, y: 4, halfWidth: 5, halfDepth: 6, size: 7 } as const;

const boundsOf = ({ layer, bottom, top, minX, minY, maxX, maxY }: Prism): number[] => [
  layer,
  bottom,
  top,
  (minX + maxX) / 2,
  (minY + maxY) / 2,
  (maxX - minX) / 2 + FILING_MARGIN,
  (maxY - minY) / 2 + FILING_MARGIN,
];

/** Whether the box at some offset of a cell's bounds comes within `slack` of an endless line, which is in units of (dx, dy). */
export const boundNearLine = (
  bounds: readonly number[],
  at: number,
  x: number,
  y: number,
  dx: number,
  dy: number,
  slack: number,
): boolean =>
  Math.abs((bounds[at + BOUND.x]! - x) * dy - (bounds[at + BOUND.y]! - y) * dx) <=
  bounds[at + BOUND.halfWidth]! * Math.abs(dy) + bounds[at + BOUND.halfDepth]! * Math.abs(dx) + slack;

/** Whether the box at some offset of a cell's bounds comes within `slack` of a point, along both axes. */
export const boundNearPoint = (bounds: readonly number[], at: number, x: number, y: number, slack: number): boolean =>
  // Put in the negative, so that the centre of an endless box, which is no number, is near everything.
  !(
    Math.abs(bounds[at + BOUND.x]! - x) > bounds[at + BOUND.halfWidth]! + slack ||
    Math.abs(bounds[at + BOUND.y]! - y) > bounds[at + BOUND.halfDepth]! + slack
  );

const cellAt = (cells: number, count: number): number => (cells >= count ? count - 1 : cells > 0 ? cells | 0 : 0);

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
  /** For each cell, `BOUND.size` numbers for each of its prisms. */
  readonly bounds: number[][];
  /** The highest top in each cell. */
  readonly tops: Float64Array;

  constructor(width: number, depth: number) {
    this.cellSize = Math.max(SMALLEST_CELL, Math.max(width, depth) / MOST_CELLS_A_SIDE);
    this.columns = Math.ceil(width / this.cellSize);
    this.rows = Math.ceil(depth / this.cellSize);
    this.cells = Array.from({ length: this.columns * this.rows }, () => []);
    this.bounds = this.cells.map(() => []);
    this.tops = new Float64Array(this.cells.length).fill(-Infinity);
  }

  column(x: number): number {
    return cellAt(x / this.cellSize, this.columns);
  }

  row(y: number): number {
    return cellAt(y / this.cellSize, this.rows);
  }

  add(prism: Prism): void {
    const bounds = boundsOf(prism);
    for (const index of this.cellsOf(prism)) {
      this.cells[index]!.push(prism);
      this.bounds[index]!.push(...bounds);
      this.tops[index] = Math.max(this.tops[index]!, prism.top);
    }
  }

  remove(prism: Prism): void {
    for (const index of this.cellsOf(prism)) {
      const cell = this.cells[index]!;
      const place = cell.indexOf(prism);
      cell.splice(place, 1);
      this.bounds[index]!.splice(place * BOUND.size, BOUND.size);
      this.tops[index] = cell.reduce((top, other) => Math.max(top, other.top), -Infinity);
    }
  }

  /** The prisms of some layers whose boxes come within `slack` of a box. */
  within(box: Box, layers: number, slack = 0): Prism[] {
    const found: Prism[] = [];
    const query = nextQuery();
    const x = (box.minX + box.maxX) / 2;
    const y = (box.minY + box.maxY) / 2;
    const reach = Math.max(box.maxX - x, box.maxY - y) + slack;
    const left = this.column(box.minX - slack);
    const right = this.column(box.maxX + slack);
    for (let row = this.row(box.minY - slack), last = this.row(box.maxY + slack); row <= last; row++) {
      for (let column = left; column <= right; column++) {
        const index = row * this.columns + column;
        const bounds = this.bounds[index]!;
        for (let i = 0, at = 0; at < bounds.length; i++, at += BOUND.size) {
          if (!(bounds[at + BOUND.layer]! & layers) || !boundNearPoint(bounds, at, x, y, reach)) continue;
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
        const bounds = this.bounds[index]!;
        for (let i = 0, at = 0; at < bounds.length; i++, at += BOUND.size) {
          if (!(bounds[at + BOUND.layer]! & layers) || !boundNearLine(bounds, at, x, y, dx, dy, radius)) continue;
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
