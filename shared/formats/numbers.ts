import { say, type Phrase } from '../locale/phrase';
import { valueFaultText } from '../locale/reading';

const PLAIN = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;
/** Thousands set off by spaces, or by the mark that is not the decimal one. */
const GROUPED = [
  { pattern: /^[+-]?[1-9]\d{0,2}(\s\d{3})+([.,]\d+)?$/, mark: /\s/g },
  { pattern: /^[+-]?[1-9]\d{0,2}((,\d{3})+\.\d+|(,\d{3}){2,})$/, mark: /,/g },
  { pattern: /^[+-]?[1-9]\d{0,2}((\.\d{3})+,\d+|(\.\d{3}){2,})$/, mark: /\./g },
];
const COMMA_OR_THOUSANDS = /^[+-]?[1-9]\d{0,2},\d{3}$/;

/**
 * A number as people type it: 7.5, 7,5, "7,5 см", 1 200, or a die roll such as 4+. Gives `undefined` for anything
 * else, and the cause for 1,200 unless the comma is known to be the decimal mark.
 */
export function readNumber(text: string, commaIsDecimal = false): number | Phrase | undefined {
  if (text.length > 64) return undefined;
  const bare = text
    .normalize('NFKC')
    .trim()
    .replace(/^[−–]/, '-')
    .replace(/(?<=\d)\s*(cm|см\.?|°|\+)$/i, '');
  if (!commaIsDecimal && COMMA_OR_THOUSANDS.test(bare)) {
    return say(valueFaultText.ambiguous, { found: text, small: bare.replace(',', '.'), large: bare.replace(',', '') });
  }
  const grouping = GROUPED.find(({ pattern }) => pattern.test(bare));
  const digits = grouping ? bare.replace(grouping.mark, '') : bare;
  return PLAIN.test(digits) ? Number(digits.replace(',', '.')) + 0 : undefined;
}

export function readBoolean(text: string): boolean | undefined {
  if (/^(true|yes|y|1|да|истина)$/i.test(text.trim())) return true;
  return /^(false|no|n|0|нет|ложь)$/i.test(text.trim()) ? false : undefined;
}

/** ISO 8601 in its one strict spelling, from those that other programs write. */
export const strictTime = (text: string): string =>
  text.replace(/^(\d{4}-\d\d-\d\d) (?=\d)/, '$1T').replace(/([+-]\d\d)(\d\d)$/, '$1:$2');
