import { columnText } from '../../locale/csv';
import { headingOf, isTotal } from './columns';
import { headingsIn, type Line } from './lines';
import type { Notes } from './notes';

// A club prints a squad's card with its men across and their stats down. It is turned into an ordinary table.

const labelOf = ({ texts }: Line): string => texts.find(Boolean)!;
const isName = (line: Line): boolean => ['name', 'anyName'].includes(headingOf(labelOf(line)) ?? '');
const statOf = (line: Line): string | undefined => (/^\d$/.test(labelOf(line)) ? undefined : headingOf(labelOf(line)));

/** Whether more headings run down the first column than along any row. */
export function isSideways(lines: readonly Line[]): boolean {
  const down = new Set(lines.map(statOf).filter(Boolean)).size;
  const filled = ({ texts }: Line): number => texts.filter(Boolean).length;
  return down >= 3 && lines.every((line) => headingsIn(line.texts) < Math.max(2, Math.min(down, filled(line))));
}

/** Each card's rows, with those above it that hold no stats. A stat that comes again begins the next card. */
function cardsOf(lines: readonly Line[], notes: Notes): { above: Line[]; rows: Line[] }[] {
  const cards: { above: Line[]; rows: Line[] }[] = [];
  let [waiting, seen]: [Line[], Set<string>] = [[], new Set()];
  for (const line of lines) {
    const stat = statOf(line);
    if (!stat) {
      waiting.push(line);
      continue;
    }
    const card = cards.at(-1);
    if (card && !seen.has(stat)) card.rows.push(...waiting, line);
    else {
      cards.push({ above: waiting, rows: [line] });
      seen = new Set();
    }
    seen.add(stat);
    waiting = [];
  }
  for (const { line } of waiting) notes.skip(line);
  return cards;
}

/** A row of headings for each card, and a row for each of its men. A man with only a number is named for his squad. */
export function turnUpright(lines: readonly Line[], notes: Notes): Line[] {
  return cardsOf(lines, notes).flatMap(({ above, rows }, rank): Line[] => {
    const left = rows[0]!.texts.findIndex(Boolean);
    const stats = rows.filter((row) => !isName(row));
    const names = rows.find(isName) ?? above.findLast(({ texts }) => texts.slice(left + 1).filter(Boolean).length > 1);
    const title = above.findLast((row) => (row === names ? /\p{L}{2}/u.test(row.texts[left] ?? '') : true));
    for (const row of above) if (row !== names && row !== title) notes.skip(row.line);
    const squad = title ? labelOf(title) : (names?.texts[left + 1]?.replace(/[\s№#]*\d+$/, '') ?? '') || `#${rank + 1}`;

    const width = Math.max(...stats.map(({ texts }) => texts.length));
    const places = Array.from({ length: width }, (_, place) => place).filter(
      (place) => place > left && stats.some(({ texts }) => texts[place]) && !isTotal(names?.texts[place]),
    );
    const line = (names ?? rows[0]!).line;
    const cellLines = [line, ...stats.map((row) => row.line)];
    const men = places.map((place, index): Line => {
      const own = names?.texts[place] || String(index + 1);
      const name = /^[№#]?\s*\d+$/.test(own) ? `${squad} ${own}` : own;
      return { line, cellLines, squad, texts: [name, ...stats.map(({ texts }) => texts[place] ?? '')] };
    });
    return [{ line, texts: [columnText.name.en, ...stats.map(labelOf)] }, ...men];
  });
}
