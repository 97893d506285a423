import { appendFileSync, renameSync, statSync } from 'node:fs';
import { dataPath } from './paths';

const MAX_BYTES = 1024 * 1024;

export const logFile = (): string => dataPath('parapet.log');

/** Synchronous, so that the last line before a crash is there. */
export function log(message: string, error?: unknown): void {
  const detail = error === undefined ? '' : `: ${error instanceof Error ? error.stack : String(error)}`;
  try {
    const size = statSync(logFile(), { throwIfNoEntry: false })?.size ?? 0;
    if (size > MAX_BYTES) renameSync(logFile(), dataPath('parapet.old.log'));
    appendFileSync(logFile(), `${new Date().toISOString()} ${message}${detail}\n`);
  } catch {
    console.error(message + detail);
  }
}
