import { fieldText } from '@shared/locale/controls';
import { say, type Phrase } from '@shared/locale/phrase';
import { readNumber } from '@shared/formats/numbers';

export interface NumberLimits {
  min?: number;
  max?: number;
  integer?: boolean;
}

/** A way of writing a number with more than digits, such as М+1. `read` gives the plain number as text. */
export interface Notation {
  read(typed: string): string;
  write(value: number): string;
}

/** Reads a number as people type it (7.5, 7,5, −3, 1 200, 4+), or says what is wrong with it. */
export function readField(typed: string, { min, max, integer }: NumberLimits = {}): number | Phrase {
  const value = readNumber(typed, true);
  if (typeof value !== 'number' || !Number.isFinite(value))
    return say(integer ? fieldText.notWhole : fieldText.notNumber);
  if (integer && !Number.isInteger(value)) return say(fieldText.notWhole);
  if (min !== undefined && value < min) return say(fieldText.tooSmall, { limit: min });
  if (max !== undefined && value > max) return say(fieldText.tooLarge, { limit: max });
  return value;
}
