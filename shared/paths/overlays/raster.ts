import { commonBox, type Box } from '../../geometry/box';
import { signedDistance } from '../../geometry/distance';
import type { Prism } from '../../geometry/prism';
import { TOUCH, type Point } from '../../geometry/vector';
import { SOLIDS } from '../../table/figure';
import { surfacesOf, tableSurface, type Surface } from '../../table/surfaces';
import type { World } from '../../table/world';

/** One surface, cut into square cells. A cell's value is the ruling at its centre; 0 is nothing to show. */
export interface Raster {
  /** The top left corner. */
  readonly at: Point;
  readonly cell: number;
  readonly columns: number;
  readonly rows: number;
  readonly values: Uint8Array;
  readonly elevation: number;
}

/** Long work that yields often, so that a worker can drop it. */
export type Work<T> = Generator<undefined, T>;

export function finish<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

const MOST_CELLS = 60_000;
const FINEST_CELL = 0.5;

/** The finest cell, in whole half centimetres, that keeps an overlay quick to work out. */
export function cellFor({ minX, minY, maxX, maxY }: Box): number {
  return Math.max(1, Math.ceil(Math.sqrt(((maxX - minX) * (maxY - minY)) / MOST_CELLS) / FINEST_CELL)) * FINEST_CELL;
}

/** An empty raster over a box. Cells are counted from the table's corner, so all rasters line up. */
export function blankRaster(box: Box, cell: number, elevation: number): Raster {
  const [left, top] = [Math.floor(box.minX / cell), Math.floor(box.minY / cell)];
  const columns = Math.max(0, Math.ceil(box.maxX / cell) - left);
  const rows = Math.max(0, Math.ceil(box.maxY / cell) - top);
  return { at: [left * cell, top * cell], cell, columns, rows, values: new Uint8Array(columns * rows), elevation };
}

export const centreOf = ({ at, cell, columns }: Raster, index: number): Point => [
  at[0] + ((index % columns) + 0.5) * cell,
  at[1] + (Math.floor(index / columns) + 0.5) * cell,
];

/** The cells of a raster whose centres lie on a surface and within a window, a row at a time. */
export function* cellsOn(raster: Raster, { box, prisms }: Surface, window: Box = box): Generator<number[]> {
  const { at, cell, columns, rows } = raster;
  const done = new Set<number>();
  for (const piece of prisms.length > 0 ? prisms : [box]) {
    const part = commonBox(piece, window);
    const [left, right] = [
      Math.max(0, Math.ceil((part.minX - at[0]) / cell - 0.5)),
      Math.min(columns - 1, (part.maxX - at[0]) / cell - 0.5),
    ];
    const bottom = Math.min(rows - 1, (part.maxY - at[1]) / cell - 0.5);
    for (let row = Math.max(0, Math.ceil((part.minY - at[1]) / cell - 0.5)); row <= bottom; row++) {
      const indices: number[] = [];
      for (let column = left; column <= right; column++) {
        const index = row * columns + column;
        if (prisms.length > 0) {
          if (done.has(index) || signedDistance(piece as Prism, ...centreOf(raster, index)) > TOUCH / 2) continue;
          done.add(index);
        }
        indices.push(index);
      }
      if (indices.length > 0) yield indices;
    }
  }
}

/** Works out a value for every cell of every surface within a window. */
export function* paintSurfaces(world: World, window: Box, judge: (at: Point, level: number) => number): Work<Raster[]> {
  const table = tableSurface(world);
  const area = commonBox(window, table.box);
  const cell = cellFor(area);
  const rasters: Raster[] = [];
  for (const surface of [table, ...surfacesOf(world, world.grid.within(area, SOLIDS), area)]) {
    const raster = blankRaster(commonBox(surface.box, area), cell, surface.level);
    for (const row of cellsOn(raster, surface, area)) {
      for (const index of row) raster.values[index] = judge(centreOf(raster, index), surface.level);
      yield;
    }
    if (raster.values.some(Boolean)) rasters.push(raster);
  }
  return rasters.sort((a, b) => a.elevation - b.elevation);
}
