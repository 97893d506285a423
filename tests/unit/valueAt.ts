import { sameHeight } from '@shared/table/world';

/** The value of some rasters at a point of the floor at some height. */
export function valueAt(rasters, [x, y], level) {
  for (const { at, cell, columns, rows, values, elevation } of rasters) {
    const [column, row] = [Math.floor((x - at[0]) / cell), Math.floor((y - at[1]) / cell)];
    const isOn = sameHeight(elevation, level) && column >= 0 && row >= 0 && column < columns && row < rows;
    if (isOn && values[row * columns + column]) return values[row * columns + column];
  }
  return 0;
}
