import { say, type Phrase } from '../../locale/phrase';
import { woundTableText } from '../../locale/rulesPanel';
import type { RuleOptions } from '../../scenario/types';

type WoundTable = RuleOptions['woundTable'];
type Entry = number | null;

/** The most rows or columns that the editor makes. A file may hold a larger table. */
export const MOST_WOUND_LINES = 40;
const HIGHEST_ENTRY = 1000;

/** One cell as people write it: 4, 4+, 4,0, or any dash. `undefined` if it is neither. */
export function readWoundEntry(cell: string): Entry | undefined {
  const text = cell.trim().replace(/^"(.*)"$/, '$1');
  if (/^'?[-–—−xх]$/i.test(text)) return null;
  const digits = /^(\d+)(?:[.,]0+)?\s*\+?$/.exec(text)?.[1];
  return digits !== undefined && Number(digits) <= HIGHEST_ENTRY ? Number(digits) : undefined;
}

function cellsOf(text: string): string[][] {
  const separator = ['\t', ';', ','].find((mark) => text.includes(mark));
  return text
    .split(/\r\n|\r|\n/)
    .map((line) => (separator ? line.split(separator) : line.trim().split(/\s+/)).map((cell) => cell.trim()))
    .filter((row) => row.some(Boolean));
}

/** Whether cells read 1, 2, 3…, as a heading does and no row of a wound table would. */
const countsUp = (cells: readonly string[]): boolean =>
  cells.length > 2 && cells.every((cell, index) => readWoundEntry(cell) === index + 1);
const isWords = (cell: string): boolean => readWoundEntry(cell) === undefined;

/** Takes off the titles, and the row and column of numbers, that are copied along with a table. */
function withoutHeadings(cells: string[][]): { rows: string[][]; headed: boolean } {
  const isHeading = (row: string[]): boolean => row.every(isWords) || countsUp(row.filter((cell) => !isWords(cell)));
  const first = cells.findIndex((row) => !isHeading(row));
  let rows = first < 0 ? cells : cells.slice(first);
  const column = (): string[] => rows.map((row) => row[0] ?? '');
  while (first >= 0 && rows[0]!.length > 1 && column().every(isWords)) rows = rows.map((row) => row.slice(1));
  const numbered = rows.length > 0 && rows[0]!.length > 1 && countsUp(column());
  if (numbered) rows = rows.map((row) => row.slice(1));
  return { rows, headed: first > 0 || numbered };
}

export type Pasted = { block: WoundTable; headed: boolean } | { fault: Phrase };

/** Reads cells copied from a spreadsheet. An empty cell is not guessed at: a dash must be written. */
export function readWoundBlock(text: string): Pasted {
  const { rows, headed } = withoutHeadings(cellsOf(text));
  if (rows.length === 0) return { fault: say(woundTableText.empty) };
  const width = rows.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean) + 1), 0);
  if (Math.max(rows.length, width) > MOST_WOUND_LINES) {
    return { fault: say(woundTableText.tooLarge, { limit: MOST_WOUND_LINES }) };
  }
  const block: WoundTable = [];
  for (const [row, cells] of rows.entries()) {
    const entries = Array.from({ length: width }, (_, column) => readWoundEntry(cells[column] ?? ''));
    const column = entries.indexOf(undefined);
    if (column >= 0) {
      const cell = (cells[column] ?? '').slice(0, 20);
      return {
        fault: say(cell ? woundTableText.badCell : woundTableText.emptyCell, {
          row: row + 1,
          column: column + 1,
          cell,
        }),
      };
    }
    block.push(entries as Entry[]);
  }
  return { block, headed };
}

/** A table of another size. New cells are dashes. */
export const resizeWoundTable = (table: WoundTable, rows: number, columns: number): WoundTable =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => table[row]?.[column] ?? null),
  );

/** Writes a block over a table from one cell on, growing the table if it must. */
export function withWoundBlock(table: WoundTable, block: WoundTable, top: number, left: number): WoundTable {
  const columns = table.reduce((most, row) => Math.max(most, row.length), left + block[0]!.length);
  return resizeWoundTable(table, Math.max(table.length, top + block.length), columns).map((entries, row) =>
    entries.map((entry, column) => {
      const pasted = block[row - top]?.[column - left];
      return pasted === undefined ? entry : pasted;
    }),
  );
}

/** Tab-separated, for pasting into a spreadsheet. */
export const writeWoundBlock = (table: WoundTable): string =>
  table.map((row) => row.map((entry) => entry ?? '–').join('\t')).join('\n');
