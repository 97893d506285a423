import type { Language } from '../locale/phrase';

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

export interface Settings {
  /** Absent while the app follows the system. */
  readonly language?: Language;
  readonly theme: Theme;
  /** Small things that a panel remembers, by name. The reader of a value checks it. */
  readonly preferences: Readonly<Record<string, Json>>;
}

/** Preferences are merged by name; `language: null` goes back to the system's. */
export type SettingsChange = Partial<Omit<Settings, 'language'>> & { readonly language?: Language | null };
