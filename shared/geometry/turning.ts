import { signedDistance } from './distance';
import type { Prism } from './prism';
import { norm, TOUCH } from './vector';

/**
 * How deep a prism that is drawn about the origin, then turned and moved to (x, y), overlaps another on the map.
 * Anything up to `TOUCH` means that they are clear. It builds no turned copy, as a search for a facing tries many.
 */
export function overlapWhenTurned(local: Prism, x: number, y: number, cos: number, sin: number, other: Prism): number {
  // The other's centre, as the turned prism sees it.
  const dx = (other.minX + other.maxX) / 2 - x;
  const dy = (other.minY + other.maxY) / 2 - y;
  const size = norm(other.maxX - other.minX, other.maxY - other.minY) / 2;
  const across = dx * cos + dy * sin;
  const along = dy * cos - dx * sin;
  if (other.radius > 0) return other.radius - signedDistance(local, across, along);
  // Among many short walls, most are far from the turned prism's own box.
  if (
    across + size < local.minX ||
    across - size > local.maxX ||
    along + size < local.minY ||
    along - size > local.maxY
  )
    return 0;

  let depth = Infinity;
  for (let p = 0; p < other.planes.length && depth > TOUCH; p += 3) {
    const nx = other.planes[p]!;
    const ny = other.planes[p + 1]!;
    depth = Math.min(
      depth,
      other.planes[p + 2]! - nx * x - ny * y - lowest(local.xy, nx * cos + ny * sin, ny * cos - nx * sin),
    );
  }
  for (let p = 0; p < local.planes.length && depth > TOUCH; p += 3) {
    const nx = local.planes[p]! * cos - local.planes[p + 1]! * sin;
    const ny = local.planes[p]! * sin + local.planes[p + 1]! * cos;
    depth = Math.min(depth, local.planes[p + 2]! + nx * x + ny * y - lowest(other.xy, nx, ny));
  }
  return depth;
}

function lowest(xy: readonly number[], nx: number, ny: number): number {
  let least = Infinity;
  for (let i = 0; i < xy.length; i += 2) least = Math.min(least, nx * xy[i]! + ny * xy[i + 1]!);
  return least;
}
