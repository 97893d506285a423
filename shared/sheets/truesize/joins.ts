import type { Point } from '../../geometry/vector';
import { sheetFaultText } from '../../locale/sheets/page';
import { say } from '../../locale/phrase';
import { LIMITS } from '../../formats/limits';
import { circle, INK, line, pen, strokes } from '../page/ink';
import type { Rect, Size } from '../page/paper';
import { SheetError } from '../page/request';

/** How far a part reaches under the next one, in mm. */
export const OVERLAP = 10;

/** One page's share of a drawing that is larger than a page, in the drawing's own mm. */
export interface Part extends Rect {
  column: number;
  row: number;
}
export interface Division {
  columns: number;
  rows: number;
  parts: Part[];
}

export const partsAlong = (length: number, room: number): number =>
  Math.max(1, Math.ceil((length - OVERLAP) / (room - OVERLAP) - 1e-9));

export function checkPageCount(pages: number): void {
  if (pages > LIMITS.tiles) throw new SheetError(say(sheetFaultText.tooManyPages, { pages, limit: LIMITS.tiles }));
}

/** Divides a drawing into equal overlapping parts, row by row, none larger than `room`. */
export function divide(whole: Size, room: Size): Division {
  const [columns, rows] = [partsAlong(whole.width, room.width), partsAlong(whole.height, room.height)];
  checkPageCount(columns * rows);
  // Whole millimetres keep the joins on round numbers; the last part takes what is left.
  const stride = (length: number, count: number, most: number): number =>
    Math.min(most - OVERLAP, Math.max(1, Math.ceil((length - OVERLAP) / count)));
  const [across, down] = [stride(whole.width, columns, room.width), stride(whole.height, rows, room.height)];
  const parts = Array.from({ length: columns * rows }, (_, index): Part => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const [x, y] = [column * across, row * down];
    const [width, height] = [Math.min(across + OVERLAP, whole.width - x), Math.min(down + OVERLAP, whole.height - y)];
    return { column, row, x, y, width, height };
  });
  return { columns, rows, parts };
}

const MARK = 2.6;

function target([x, y]: Point): string {
  const cross: Point[][] = [
    [
      [x - MARK * 1.5, y],
      [x + MARK * 1.5, y],
    ],
    [
      [x, y - MARK * 1.5],
      [x, y + MARK * 1.5],
    ],
  ];
  return circle([x, y], MARK, { ...pen(0.2), fill: INK.white }) + strokes(cross, pen(0.15));
}

/** The lines along which a part meets its neighbours, with circles that close when they are aligned. */
export function joinMarks({ column, row, width, height }: Part, { columns, rows }: Division): string {
  const upright = [...(column > 0 ? [0] : []), ...(column < columns - 1 ? [width - OVERLAP] : [])];
  const level = [...(row > 0 ? [0] : []), ...(row < rows - 1 ? [height - OVERLAP] : [])];
  const seam = (from: Point, to: Point, isCut: boolean): string =>
    line(from, to, pen(0.2, INK.black, isCut ? undefined : '2 1.5')) +
    [0.25, 0.75]
      .map((share) => target([from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]))
      .join('');
  return (
    upright.map((x) => seam([x, 0], [x, height], x === 0)).join('') +
    level.map((y) => seam([0, y], [width, y], y === 0)).join('')
  );
}

/** Short lines outside the corners of a rectangle, to lay a ruler along when cutting. */
export function cutMarks({ width, height }: Size): string {
  const marks = [0, width].flatMap((x) =>
    [0, height].flatMap((y): Point[][] => {
      const [dx, dy] = [x ? 1 : -1, y ? 1 : -1];
      return [
        [
          [x + dx, y],
          [x + 4 * dx, y],
        ],
        [
          [x, y + dy],
          [x, y + 4 * dy],
        ],
      ];
    }),
  );
  return strokes(marks, pen(0.2));
}
