import Papa from 'papaparse';
import { csvFaultText, csvNoteText } from '../../locale/csv';
import { say, type Phrase } from '../../locale/phrase';
import { fileKindText, placeText } from '../../locale/reading';
import { decodeText, refuseForeign } from '../../formats/decode';
import { excerpt, refuse, succeed, type Reading } from '../../formats/reading';
import { LIMITS } from '../../formats/limits';
import { columnsOf, headingOf, unguardText, type Column } from './columns';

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
export interface TableRow extends Row {
  /** Whether its table has a column that names profiles. */
  readonly hasOwners: boolean;
}
export interface Table {
  readonly rows: readonly TableRow[];
  readonly commaIsDecimal: boolean;
  /** Rows that could not be split into their columns. */
  readonly faults: readonly Phrase[];
}

const DELIMITERS = [';', ',', '\t', '|'];
const NOTHING = /^([-–—]*|n\/?a|н\/д|null)$/i;
const INVISIBLE = /[^\P{Cc}\n\t]|[\u00AD\u200B\uFEFF]/gu;
const TOTAL =
  /^((grand |sub-?)?totals?( points| pts| cost)?|sum|сумма|(общий )?итог|(итого|всего)(,? очков| по .*)?)\s*:?$/i;

export const quoted = (names: Iterable<string>): Phrase[] =>
  [...new Set(names)].slice(0, 20).map((name) => say(csvNoteText.quoted, { name: excerpt(name) }));

/** A row of data may hold a word such as "Weapon", but it holds numbers too. */
function headingsIn(cells: readonly string[]): number {
  const filled = cells.filter((cell) => cell.trim() !== '');
  if (filled.length > 200 || filled.filter((cell) => /^\s*\d[\d.,+\s]*$/.test(cell)).length > 1) return 0;
  const known = new Set(
    filled
      .filter((cell) => cell.trim() !== '3')
      .map(headingOf)
      .filter(Boolean),
  ).size;
  return known >= 2 ? known : 0;
}

/** The delimiter that finds the most headings. Counting delimiters would be fooled by titles and decimal commas. */
function delimiterOf(text: string): string {
  const scores = DELIMITERS.map((delimiter) =>
    Math.max(0, ...Papa.parse<string[]>(text.slice(0, 50_000), { delimiter, preview: 100 }).data.map(headingsIn)),
  );
  return DELIMITERS[scores.indexOf(Math.max(...scores))]!;
}

function repeatedColumn(columns: readonly (Column | undefined)[], headings: readonly string[]): Phrase | undefined {
  // Health and Structure are one field, and a mixed army fills in one or the other.
  const second = columns.findIndex((column, index) => column && column !== 'health' && columns.indexOf(column) < index);
  if (second < 0) return undefined;
  return say(csvFaultText.repeatedColumn, {
    first: headings[columns.indexOf(columns[second])]!,
    second: headings[second]!,
  });
}

/** Finds the tables in a spreadsheet's export: titles, blank rows and totals are left out, and headings may repeat. */
export function readRows(input: Uint8Array | string): Reading<Table> {
  const decoded = decodeText(input, { wanted: fileKindText.csv, maxBytes: LIMITS.csvBytes });
  if (!decoded.ok) return decoded;
  if (/^\s*[{[]\s*["{]/.test(decoded.value)) return refuseForeign(fileKindText.json, fileKindText.csv);
  const text = decoded.value.replace(/\r+\n?/g, (breaks) =>
    breaks.endsWith('\n') ? '\n' : '\n'.repeat(breaks.length),
  );
  const delimiter = delimiterOf(text);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: LIMITS.csvRows + 1 });
  if (data.length > LIMITS.csvRows) return refuse('limit', say(csvFaultText.tooManyRows, { limit: LIMITS.csvRows }));

  const badlyQuoted = new Set(errors.map((error) => error.row));
  const [rows, faults, skipped, ignored]: [TableRow[], Phrase[], number[], string[]] = [[], [], [], []];
  let headings: string[] = [];
  let columns: (Column | undefined)[] = [];
  let nextLine = 1;
  for (const [index, raw] of data.entries()) {
    const line = nextLine;
    nextLine += raw.join('').split('\n').length;
    const fail = (cause: Phrase | undefined): void => void (cause && faults.push(say(placeText.line, { line, cause })));
    const texts = raw.map((cell) => cell.replace(INVISIBLE, '').normalize().trim());
    const filled = texts.filter((cell) => !NOTHING.test(cell));
    const isTotal = [filled[0], texts[columns.indexOf('name')]].some((cell) => TOTAL.test(cell ?? ''));
    if (badlyQuoted.has(index)) fail(say(csvFaultText.quote));
    else if (headingsIn(texts) > (columns.length > 0 ? filled.length / 2 : 0)) {
      [headings, columns] = [texts, columnsOf(texts)];
      ignored.push(...headings.filter((heading, place) => heading && !columns[place]));
      fail(repeatedColumn(columns, headings));
    } else if (columns.length === 0 || filled.length === 0) continue;
    else if (filled.length === 1 || isTotal || /^#\s/.test(filled[0]!)) skipped.push(line);
    else if (texts.slice(columns.length).some(Boolean)) fail(say(csvFaultText.longRow, { mark: delimiter }));
    else {
      const cells = columns.flatMap((column, place) => {
        const cell = { text: unguardText(texts[place] ?? ''), line, heading: headings[place]! };
        return column && !NOTHING.test(texts[place] ?? '') ? [[column, cell] as const] : [];
      });
      if (cells.length > 0)
        rows.push({ line, cells: new Map(cells), hasOwners: columns.includes('name') || columns.includes('id') });
    }
  }

  if (columns.length === 0) return refuse('broken', ...faults.slice(0, LIMITS.faults), say(csvFaultText.noHeader));
  if (rows.length + faults.length === 0) return refuse('broken', say(csvFaultText.noRows));
  const notes = [
    ...(ignored.length > 0 ? [say(csvNoteText.ignoredColumns, { names: quoted(ignored) })] : []),
    ...(skipped.length > 0 ? [say(csvNoteText.ignoredRows, { lines: skipped.slice(0, 20) })] : []),
  ];
  return succeed({ rows, faults, commaIsDecimal: delimiter !== ',' }, notes);
}
