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

/** A grid as one shape for each paint. Cells whose value has no paint stay clear. */
export function drawCells(
  { at, cell, columns, rows, values }: CellGrid,
  paints: readonly (Paint | undefined)[],
): Shape[] {
  const rings = paints.map((): Point[][] => []);
  const corner = (column: number, row: number): Point => [at[0] + column * cell, at[1] + row * cell];
  // A run that repeats the one above it only makes that rectangle taller.
  let above = new Map<string, Point[]>();
  for (let row = 0; row < rows; row++) {
    const runs = new Map<string, Point[]>();
    for (let start = 0, end = 1; start < columns; start = end++) {
      const value = values[row * columns + start]!;
      while (end < columns && values[row * columns + end] === value) end++;
      if (!paints[value]) continue;
      const key = `${start} ${end} ${value}`;
      const ring = above.get(key) ?? rectangle(corner(start, row), corner(end, row));
      if (!above.has(key)) rings[value]!.push(ring);
      ring.splice(2, 2, corner(end, row + 1), corner(start, row + 1));
      runs.set(key, ring);
    }
    above = runs;
  }
  return paints.flatMap((paint, value) =>
    paint && rings[value]!.length ? [polygons(rings[value]!, { ...paint, crisp: true })] : [],
  );
}
