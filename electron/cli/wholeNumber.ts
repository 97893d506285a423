import { InvalidArgumentError } from 'commander';
import { usageText } from '@shared/locale/cli';
import type { CommandContext } from './command';

/** The reader of an option that takes a whole number. */
export const wholeNumber =
  (t: CommandContext['t'], least: number, most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(t(usageText.badNumber, { least: String(least), most: String(most) }));
  };
