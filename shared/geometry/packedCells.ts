import type { Prism } from './prism';
import { TOUCH } from './vector';

/** Prisms are filed this far past their edges, so that a line that only grazes one still finds it. */
export const FILING_MARGIN = 2 * TOUCH;

/**
 * The offsets of the numbers that stand for one prism in one cell. Its box is a centre and half a size.
 * `planes` is where a count stands, followed by that many numbers of `Prism.planes`.
 */
export const ENTRY = {
  layer: 0,
  bottom: 1,
  top: 2,
  x: 3,
  y: 4,
  halfWidth: 5,
  halfDepth: 6,
  planes: 7,
  size: 8,
} as const;

const UNPACKED = -1;
/** The numbers are thrown away once edits have left this many of them stale, and half of them all. */
const MOST_STALE = 10_000;

/**
 * The cells of a grid as one list of plain numbers. On a large table, fetching a prism from memory costs more than
 * testing it, so queries rule most out from here. A cell is packed when first asked for, and again after an edit.
 */
export class PackedCells {
  readonly numbers: number[] = [];
  /** Where each cell's entries end, once `start` has been asked. They are in the order of its prisms. */
  readonly ends: Int32Array;
  private readonly starts: Int32Array;
  private readonly planes = new Map<Prism, number>();
  private stale = 0;

  constructor(private readonly cells: readonly (readonly Prism[])[]) {
    this.starts = new Int32Array(cells.length).fill(UNPACKED);
    this.ends = new Int32Array(cells.length);
  }

  start(cell: number): number {
    if (this.starts[cell] === UNPACKED) this.pack(cell);
    return this.starts[cell]!;
  }

  /** Takes note that a prism has joined or left some cells. */
  forget(prism: Prism, cells: readonly number[]): void {
    if (this.planes.delete(prism)) this.stale += 1 + prism.planes.length;
    for (const cell of cells) {
      if (this.starts[cell] !== UNPACKED) this.stale += this.ends[cell]! - this.starts[cell]!;
      this.starts[cell] = UNPACKED;
    }
    if (this.stale < MOST_STALE || 2 * this.stale < this.numbers.length) return;
    this.numbers.length = this.stale = 0;
    this.starts.fill(UNPACKED);
    this.planes.clear();
  }

  private pack(cell: number): void {
    const { numbers, planes } = this;
    const prisms = this.cells[cell]!;
    for (const prism of prisms) {
      if (planes.has(prism)) continue;
      planes.set(prism, numbers.length);
      numbers.push(prism.planes.length);
      for (const number of prism.planes) numbers.push(number);
    }
    this.starts[cell] = numbers.length;
    for (const prism of prisms) {
      const { layer, bottom, top, minX, minY, maxX, maxY } = prism;
      numbers.push(layer, bottom, top, (minX + maxX) / 2, (minY + maxY) / 2);
      numbers.push((maxX - minX) / 2 + FILING_MARGIN, (maxY - minY) / 2 + FILING_MARGIN, planes.get(prism)!);
    }
    this.ends[cell] = numbers.length;
  }
}

/** Whether an entry's box comes within `slack` of an endless line; `slack` is in units of (dx, dy)'s length. */
export const isNearLine = (
  numbers: readonly number[],
  entry: number,
  x: number,
  y: number,
  dx: number,
  dy: number,
  slack: number,
): boolean =>
  Math.abs((numbers[entry + ENTRY.x]! - x) * dy - (numbers[entry + ENTRY.y]! - y) * dx) <=
  numbers[entry + ENTRY.halfWidth]! * Math.abs(dy) + numbers[entry + ENTRY.halfDepth]! * Math.abs(dx) + slack;

/** Whether an entry's box is more than `slack` from a point, across or down. Never so for NaN, an endless box's centre. */
export const isFarFrom = (numbers: readonly number[], entry: number, x: number, y: number, slack: number): boolean =>
  Math.abs(numbers[entry + ENTRY.x]! - x) > numbers[entry + ENTRY.halfWidth]! + slack ||
  Math.abs(numbers[entry + ENTRY.y]! - y) > numbers[entry + ENTRY.halfDepth]! + slack;
