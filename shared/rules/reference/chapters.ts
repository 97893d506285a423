import type { Article } from '../../locale/reference/article';
import { cardArticles } from '../../locale/reference/cards';
import { chapterText } from '../../locale/reference/chapters';
import { combatArticles } from '../../locale/reference/combat';
import { dragonArticles } from '../../locale/reference/dragon';
import { groundArticles, worldArticles } from '../../locale/reference/ground';
import { robogearArticles } from '../../locale/reference/robogear';
import type { Language, Wording } from '../../locale/phrase';
import { RULE_BASIS, RULE_IDS, type Basis, type RuleId } from '../../table/ruleIds';

export const RULE_ARTICLES: Readonly<Record<RuleId, Article>> = {
  ...groundArticles,
  ...dragonArticles,
  ...robogearArticles,
  ...combatArticles,
  ...cardArticles,
};

export interface Entry extends Article {
  id: string;
  /** A definition has none. */
  basis?: Basis;
}

export interface Chapter {
  id: string;
  title: Wording;
  entries: Entry[];
}

/** Each chapter runs from this rule to the next chapter's. */
const OPENINGS: [keyof typeof chapterText, RuleId][] = [
  ['standing', 'stand.table'],
  ['ground', 'move.obstacle'],
  ['manoeuvre', 'manoeuvre.die'],
  ['takeoff', 'takeoff.sweep'],
  ['flight', 'flight.steps'],
  ['robogear', 'move.points'],
  ['infantry', 'infantry.climb'],
  ['vehicles', 'vehicle.direction'],
  ['sight', 'sight.ray'],
  ['shooting', 'shot.count'],
  ['melee', 'melee.reach'],
  ['cards', 'fantasy.engage'],
];

export const CHAPTERS: readonly Chapter[] = [
  {
    id: 'world',
    title: chapterText.world,
    entries: Object.entries(worldArticles).map(([id, article]) => ({ id, ...article })),
  },
  ...OPENINGS.map(([id, first], index) => {
    const next = OPENINGS[index + 1];
    const rules = RULE_IDS.slice(RULE_IDS.indexOf(first), next && RULE_IDS.indexOf(next[1]));
    const entries = rules.map((rule) => ({ id: rule, basis: RULE_BASIS[rule], ...RULE_ARTICLES[rule] }));
    return { id, title: chapterText[id], entries };
  }),
];

const fold = (text: string): string => text.toLowerCase().replaceAll('ё', 'е').replaceAll('-', '');
/** Drops an ending, so that «лестницу» finds «лестницы» and "ladders" finds "ladder". */
const stem = (word: string): string => word.replace(/(?<=.{4})(ами|ями|ов|ей|ом|ах|ой|ый|ий|[аеиоуыьюяs])$/, '');

/** The chapters cut down to the entries that have every word of a query. */
export function searchReference(query: string, language: Language): Chapter[] {
  const words = fold(query).split(/\s+/).filter(Boolean).map(stem);
  return CHAPTERS.map((chapter) => ({
    ...chapter,
    entries: chapter.entries.filter(({ id, title, text, ours }) => {
      const all = fold([id, ...[chapter.title, title, text, ours].map((part) => part?.[language])].join(' '));
      return words.every((word) => all.includes(word));
    }),
  })).filter(({ entries }) => entries.length > 0);
}
