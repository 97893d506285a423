import { HALO_WIDTH, textBox } from '@shared/drawing/lettering';
import type { Shape } from '@shared/drawing/shapes';
import { boxAround, boxOf, joinBoxes, type Box } from '@shared/geometry/box';
import { length, type Point } from '@shared/geometry/vector';

/** Where something may leave ink: an area in cm, and pixels around it for pens and letters. */
export interface Extent extends Box {
  marginX: number;
  marginY: number;
}

const SMOOTHING_PIXELS = 1.5;

function areaOf(shape: Shape): Box {
  if (shape.kind === 'image') return boxOf([shape.at, [shape.at[0] + shape.width, shape.at[1] + shape.depth]]);
  if (shape.kind === 'circle') return boxAround(shape.at, shape.radius);
  if (shape.kind === 'dot' || shape.kind === 'text') return boxAround(shape.at, 0);
  const runs = shape.kind === 'polygon' ? shape.rings : shape.lines;
  if (!shape.place) return runs.map(boxOf).reduce(joinBoxes, boxOf([]));
  const reachOf = (most: number, at: Point): number => Math.max(most, length(at));
  return boxAround(
    shape.place.at,
    runs.reduce((most, run) => run.reduce(reachOf, most), 0),
  );
}

function marginsOf(shape: Shape): Point {
  const pen = (shape.width ?? 1) / 2;
  if (shape.kind === 'dot') {
    const [x, y] = shape.offset ?? [0, 0];
    return [Math.abs(x) + shape.radius + pen, Math.abs(y) + shape.radius + pen];
  }
  if (shape.kind !== 'text') return [pen, pen];
  const { left, top, width, height } = textBox(shape);
  return [Math.max(-left, left + width) + HALO_WIDTH, Math.max(-top, top + height) + HALO_WIDTH];
}

export function extentOf(shapes: readonly Shape[]): Extent {
  const extent = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity, marginX: 0, marginY: 0 };
  for (const shape of shapes) {
    const area = areaOf(shape);
    const [marginX, marginY] = marginsOf(shape);
    extent.minX = Math.min(extent.minX, area.minX);
    extent.minY = Math.min(extent.minY, area.minY);
    extent.maxX = Math.max(extent.maxX, area.maxX);
    extent.maxY = Math.max(extent.maxY, area.maxY);
    extent.marginX = Math.max(extent.marginX, marginX + SMOOTHING_PIXELS);
    extent.marginY = Math.max(extent.marginY, marginY + SMOOTHING_PIXELS);
  }
  return extent;
}

/** Whether ink may reach an area, where a pixel is `pixel` cm. */
export const reaches = (extent: Extent, area: Box, pixel: number): boolean =>
  extent.minX - extent.marginX * pixel < area.maxX &&
  extent.maxX + extent.marginX * pixel > area.minX &&
  extent.minY - extent.marginY * pixel < area.maxY &&
  extent.maxY + extent.marginY * pixel > area.minY;
