import { add, heading, roundPoint, scale, type Point } from '../geometry/vector';

export const rectangle = (left: number, top: number, right: number, bottom: number): Point[] => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

/** A many-sided stand-in for a circle, with a flat face toward each edge of the table. */
export function roundOutline(radius: number, centre: Point = [0, 0], sides = 16): Point[] {
  const corner = radius / Math.cos(Math.PI / sides);
  return Array.from({ length: sides }, (_, index) =>
    roundPoint(add(centre, scale(heading(((index + 0.5) * 360) / sides), corner))),
  );
}

/** Completes the right half of an outline, listed from nose to tail, with its mirror image. */
export function symmetric(half: readonly Point[]): Point[] {
  const left = half.filter(([x]) => x !== 0).map(([x, y]): Point => [-x, y]);
  return [...half, ...left.reverse()].map((point) => roundPoint(point));
}

/** Reads x, y, x, y… as points, which keeps a long outline on one line. */
export const pointsOf = (...numbers: number[]): Point[] =>
  Array.from({ length: numbers.length / 2 }, (_, index) => [numbers[2 * index]!, numbers[2 * index + 1]!]);
