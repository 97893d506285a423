import type { Point } from './vector';

/** An axis-aligned rectangle on the map. */
export interface Box {
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
}

/** The box round some points; round none, it is inside out and meets nothing. */
export function boxOf(points: Iterable<Point>): Box {
  const box = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  for (const at of points) {
    box.minX = Math.min(box.minX, at[0]);
    box.minY = Math.min(box.minY, at[1]);
    box.maxX = Math.max(box.maxX, at[0]);
    box.maxY = Math.max(box.maxY, at[1]);
  }
  return box;
}

export const boxAround = (at: Point, radius: number): Box => ({
  minX: at[0] - radius,
  minY: at[1] - radius,
  maxX: at[0] + radius,
  maxY: at[1] + radius,
});

export const growBox = (box: Box, by: number): Box => ({
  minX: box.minX - by,
  minY: box.minY - by,
  maxX: box.maxX + by,
  maxY: box.maxY + by,
});

export const joinBoxes = (a: Box, b: Box): Box => ({
  minX: Math.min(a.minX, b.minX),
  minY: Math.min(a.minY, b.minY),
  maxX: Math.max(a.maxX, b.maxX),
  maxY: Math.max(a.maxY, b.maxY),
});

export const boxesMeet = (a: Box, b: Box, slack = 0): boolean =>
  a.minX <= b.maxX + slack && b.minX <= a.maxX + slack && a.minY <= b.maxY + slack && b.minY <= a.maxY + slack;

export const boxContains = (box: Box, at: Point, slack = 0): boolean =>
  at[0] >= box.minX - slack && at[0] <= box.maxX + slack && at[1] >= box.minY - slack && at[1] <= box.maxY + slack;

export const boxCentre = (box: Box): Point => [(box.minX + box.maxX) / 2, (box.minY + box.maxY) / 2];

export const boxCorners = (box: Box): Point[] => [
  [box.minX, box.minY],
  [box.maxX, box.minY],
  [box.maxX, box.maxY],
  [box.minX, box.maxY],
];

/** Where two boxes overlap; inside out if they do not. */
export const commonBox = (a: Box, b: Box): Box => ({
  minX: Math.max(a.minX, b.minX),
  minY: Math.max(a.minY, b.minY),
  maxX: Math.min(a.maxX, b.maxX),
  maxY: Math.min(a.maxY, b.maxY),
});
