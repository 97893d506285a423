import type { Box } from '../../geometry/box';
import { clamp, NOISE, type Point } from '../../geometry/vector';
import type { Scenario } from '../../scenario/types';

/** The side of a square of the lettered grid, in cm. */
export const SQUARE = 10;

export const wholeTable = ({ table }: Scenario): Box => ({ minX: 0, minY: 0, maxX: table.width, maxY: table.depth });
export const widthOf = (box: Box): number => box.maxX - box.minX;
export const depthOf = (box: Box): number => box.maxY - box.minY;

/** The part of a box that is on the table; it has no width or no depth if none is. */
export const onTable = ({ table }: Scenario, box: Box): Box => ({
  minX: clamp(box.minX, 0, table.width),
  minY: clamp(box.minY, 0, table.depth),
  maxX: clamp(box.maxX, 0, table.width),
  maxY: clamp(box.maxY, 0, table.depth),
});

/** A, B … Z, AA, AB, as a spreadsheet names its columns. */
export const columnLetters = (index: number): string =>
  (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));

/** The grid square of a point, as in C4; for a point off the table, the nearest one. */
export function squareOf({ table }: Scenario, [x, y]: Point): string {
  const index = (value: number, size: number): number =>
    clamp(Math.floor(value / SQUARE), 0, Math.ceil(size / SQUARE) - 1);
  return `${columnLetters(index(x, table.width))}${index(y, table.depth) + 1}`;
}

export function squaresOf(scenario: Scenario, { minX, minY, maxX, maxY }: Box): string {
  const [first, last] = [squareOf(scenario, [minX, minY]), squareOf(scenario, [maxX - NOISE, maxY - NOISE])];
  return first === last ? first : `${first}–${last}`;
}

/** The indices of the grid's squares that a stretch of one axis runs through. */
export function squaresAlong(from: number, to: number): number[] {
  const first = Math.floor(from / SQUARE + NOISE);
  return Array.from({ length: Math.max(0, Math.ceil(to / SQUARE - NOISE) - first) }, (_, index) => first + index);
}
