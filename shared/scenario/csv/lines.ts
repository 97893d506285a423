import Papa from 'papaparse';
import { csvFaultText } from '../../locale/csv';
import { say } from '../../locale/phrase';
import { fileKindText } from '../../locale/reading';
import { decodeText, refuseForeign, type FileText } from '../../formats/decode';
import { refuse, succeed, type Reading } from '../../formats/reading';
import { LIMITS } from '../../formats/limits';
import { headingOf } from './columns';

/** A row of a spreadsheet, before anything is known of its columns. */
export interface Line {
  readonly line: number;
  readonly texts: readonly string[];
  /** Its quotes do not pair up, so they were taken as letters. */
  readonly isBadlyQuoted?: boolean;
  /** Of a man who was a column of a squad's card: that squad, and the line of each of his cells. */
  readonly squad?: string;
  readonly cellLines?: readonly number[];
}

const DELIMITERS = [';', ',', '\t', '|'];
const INVISIBLE = /[^\P{Cc}\n\t]|[\u00AD\u200B\uFEFF]/gu;

/** How many different headings some cells hold. A row of data may hold a word such as "Weapon", but numbers too. */
export function headingsIn(cells: readonly string[]): number {
  const filled = cells.map((cell) => cell.trim()).filter(Boolean);
  if (filled.length > 200 || filled.filter((cell) => /^\d[\d.,+\s]*$/.test(cell)).length > 1) return 0;
  return new Set(filled.flatMap((cell) => (cell === '3' ? [] : (headingOf(cell) ?? [])))).size;
}

/** The delimiter that finds the most headings. Counting delimiters would be fooled by titles and decimal commas. */
function delimiterOf(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text.slice(0, 50_000), { delimiter, preview: 100 });
    const widest = Math.max(...data.map((cells) => cells.length));
    return Math.max(...data.map(headingsIn)) + widest / (widest + 1);
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))]!;
}

function split(text: string, delimiter: string): Line[] {
  const options = { delimiter, newline: '\n', preview: LIMITS.csvRows + 1 } as const;
  const { data, errors } = Papa.parse<string[]>(text, options);
  let next = 1;
  const sound = data.slice(0, errors[0]?.row).map((texts) => {
    const line = next;
    next += texts.join('').split('\n').length;
    return { line, texts };
  });
  // A stray quote would swallow the rows below it, so from there on each line is read by itself.
  const rest = errors.length > 0 ? text.split('\n').slice(next - 1, next + LIMITS.csvRows) : [];
  return sound.concat(
    rest.map((source, index) => {
      const alone = Papa.parse<string[]>(source, options);
      const isBadlyQuoted = alone.errors.length > 0;
      return { line: next + index, texts: (!isBadlyQuoted && alone.data[0]) || source.split(delimiter), isBadlyQuoted };
    }),
  );
}

/** The rows of a spreadsheet's export that have something in them. */
export function readLines(input: FileText): Reading<{ lines: Line[]; delimiter: string }> {
  const decoded = decodeText(input, { wanted: fileKindText.csv, maxBytes: LIMITS.csvBytes });
  if (!decoded.ok) return decoded;
  if (/^\s*[{[]\s*["{]/.test(decoded.value)) return refuseForeign(fileKindText.json, fileKindText.csv);
  const text = decoded.value.replace(/\r+\n?/g, (breaks) =>
    breaks.endsWith('\n') ? '\n' : '\n'.repeat(breaks.length),
  );
  const delimiter = delimiterOf(text);
  const all = split(text, delimiter);
  if (all.length > LIMITS.csvRows) return refuse('limit', say(csvFaultText.tooManyRows, { limit: LIMITS.csvRows }));
  const lines = all
    .map((row) => ({ ...row, texts: row.texts.map((cell) => cell.replace(INVISIBLE, '').normalize().trim()) }))
    .filter(({ texts }) => texts.some(Boolean));
  return succeed({ lines, delimiter });
}
