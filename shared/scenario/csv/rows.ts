import { csvFaultText, csvNoteText } from '../../locale/csv';
import { say, type Phrase } from '../../locale/phrase';
import { columnsOf, headingOf, isCardColumn, isTotal, isWordsColumn, unguardText, type Column } from './columns';
import { headingsIn, type Line } from './lines';
import { quoted, type Notes } from './notes';

export interface Cell {
  readonly text: string;
  readonly line: number;
  /** As the file spells it. */
  readonly heading: string;
}
export interface Row {
  readonly line: number;
  readonly cells: ReadonlyMap<Column, Cell>;
}
/** One with no cells could not be read: the rows below it do not go on from the one above. */
export interface TableRow extends Row {
  readonly columns: readonly (Column | undefined)[];
  readonly squad?: string;
}

/** On a card, nothing is a value too: he has no armour. */
export const DASH = '-';
const NOTHING = /^([-–—−]*|n\/?a|н\/д|null)$/i;
const NONE = /^[([]?(нет|нету|отсутствует|без оружия|безоружен|none|no|nil|no weapons?|unarmed|[-–—])\.?[)\]]?$/i;

/** The columns that a row of headings names. Of two that mean the same, the first is read. */
function readHeadings({ line, texts }: Line, notes: Notes): (Column | undefined)[] {
  return columnsOf(texts).map((column, place, columns) => {
    if (texts[place] && !column) notes.about(csvNoteText.ignoredColumns, texts[place]);
    // Health and Structure are one field, and a mixed army fills in one or the other.
    if (!column || column === 'health' || columns.indexOf(column) === place) return column;
    const pair = { first: texts[columns.indexOf(column)]!, second: texts[place]! };
    notes.at({ line }, say(csvNoteText.repeatedColumn, pair));
    return undefined;
  });
}

function cellsOf(
  { line, cellLines, texts }: Line,
  headings: readonly string[],
  columns: TableRow['columns'],
): Row['cells'] {
  const cells = new Map<Column, Cell>();
  for (const [place, column] of columns.entries()) {
    const text = texts[place] ?? '';
    if (!column || !text) continue;
    const isNone = NOTHING.test(text) || (NONE.test(text) && !isWordsColumn(column));
    const cell = {
      text: isNone ? DASH : unguardText(text),
      line: cellLines?.[place] ?? line,
      heading: headings[place]!,
    };
    if (!isNone || isCardColumn(column)) cells.set(column, cell);
  }
  return cells;
}

/** The rows of the tables in a sheet: titles and totals are left out, and headings may repeat. Nothing, if it has none. */
export function readRows(lines: readonly Line[], delimiter: string, notes: Notes): TableRow[] | undefined {
  const rows: TableRow[] = [];
  let headings: readonly string[] = [];
  let columns: (Column | undefined)[] = [];
  for (const row of lines) {
    const { line, texts } = row;
    const filled = texts.filter((cell) => !NOTHING.test(cell));
    const isSum = [filled[0], texts[columns.indexOf('name')]].some((cell) => isTotal(cell));
    if (row.squad === undefined && headingsIn(texts) > Math.max(1, columns.length > 0 ? filled.length / 2 : 0)) {
      [headings, columns] = [texts, readHeadings(row, notes)];
    } else if (columns.length === 0 || filled.length === 0) continue;
    else if ((filled.length === 1 && row.squad === undefined) || isSum || /^#\s/.test(filled[0]!)) notes.skip(line);
    else if (texts.slice(columns.length).some(Boolean)) {
      notes.at({ line }, say(csvNoteText.longRow, { mark: delimiter }));
      rows.push({ line, cells: new Map(), columns });
    } else {
      if (row.isBadlyQuoted) notes.at({ line }, csvNoteText.quote);
      const cells = cellsOf(row, headings, columns);
      if (cells.size > 0) rows.push({ line, cells, columns, squad: row.squad });
      else notes.skip(line);
    }
  }
  return columns.length > 0 ? rows : undefined;
}

/** Why no row was taken for the headings: what is unknown in the one that comes closest. */
export function unknownHeadings(lines: readonly Line[]): Phrase {
  const wide = lines.filter(({ texts }) => texts.filter((text) => /\p{L}/u.test(text)).length > 1);
  const closest = wide.find(({ texts }) => headingsIn(texts) > 0) ?? wide[0];
  const names = closest?.texts.filter((text) => text && !headingOf(text)) ?? [];
  if (!closest || names.length === 0) return say(csvFaultText.noHeader);
  return say(csvFaultText.unknownHeadings, { line: closest.line, names: quoted(names) });
}
