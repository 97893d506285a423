import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, totalmem, type } from 'node:os';
import { format } from 'prettier';

const HEADINGS = ['Part', 'Work', 'On', 'Parapet', 'Beside', 'Its figure', 'Ratio', 'Target', 'Result'];
const ALIGNMENTS = ['-', '-', '-', '-:', '-', '-:', '-:', '-:', '-'];
const WRITTEN_PART = /(?<=<!-- npm run bench -- --write -->\n).*(?=<!-- end -->)/s;

const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });
const joined = (cells) => `| ${cells.join(' | ')} |`;
const partOf = (line) => line.split('|')[1].trim();

/** A row of `report.ts` as a line of the table. */
function lineOf({ part, work, on, ours, beside, theirs, unit, atMost }) {
  const isRace = (atMost === undefined ? ours < theirs : atMost < 1) && unit.endsWith('s') && ours < theirs;
  const ratio = theirs === 0 ? '' : isRace ? `${figure(theirs / ours)}× faster` : `${figure(ours / theirs)}×`;
  const target = atMost < 1 ? `${figure(1 / atMost)}× faster` : theirs === 0 ? 'none' : `≤ ${atMost}×`;
  const verdict = atMost === undefined ? ['', ''] : [target, ours <= atMost * theirs ? 'met' : '**missed**'];
  return joined([part, work, on, `${figure(ours)} ${unit}`, beside, `${figure(theirs)} ${unit}`, ratio, ...verdict]);
}

const laidOut = (lines) => format([joined(HEADINGS), joined(ALIGNMENTS), ...lines].join('\n'), { parser: 'markdown' });
export const tableOf = (rows) => laidOut(rows.map(lineOf));

/** For the docs: each piece of work that has a target, in the case where it does worst against it. */
function worstCases(rows) {
  const strain = ({ ours, theirs, atMost }) => ours / (atMost * theirs) || 0;
  const worst = new Map();
  for (const row of rows.filter(({ atMost }) => atMost !== undefined)) {
    if (!worst.has(row.work) || strain(row) > strain(worst.get(row.work))) worst.set(row.work, row);
  }
  return [...worst.values()];
}

/** Replaces the lines of the parts that were run, and keeps those of the others. */
export async function rewriteDoc(path, rows, parts, { cpuTime }) {
  const lines = worstCases(rows).map(lineOf);
  const doc = readFileSync(path, 'utf8');
  const older = WRITTEN_PART.exec(doc)[0].match(/^\|.*/gm) ?? [];
  const merged = parts.flatMap((part) => {
    const isOfPart = (line) => partOf(line) === part;
    return (lines.some(isOfPart) ? lines : older).filter(isOfPart);
  });
  const machine = [
    cpus()[0].model,
    `${availableParallelism()} cores`,
    `${Math.round(totalmem() / 2 ** 30)} GB`,
    type(),
    `Node ${process.versions.node}`,
  ].join(', ');
  const clock = cpuTime ? ' The rules core was timed by CPU time, as the machine was busy.' : '';
  const written = `\nMeasured on: ${machine}.${clock}\n\n${await laidOut(merged)}\n`;
  writeFileSync(
    path,
    doc.replace(WRITTEN_PART, () => written),
  );
}
