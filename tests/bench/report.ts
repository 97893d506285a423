import { appendFileSync } from 'node:fs';

/** One measurement and what it is held against, both in one unit. A row with no target is there for context. */
export interface Row {
  work: string;
  /** The scene, and the renderer where that matters. */
  on: string;
  ours: number;
  beside: string;
  theirs: number;
  unit: 'µs' | 'ms' | 'MB' | 'cm' | 'frames' | '%';
  /** The target: `ours` is at most this many times `theirs`. */
  atMost?: number;
}

/** Hands a row to `npm run bench`, or prints it when a part is run by other means. */
export function report(row: Row) {
  if (process.env.BENCH_ROWS) appendFileSync(process.env.BENCH_ROWS, `${JSON.stringify(row)}\n`);
  else console.log(row);
}

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];
