import { distance, lerp, roundPoint, TOUCH, type Point } from '@shared/geometry/vector';

const mirrored = ([x, y]: Point): Point => [0 - x, y];

/** The corner that mirrors one across the figure's middle line: itself if it is on the line, −1 if none does. */
export const twinOf = (outline: readonly Point[], index: number): number =>
  outline.findIndex((point) => distance(point, mirrored(outline[index]!)) < TOUCH);

/** Moves a corner, and its twin the opposite way. A corner that is its own twin stays on the middle line. */
export function moveCorner(outline: readonly Point[], index: number, to: Point, twin: number): Point[] {
  const at = roundPoint(twin === index ? [0, to[1]] : to, 1);
  return outline.map((point, other) => (other === index ? at : other === twin ? mirrored(at) : point));
}

export const middleAfter = (outline: readonly Point[], index: number): Point =>
  roundPoint(lerp(outline[index]!, outline[(index + 1) % outline.length]!, 0.5), 3);

/** Adds a corner in the middle of an edge, and of its mirror image. */
export function addCorner(outline: readonly Point[], index: number): Point[] {
  const middle = middleAfter(outline, index);
  return outline.flatMap((point, other) => {
    const next = middleAfter(outline, other);
    return other === index || distance(next, mirrored(middle)) < TOUCH ? [point, next] : [point];
  });
}

/** Removes a corner and its twin, unless fewer than three would be left. */
export function removeCorner(outline: readonly Point[], index: number, twin: number): Point[] {
  const rest = outline.filter((_, other) => other !== index && other !== twin);
  return rest.length >= 3 ? rest : [...outline];
}
