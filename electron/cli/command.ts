import type { Command } from 'commander';
import type { Outcome } from '@shared/bridge/channels';
import type { Language, Params, Phrase, Wording } from '@shared/locale/phrase';
import { fileFaultText } from '@shared/locale/reading';

export interface CommandContext {
  /** From `--lang`, which every command takes. */
  readonly language: Language;
  t(text: Phrase | Wording, params?: Params): string;
}

/** Describes a subcommand: the default export of a file in commands/, which is listed in index.ts. */
export type CommandDefinition = (command: Command, context: CommandContext) => void;

/** Ends the command with status 2 and its causes on standard error, a line each. */
export class CommandFailure extends Error {
  constructor(readonly causes: readonly (Phrase | Wording)[]) {
    super('The command failed.');
  }
}

/** The value of a read or a write, or the end of the command. */
export function orFail<Value>(outcome: Outcome<Value>): Value {
  if (outcome.status === 'done') return outcome.value;
  throw new CommandFailure(outcome.status === 'failed' ? [outcome.problem] : []);
}

/** The entries of `a,b`, which PowerShell hands over as `a b`. */
export const splitList = (words: string): string[] => words.trim().split(/\s*,\s*|\s+/);

/** A stranger's names must not steer the terminal. */
export const printable = (line: string): string => line.replace(/\p{Cc}/gu, ' ');

/** Puts a reader's notes on standard error. No command saves what it read, so comments are in no danger. */
export function warn(notes: readonly Phrase[], t: CommandContext['t']): void {
  for (const note of notes) if (note.wording !== fileFaultText.comments) console.error(printable(t(note)));
}
