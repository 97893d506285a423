import { IntlMessageFormat, type Formats } from 'intl-messageformat';
import { round } from '../geometry/vector';
import type { Language, Param, Params, Phrase, Wording } from './phrase';

/** Number styles for patterns, as in `{gap, number, cm}`. */
const NUMBER_STYLES = {
  // Millimetres, as a tape shows them; but 0.04 must not read as 0.
  cm: { maximumFractionDigits: 1, maximumSignificantDigits: 1, roundingPriority: 'morePrecision', useGrouping: false },
  exact: { maximumFractionDigits: 2, useGrouping: false },
  chance: { style: 'percent', maximumFractionDigits: 1 },
} as const;
export type NumberStyle = keyof typeof NUMBER_STYLES;

const formats = { number: NUMBER_STYLES } as Partial<Formats>;
const compiled: Record<Language, Map<string, IntlMessageFormat>> = { en: new Map(), ru: new Map() };

function compile(pattern: string, language: Language): IntlMessageFormat {
  let format = compiled[language].get(pattern);
  if (!format) {
    format = new IntlMessageFormat(pattern, language, formats, { ignoreTag: true });
    compiled[language].set(pattern, format);
  }
  return format;
}

const isList = (param: Param): param is readonly Param[] => Array.isArray(param);

function resolve(param: Param, language: Language): string | number {
  if (typeof param === 'number') return round(param, 4);
  if (typeof param !== 'object') return String(param);
  if (!isList(param)) return translate(param, language);
  const items = param.map((item) =>
    typeof item === 'number' ? formatNumber(item, language) : resolve(item, language),
  );
  return new Intl.ListFormat(language === 'en' ? 'en-GB' : language).format(items.map(String));
}

/** Puts a phrase, or a wording with its parameters, into words. */
export function translate(text: Phrase | Wording, language: Language, params: Params = {}): string {
  if ('wording' in text) return translate(text.wording, language, text.params);
  const pattern = text[language];
  if (!pattern.includes('{')) return pattern;
  const values = Object.entries(params).map(([name, param]) => [name, resolve(param, language)] as const);
  return String(compile(pattern, language).format(Object.fromEntries(values)));
}

/** A number as the language writes it: 7.5 or 7,5. */
export function formatNumber(value: number, language: Language, style: NumberStyle = 'exact'): string {
  return String(compile(`{value, number, ${style}}`, language).format({ value: round(value, 4) }));
}
