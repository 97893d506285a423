import type { Grid } from './grid';
import { ENTRY, isNearLine } from './packedCells';
import type { Prism } from './prism';
import { NOISE, TOUCH, type Point3 } from './vector';

/** A line this near a prism grazes it, which closes any seam between two pieces that touch. */
export const GRAZE = TOUCH / 2 + NOISE;
const MISS = Infinity;

/**
 * The share of the way at which a line first enters or grazes a prism, or Infinity.
 * An end may rest on the prism: only what lies between the ends counts.
 */
export function lineEntry(prism: Prism, from: Point3, to: Point3): number {
  const { planes, bottom, top } = prism;
  return clip(planes, 0, planes.length, bottom, top, from, to, planes.length === 0 ? prism : null);
}

/** The work of `lineEntry`, on the half-planes that a list holds from `first` up to `last`. */
function clip(
  planes: readonly number[],
  first: number,
  last: number,
  bottom: number,
  top: number,
  from: Point3,
  to: Point3,
  cylinder: Prism | null,
): number {
  let enter = 0;
  let leave = 1;
  // The top and the bottom come last, as two more faces.
  for (let p = first; p < last + 6; p += 3) {
    let start: number;
    let end: number;
    if (p < last) {
      start = planes[p]! * from[0] + planes[p + 1]! * from[1] - planes[p + 2]!;
      end = planes[p]! * to[0] + planes[p + 1]! * to[1] - planes[p + 2]!;
    } else {
      start = p === last ? from[2] - top : bottom - from[2];
      end = p === last ? to[2] - top : bottom - to[2];
    }
    if (start <= GRAZE && end <= GRAZE) continue;
    // One end is clear of this face, and the other is too, or rests on it.
    if (start >= -TOUCH && end >= -TOUCH) return MISS;
    const crossing = (start - GRAZE) / (start - end);
    if (start > GRAZE) enter = crossing > enter ? crossing : enter;
    else leave = crossing < leave ? crossing : leave;
    if (enter > leave) return MISS;
  }
  return cylinder ? cylinderEntry(cylinder, from, to, enter, leave) : enter;
}

/** The same for a cylinder, given the shares of the way between which the line is at its heights. */
function cylinderEntry({ xy, radius }: Prism, from: Point3, to: Point3, enter: number, leave: number): number {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const ox = from[0] - xy[0]!;
  const oy = from[1] - xy[1]!;
  const run = dx * dx + dy * dy;
  const outside = ox * ox + oy * oy - (radius + GRAZE) ** 2;
  if (run === 0) return outside > 0 ? MISS : enter;
  const approach = ox * dx + oy * dy;
  const discriminant = approach * approach - run * outside;
  if (discriminant < 0) return MISS;
  const rests = (px: number, py: number): boolean => px * px + py * py >= (radius - TOUCH) ** 2;
  if ((approach > 0 && rests(ox, oy)) || (approach + run < 0 && rests(ox + dx, oy + dy))) return MISS;
  enter = Math.max(enter, (-approach - Math.sqrt(discriminant)) / run);
  return enter <= Math.min(leave, (-approach + Math.sqrt(discriminant)) / run) ? enter : MISS;
}

/**
 * Walks the cells under a line, and gives the share of the way at which a prism blocks it, or Infinity.
 * Any prism will do, unless `nearest` is there to receive the first.
 */
function scan(
  grid: Grid,
  from: Point3,
  to: Point3,
  layers: number,
  skipA: string,
  skipB: string,
  nearest: { prism: Prism | null } | null,
): number {
  const { cells, tops, columns, cellSize, packed } = grid;
  const { numbers, ends } = packed;
  const x = from[0];
  const y = from[1];
  const z = from[2];
  const dx = to[0] - x;
  const dy = to[1] - y;
  const rise = Math.max(0, to[2] - z);
  const fall = Math.min(0, to[2] - z);
  const column = grid.column(x);
  const row = grid.row(y);
  let columnsLeft = Math.abs(grid.column(to[0]) - column);
  let rowsLeft = Math.abs(grid.row(to[1]) - row);
  // The shares of the way at which the line next changes column and row, and those between such changes.
  let nextX = columnsLeft === 0 ? MISS : ((dx > 0 ? column + 1 : column) * cellSize - x) / dx;
  let nextY = rowsLeft === 0 ? MISS : ((dy > 0 ? row + 1 : row) * cellSize - y) / dy;
  const everyX = cellSize / Math.abs(dx);
  const everyY = cellSize / Math.abs(dy);
  const columnStep = dx > 0 ? 1 : -1;
  const rowStep = dy > 0 ? columns : -columns;
  let best = MISS;
  for (let index = row * columns + column, entered = 0; ;) {
    const isLast = columnsLeft + rowsLeft === 0;
    const left = isLast ? 1 : nextX < nextY ? nextX : nextY;
    const lowest = z + rise * entered + fall * left - GRAZE;
    if (lowest <= tops[index]!) {
      const highest = z + rise * left + fall * entered + GRAZE;
      const first = packed.start(index);
      for (let i = 0, entry = first, end = ends[index]!; entry < end; i++, entry += ENTRY.size) {
        const bottom = numbers[entry + ENTRY.bottom]!;
        const top = numbers[entry + ENTRY.top]!;
        // One branch for all three: each alone is a toss of a coin, which the processor cannot foresee.
        const isInTheWay = +(top >= lowest) & +(bottom <= highest) & +isNearLine(numbers, entry, x, y, dx, dy, 0);
        if (!isInTheWay || !(numbers[entry + ENTRY.layer]! & layers)) continue;
        const planes = numbers[entry + ENTRY.planes]! | 0;
        const count = numbers[planes]! | 0;
        const share =
          count === 0
            ? lineEntry(cells[index]![i]!, from, to)
            : clip(numbers, planes + 1, planes + 1 + count, bottom, top, from, to, null);
        if (share >= best) continue;
        // Spares fetching the prism.
        if (!nearest && skipA === '' && skipB === '') return share;
        const prism = cells[index]![i]!;
        if (prism.id === skipA || prism.id === skipB) continue;
        if (!nearest) return share;
        nearest.prism = prism;
        best = share;
      }
    }
    if (isLast || best <= left) break;
    if (nextX < nextY) {
      index += columnStep;
      nextX = --columnsLeft === 0 ? MISS : nextX + everyX;
    } else {
      index += rowStep;
      nextY = --rowsLeft === 0 ? MISS : nextY + everyY;
    }
    entered = left;
  }
  return best;
}

/** Whether any prism of some layers blocks a line. The prisms of up to two ids may be left out. */
export const isBlocked = (grid: Grid, from: Point3, to: Point3, layers: number, skipA = '', skipB = ''): boolean =>
  scan(grid, from, to, layers, skipA, skipB, null) !== MISS;

export interface Hit {
  prism: Prism;
  at: Point3;
  /** How far along the line, from 0 to 1. */
  share: number;
}

/** The first prism that blocks a line, and where. */
export function firstHit(grid: Grid, from: Point3, to: Point3, layers: number, skipA = '', skipB = ''): Hit | null {
  const nearest: { prism: Prism | null } = { prism: null };
  const share = scan(grid, from, to, layers, skipA, skipB, nearest);
  const { prism } = nearest;
  if (!prism) return null;
  const along = (axis: 0 | 1 | 2): number => from[axis] + (to[axis] - from[axis]) * share;
  return { prism, at: [along(0), along(1), along(2)], share };
}
