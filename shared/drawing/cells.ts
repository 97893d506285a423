import type { Point } from '../geometry/vector';
import { polygons, rectangle, type Paint, type Shape } from './shapes';

/** Square cells in rows, each holding the index of its paint. */
export interface CellGrid {
  /** The top left corner. */
  at: Point;
  /** A cell's side in cm. */
  cell: number;
  columns: number;
  rows: number;
  values: ArrayLike<number>;
}

type Paints = readonly (Paint | undefined)[];

/** Cells along each side of a block that is drawn, and drawn again, as one. */
const BLOCK = 24;

/** The rectangles of each value in the block whose first cell is given. */
function blockRings(
  { at, cell, columns, rows, values }: CellGrid,
  left: number,
  top: number,
  paints: Paints,
): Point[][][] {
  const rings = paints.map((): Point[][] => []);
  const corner = (column: number, row: number): Point => [at[0] + column * cell, at[1] + row * cell];
  const right = Math.min(columns, left + BLOCK);
  // A run that repeats the one above it only makes that rectangle taller.
  let above = new Map<number, Point[]>();
  for (let row = top; row < Math.min(rows, top + BLOCK); row++) {
    const runs = new Map<number, Point[]>();
    for (let start = left, end = left + 1; start < right; start = end++) {
      const value = values[row * columns + start]!;
      while (end < right && values[row * columns + end] === value) end++;
      if (!paints[value]) continue;
      const key = (value * BLOCK + start - left) * BLOCK + end - start - 1;
      const ring = above.get(key) ?? rectangle(corner(start, row), corner(end, row));
      if (!above.has(key)) rings[value]!.push(ring);
      ring.splice(2, 2, corner(end, row + 1), corner(start, row + 1));
      runs.set(key, ring);
    }
    above = runs;
  }
  return rings;
}

function isBlockSame({ columns, rows, values }: CellGrid, before: CellGrid, left: number, top: number): boolean {
  for (let row = top; row < Math.min(rows, top + BLOCK); row++) {
    const end = row * columns + Math.min(columns, left + BLOCK);
    for (let index = row * columns + left; index < end; index++)
      if (values[index] !== before.values[index]) return false;
  }
  return true;
}

const layoutOf = ({ at, cell, columns, rows }: CellGrid): string => [...at, cell, columns, rows].join();

/** A grid that changes, as shapes. Where its cells stay the same, so do the shapes, and the map does not paint them again. */
export class CellDrawing {
  private last?: { grid: CellGrid; style: string; blocks: Shape[][] };

  /** Cells whose value has no paint stay clear. The grid must not be changed afterwards. */
  update(grid: CellGrid, paints: Paints): Shape[] {
    const style = layoutOf(grid) + JSON.stringify(paints);
    const last = this.last?.style === style ? this.last : undefined;
    const blocks: Shape[][] = [];
    for (let top = 0; top < grid.rows; top += BLOCK) {
      for (let left = 0; left < grid.columns; left += BLOCK) {
        if (last && isBlockSame(grid, last.grid, left, top)) {
          blocks.push(last.blocks[blocks.length]!);
          continue;
        }
        // Empty shapes are kept, so that every other keeps its place in the list.
        const rings = blockRings(grid, left, top, paints);
        blocks.push(
          paints.flatMap((paint, value) => (paint ? [polygons(rings[value]!, { ...paint, crisp: true })] : [])),
        );
      }
    }
    this.last = { grid, style, blocks };
    return blocks.flat();
  }
}

/** A grid as shapes, once. */
export const drawCells = (grid: CellGrid, paints: Paints): Shape[] =>
  new CellDrawing().update(grid, paints).filter((shape) => shape.kind === 'polygon' && shape.rings.length > 0);
