import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { languageOf, type Params, type Wording } from '@shared/locale/phrase';
import { runtimeText } from '@shared/locale/runtime';
import { translate } from '@shared/locale/translate';

/** Set-up speaks the terminal's language. */
export const words = (text: Wording, params?: Params): string =>
  translate(text, languageOf(Intl.DateTimeFormat().resolvedOptions().locale), params);

/** On standard error, so that a command's own output stays clean. */
export const announce = (text: Wording, params?: Params): void => console.error(words(text, params));

export const isOnPath = (program: string): boolean =>
  (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)));

/** A program's output. If it fails, the error holds the end of what it said. */
export function run(program: string, args: readonly string[], options: SpawnSyncOptions = {}): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    maxBuffer: 2 ** 28,
    ...options,
    encoding: 'utf8',
  });
  if (status === 0) return stdout;
  throw new Error(
    words(runtimeText.programFailed, { program, output: error?.message ?? (stderr || stdout).slice(-2000) }),
  );
}

export function tryRun(...call: Parameters<typeof run>): string | undefined {
  try {
    return run(...call);
  } catch {
    return undefined;
  }
}
