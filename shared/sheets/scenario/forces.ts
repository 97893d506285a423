import { cardSheetText } from '../../locale/sheets/cards';
import { sideText } from '../../locale/sheets/setup';
import type { Figure, SheetContext } from '../contents/context';
import { note, type Block } from '../page/blocks';
import type { Passage } from '../page/flow';
import { squadCards } from './cards';
import { rosterTable, weaponTable } from './roster';

/** What to know when reading these figures' cards and stats. */
export function rosterNote({ t, width }: SheetContext, figures: readonly Figure[]): Block[] {
  const guessed = figures.filter(({ profile }) => profile.estimate).length;
  const sentences = [
    ...(figures.some(({ profile }) => profile.card) ? [cardSheetText.key] : []),
    ...(guessed ? [guessed === figures.length ? sideText.allEstimates : sideText.estimates] : []),
  ];
  return sentences.length ? note(sentences.map((sentence) => t(sentence)).join(' '), width) : [];
}

/** Cards for the figures that have them, and tables of stats and weapons for the others. */
export function rosterPassages(context: SheetContext, figures: readonly Figure[]): Passage[] {
  const carded = figures.filter(({ profile }) => profile.card);
  const others = figures.filter(({ profile }) => !profile.card);
  return [
    { blocks: squadCards(context, carded, figures), columns: 2 },
    { blocks: others.length ? [...rosterTable(context, others, figures), ...weaponTable(context, others)] : [] },
    { blocks: rosterNote(context, figures) },
  ].filter(({ blocks }) => blocks.length);
}
