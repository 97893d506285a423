import type { Language } from '../locale/phrase';
import { patched } from './patch';
import type { Profile } from './types';

export type Card = NonNullable<Profile['card']>;

/** The letters that may stand before each number: Russian, the Latin one that looks like it, then others in use. */
const LETTERS = { manoeuvre: 'МM', melee: 'РPR', shooting: 'СCS', armour: 'БBA' } as const;
export type CardNumber = keyof typeof LETTERS;

/** A card's number as players write it: М+1, a bare Р for no bonus, a dash for no dice. */
export function writeCardNumber(stat: CardNumber, value: number | undefined, language: Language): string {
  if (stat === 'shooting' || stat === 'armour') return value ? String(value) : '-';
  return `${LETTERS[stat][language === 'ru' ? 0 : 1]}${!value ? '' : value > 0 ? `+${value}` : value}`;
}

/** The plain number in what a player wrote, as text. Anything else comes back for the caller to judge. */
export function plainCardNumber(stat: CardNumber, typed: string): string {
  const text = typed.trim().replace(/[–—−]/g, '-');
  const bare = text.replace(new RegExp(`^[${LETTERS[stat]}]\\s*(?=$|[-+\\d])`, 'i'), '').replace(/^([-+])\s+/, '$1');
  return /^-*$/.test(bare) ? '0' : bare;
}

/** What is left of a profile when a card takes the place of its stats and weapons. */
export function withoutRobogearStats<Stats extends Partial<Profile>>(profile: Stats): Stats {
  const stats = ['move', 'gearHeight', 'combat', 'accuracy', 'attacks', 'strength', 'defence', 'weapons'];
  return patched(profile, Object.fromEntries(stats.map((stat) => [stat, undefined])));
}
