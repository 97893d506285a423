import { nextQuery, type Grid } from './grid';
import type { Prism } from './prism';
import { NOISE, TOUCH, type Point3 } from './vector';

/** A line this near a prism grazes it, which closes any seam between two pieces that touch. */
export const GRAZE = TOUCH / 2 + NOISE;
const MISS = Infinity;

/** Whether an end of a line rests on a face, and the line leads away from it. The arguments are the ends' heights over that face. */
const leavesFace = (start: number, end: number): boolean =>
  start < end ? start >= -TOUCH && start <= GRAZE && end > GRAZE : end >= -TOUCH && end <= GRAZE && start > GRAZE;

/**
 * The share of the way at which a line first enters or grazes a prism, or Infinity.
 * An end may rest on the prism: only what lies between the ends counts.
 */
export function lineEntry(prism: Prism, x: number, y: number, z: number, dx: number, dy: number, dz: number): number {
  const { planes, radius } = prism;
  let enter = 0;
  let leave = 1;
  // The top and the bottom come first, as two more faces.
  for (let p = -6; p < planes.length; p += 3) {
    const start =
      p >= 0 ? planes[p]! * x + planes[p + 1]! * y - planes[p + 2]! : p === -6 ? z - prism.top : prism.bottom - z;
    const end = start + (p >= 0 ? planes[p]! * dx + planes[p + 1]! * dy : p === -6 ? dz : -dz);
    if (start > GRAZE) {
      if (end >= -TOUCH && (end > GRAZE || leavesFace(start, end))) return MISS;
      enter = Math.max(enter, (start - GRAZE) / (start - end));
    } else if (end > GRAZE) {
      if (leavesFace(start, end)) return MISS;
      leave = Math.min(leave, (start - GRAZE) / (start - end));
    }
    if (enter > leave) return MISS;
  }
  if (radius === 0) return enter;

  const ox = x - prism.xy[0]!;
  const oy = y - prism.xy[1]!;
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

/** Where `scan` leaves the share of the way at its hit, to spare the hot path an allocation. */
let hitShare = MISS;

function scan(
  grid: Grid,
  from: Point3,
  to: Point3,
  layers: number,
  skipA: string,
  skipB: string,
  nearest: boolean,
): Prism | null {
  const { cells, tops, columns, cellSize } = grid;
  const x = from[0];
  const y = from[1];
  const z = from[2];
  const dx = to[0] - x;
  const dy = to[1] - y;
  const dz = to[2] - z;
  let column = grid.column(x);
  let row = grid.row(y);
  const lastColumn = grid.column(to[0]);
  const lastRow = grid.row(to[1]);
  const query = nextQuery();
  let hit: Prism | null = null;
  let best = MISS;
  for (let entered = 0; ;) {
    const nextX = column === lastColumn ? MISS : ((dx > 0 ? column + 1 : column) * cellSize - x) / dx;
    const nextY = row === lastRow ? MISS : ((dy > 0 ? row + 1 : row) * cellSize - y) / dy;
    const left = Math.min(nextX, nextY, 1);
    const lowest = z + dz * (dz > 0 ? entered : left) - GRAZE;
    const index = row * columns + column;
    if (lowest <= tops[index]!) {
      const cell = cells[index]!;
      for (let i = 0; i < cell.length; i++) {
        const prism = cell[i]!;
        if (prism.top < lowest || prism.seen === query || !(prism.layer & layers)) continue;
        prism.seen = query;
        const share = lineEntry(prism, x, y, z, dx, dy, dz);
        if (share >= best || prism.id === skipA || prism.id === skipB) continue;
        if (!nearest) return prism;
        hit = prism;
        best = share;
      }
    }
    if (best <= left || (nextX === MISS && nextY === MISS)) break;
    if (nextX < nextY) column += dx > 0 ? 1 : -1;
    else row += dy > 0 ? 1 : -1;
    entered = left;
  }
  hitShare = best;
  return hit;
}

/** Whether any prism of some layers blocks a line. The prisms of up to two ids may be left out. */
export const isBlocked = (grid: Grid, from: Point3, to: Point3, layers: number, skipA = '', skipB = ''): boolean =>
  scan(grid, from, to, layers, skipA, skipB, false) !== null;

export interface Hit {
  prism: Prism;
  at: Point3;
  /** How far along the line, from 0 to 1. */
  share: number;
}

/** The first prism that blocks a line, and where. */
export function firstHit(grid: Grid, from: Point3, to: Point3, layers: number, skipA = '', skipB = ''): Hit | null {
  const prism = scan(grid, from, to, layers, skipA, skipB, true);
  if (!prism) return null;
  const along = (axis: 0 | 1 | 2): number => from[axis] + (to[axis] - from[axis]) * hitShare;
  return { prism, at: [along(0), along(1), along(2)], share: hitShare };
}
