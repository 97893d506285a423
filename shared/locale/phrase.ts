export const LANGUAGES = ['en', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One piece of wording in every language, as ICU message patterns. */
export type Wording = Readonly<Record<Language, string>>;

/** Strings are users' text and are never parsed; a list reads "a, b and c". */
export type Param = string | number | boolean | Wording | Phrase | readonly Param[];
export type Params = Readonly<Record<string, Param>>;

/** Something to say, in no language yet. It is plain data, so it crosses IPC and workers. */
export interface Phrase {
  readonly wording: Wording;
  readonly params: Params;
}

export const say = (wording: Wording, params: Params = {}): Phrase => ({ wording, params });

/** Declares a catalogue; the type checker insists on every language. */
export const catalogue = <Key extends string>(entries: Record<Key, Wording>): Readonly<Record<Key, Wording>> => entries;

/** The language for a system locale such as `ru-RU` or `ru_RU.UTF-8`. */
export const languageOf = (locale: string): Language => (/^ru(?![a-z])/i.test(locale) ? 'ru' : 'en');
