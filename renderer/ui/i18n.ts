import { shallowRef } from 'vue';
import type { Language, Params, Phrase, Wording } from '@shared/locale/phrase';
import { amountText } from '@shared/locale/terms';
import { formatNumber, translate, type NumberStyle } from '@shared/locale/translate';

/** Anything a control can show. A string is the user's own text, and is shown as it is. */
export type Text = string | Wording | Phrase;

/** The language on screen. It follows the settings. */
export const language = shallowRef<Language>('en');

/** Puts text into the language on screen; a template that calls it follows a switch at once. */
export const t = (text: Text, params?: Params): string =>
  typeof text === 'string' ? text : translate(text, language.value, params);

export const num = (value: number, style?: NumberStyle): string => formatNumber(value, language.value, style);
export const cm = (n: number): string => t(amountText.cm, { n });
