import type { Phrase } from '@shared/locale/phrase';
import { QuestionError } from '@shared/rules/ruling';

export type Attempt<Value> = { value: Value; fault?: undefined } | { value?: undefined; fault: Phrase };

/** An answer, or why the question has none, as when a profile lacks a stat. */
export function attempt<Value>(ask: () => Value): Attempt<Value> {
  try {
    return { value: ask() };
  } catch (error) {
    if (error instanceof QuestionError) return { fault: error.says };
    throw error;
  }
}
