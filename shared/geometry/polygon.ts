import { clamp, cross, distance, lerp, NOISE, subtract, type Point } from './vector';

export type Outline = readonly Point[];
export type Segment = readonly [from: Point, to: Point];

export const edgesOf = (outline: Outline): Segment[] =>
  outline.map((point, index) => [point, outline[(index + 1) % outline.length]!]);

/** Positive when the outline runs clockwise on the map. */
export function signedArea(outline: Outline): number {
  let twice = 0;
  for (let i = 2; i < outline.length; i++) {
    twice += cross(subtract(outline[i - 1]!, outline[0]!), subtract(outline[i]!, outline[0]!));
  }
  return twice / 2;
}

export const clockwise = (outline: Outline): Outline => (signedArea(outline) < 0 ? outline.toReversed() : outline);

export function containsPoint(outline: Outline, at: Point): boolean {
  const x = at[0];
  const y = at[1];
  let inside = false;
  for (let i = 0, j = outline.length - 1; i < outline.length; j = i++) {
    const a = outline[i]!;
    const b = outline[j]!;
    if (a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1])) inside = !inside;
  }
  return inside;
}

export function nearestOnSegment(from: Point, to: Point, at: Point): Point {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const squared = dx * dx + dy * dy;
  return squared === 0
    ? from
    : lerp(from, to, clamp(((at[0] - from[0]) * dx + (at[1] - from[1]) * dy) / squared, 0, 1));
}

export const distanceToSegment = (from: Point, to: Point, at: Point): number =>
  distance(nearestOnSegment(from, to, at), at);

/** The nearest point of an outline's edge. */
export function nearestOnOutline(outline: Outline, at: Point): Point {
  return edgesOf(outline)
    .map(([from, to]) => nearestOnSegment(from, to, at))
    .reduce((best, point) => (distance(point, at) < distance(best, at) ? point : best));
}

/** Drops each point that repeats the one before it. */
export const withoutRepeats = (points: Outline): Point[] =>
  points.filter((point, index) => index === 0 || distance(point, points[index - 1]!) > NOISE);

export const pathLength = (points: Outline): number =>
  points.reduce((sum, point, index) => (index === 0 ? 0 : sum + distance(points[index - 1]!, point)), 0);

/** A regular polygon with its corners on a circle. */
export const circleOutline = (centre: Point, radius: number, corners: number): Point[] =>
  Array.from({ length: corners }, (_, index) => {
    const angle = (2 * Math.PI * index) / corners;
    return [centre[0] + radius * Math.cos(angle), centre[1] + radius * Math.sin(angle)];
  });
