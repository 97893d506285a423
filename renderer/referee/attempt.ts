import type { Phrase } from '@shared/locale/phrase';
import { QuestionError } from '@shared/table/ruling';

export type Attempt<Answer> = { answer: Answer; fault?: undefined } | { answer?: undefined; fault: Phrase };

/** Puts a question to the rules. One that makes no sense gives its cause to show. */
export function attempt<Answer>(ask: () => Answer): Attempt<Answer> {
  try {
    return { answer: ask() };
  } catch (error) {
    if (error instanceof QuestionError) return { fault: error.says };
    throw error;
  }
}
