import type { Wording } from '../phrase';

/** One entry of the rules reference. */
export interface Article {
  title: Wording;
  text: Wording;
  /** What we added to a rule of the book. */
  ours?: Wording;
}

type Pair = readonly [en: string, ru: string];
const wording = ([en, ru]: Pair): Wording => ({ en, ru });

export const article = (title: Pair, text: Pair, ours?: Pair): Article => ({
  title: wording(title),
  text: wording(text),
  ...(ours && { ours: wording(ours) }),
});
