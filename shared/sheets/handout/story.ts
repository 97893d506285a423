import { handoutText } from '../../locale/sheets/handout';
import type { SheetContext } from '../contents/context';
import { paragraph, prose, spaced, type Block } from '../page/blocks';
import { STYLE } from '../page/text';
import type { Theme } from './theme';

/** A text of at most about so many characters. It ends with a sentence if one is near, and else with a word. */
export function shortened(text: string, most: number): string {
  if (text.length <= most) return text;
  const start = [...text.slice(0, most + 1)].slice(0, -1).join('');
  const sentences = /^.*[.!?…](?=\s)/su.exec(start)?.[0] ?? '';
  if (sentences.length > 0.7 * most) return `${sentences} …`;
  return `${start.replace(/\s\S{0,30}$/u, '').trimEnd()}…`;
}

/** A story whose first few words are set in bold, as a book opens a chapter. */
export function openedStory({ deep }: Theme, story: string, width: number): Block[] {
  const [, lead, line, rest] = /^\s*([^\r\n]{0,12}\S{0,20})([^\r\n]*)(.*)$/su.exec(story)!;
  if (!lead) return [];
  const first = paragraph([{ text: lead, font: 'serifBold', colour: deep }, { text: line! }], width, STYLE.body);
  return [...spaced(1.3, first), ...prose(rest!, width)];
}

/** Which game it is for, as in "Scenario · Robogear". */
export const gameWords = ({ t, figures }: SheetContext): string =>
  [handoutText.scenario, ...new Set(figures.map(({ traits }) => handoutText[traits.game]))]
    .map((words) => t(words))
    .join(' · ');
