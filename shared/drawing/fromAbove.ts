import type { CellGrid } from './cells';
import { TOUCH } from '../geometry/vector';
import type { Raster } from '../paths/overlays/raster';

export type OverlayGrid = CellGrid & { values: Uint8Array };

const MOST_CELLS = 250_000;

/** Lays the surfaces' patches on one grid. Each cell shows the highest that has a value there and is not above `upTo`. */
export function fromAbove(
  patches: readonly Raster[],
  table: { width: number; depth: number },
  upTo = Infinity,
): OverlayGrid {
  const finest = patches.reduce((least, patch) => Math.min(least, patch.cell), table.width);
  const cell = Math.max(finest, Math.sqrt((table.width * table.depth) / MOST_CELLS));
  const [columns, rows] = [Math.ceil(table.width / cell), Math.ceil(table.depth / cell)];
  const values = new Uint8Array(columns * rows);
  /** The grid's first cell whose centre is at or past a coordinate. */
  const firstFrom = (place: number, count: number): number =>
    Math.min(count, Math.max(0, Math.ceil(place / cell - 0.5)));
  for (const patch of patches.toSorted((a, b) => a.elevation - b.elevation)) {
    if (patch.elevation > upTo + TOUCH) break;
    const [left, top] = patch.at;
    const [right, bottom] = [
      firstFrom(left + patch.columns * patch.cell, columns),
      firstFrom(top + patch.rows * patch.cell, rows),
    ];
    for (let row = firstFrom(top, rows); row < bottom; row++) {
      const start = Math.floor(((row + 0.5) * cell - top) / patch.cell) * patch.columns;
      for (let column = firstFrom(left, columns); column < right; column++) {
        const value = patch.values[start + Math.floor(((column + 0.5) * cell - left) / patch.cell)];
        if (value) values[row * columns + column] = value;
      }
    }
  }
  return { at: [0, 0], cell, columns, rows, values };
}
