import { cardText, profileEditorText as text } from '@shared/locale/army';
import { shortStatText, statText } from '@shared/locale/terms';
import { traitsOf } from '@shared/rules/ruleSets';
import { plainCardNumber, writeCardNumber, type Card, type CardNumber } from '@shared/scenario/cardNotation';
import { patched, type Patch } from '@shared/scenario/patch';
import type { Profile } from '@shared/scenario/types';
import { language, type Text } from '@renderer/ui/i18n';
import type { Notation, NumberLimits } from '@renderer/ui/numberInput';

/** One number of a profile, as the editor and the table of lists both show it. */
export interface Stat {
  key: string;
  label: Text;
  /** For the head of a column. */
  short: Text;
  hint?: Text;
  value: number | undefined;
  field: NumberLimits & { unit?: Text; optional?: boolean; notation?: Notation };
  set(value?: number): Patch<Profile>;
}

const WHOLE = { integer: true, min: 0, max: 100 };
const ARCS = ['front', 'side', 'rear'] as const;

const plain = (profile: Profile, key: 'move' | 'accuracy' | 'combat' | 'attacks' | 'health'): Stat => ({
  key,
  label: statText[key],
  short: shortStatText[key],
  value: profile[key],
  field: { ...WHOLE, optional: true },
  set: (value) => ({ [key]: value }),
});

function cardNumber(profile: Profile, key: CardNumber): Stat {
  const isBonus = key === 'manoeuvre' || key === 'melee';
  const notation: Notation = {
    read: (typed) => plainCardNumber(key, typed),
    write: (value) => writeCardNumber(key, value, language.value),
  };
  const put = <Holder extends object>(holder: Holder, value?: number): Holder =>
    patched(holder, { [key]: value || undefined });
  return {
    key,
    label: cardText[key],
    short: key === 'melee' ? cardText.shortMelee : cardText[key],
    hint: isBonus ? cardText.added : key === 'shooting' ? cardText.shootingDice : cardText.armourDice,
    value: (key === 'manoeuvre' ? profile.manoeuvre : profile.card?.[key]) ?? 0,
    field: { ...WHOLE, min: isBonus ? -100 : 0, max: isBonus ? 100 : 20, notation },
    set: (value) => (key === 'manoeuvre' ? { manoeuvre: value || undefined } : { card: put(profile.card!, value) }),
  };
}

function gunNumbers(card: Card): Stat[] {
  const limits = {
    range: { min: 0, max: 1000, unit: 'cm' },
    toHit: { ...WHOLE, min: 1, max: 6, unit: '+' },
    crew: WHOLE,
  };
  return (['range', 'toHit', 'crew'] as const).map((key) => ({
    key,
    label: cardText[key],
    short: cardText[key],
    value: card.gun?.[key],
    field: { ...limits[key], optional: key === 'range' },
    set(value) {
      const gun = value === undefined ? undefined : { range: 40, toHit: 4, ...card.gun, [key]: value };
      return { card: patched(card, { gun }) };
    },
  }));
}

/** Vehicles have three Defences, and so has anything that was given three in a file. */
function defences({ defence }: Profile, hasHull: boolean): Stat[] {
  if (typeof defence !== 'object' && !hasHull) {
    const words = { label: statText.defence, short: shortStatText.defence };
    const field = { ...WHOLE, optional: true };
    return [{ key: 'defence', ...words, value: defence, field, set: (value) => ({ defence: value }) }];
  }
  const arcs = typeof defence === 'object' ? defence : { front: defence, side: defence, rear: defence };
  return ARCS.map((key) => ({
    key,
    label: text[key],
    short: shortStatText[key],
    value: arcs[key],
    field: WHOLE,
    set(value = 0) {
      const { front = value, side = value, rear = value } = arcs;
      return { defence: { ...arcs, front, side, rear, [key]: value } };
    },
  }));
}

/** The numbers that mean something for a profile in its own game. */
export function statsOf(profile: Profile): Stat[] {
  const { stats, hasHull, walks } = traitsOf(profile);
  const { card } = profile;
  const manoeuvre = stats.includes('manoeuvre') ? [cardNumber(profile, 'manoeuvre')] : [];
  const health = plain(profile, 'health');
  if (card) {
    const own = (['melee', 'shooting', 'armour'] as const).filter((key) => walks || key === 'armour');
    const lives = { ...health, key: 'lives', label: cardText.lives, short: cardText.lives, value: profile.health ?? 1 };
    return [...manoeuvre, ...(walks ? [] : gunNumbers(card)), ...own.map((key) => cardNumber(profile, key)), lives];
  }
  const strength = { label: text.strength, short: statText.strength, value: profile.strength };
  const robogear: Stat[] = [
    { ...plain(profile, 'move'), field: { min: 0, max: 1000, unit: 'cm' } },
    plain(profile, 'combat'),
    { ...plain(profile, 'accuracy'), field: { ...health.field, unit: '+' } },
    plain(profile, 'attacks'),
    { key: 'strength', ...strength, field: health.field, set: (value) => ({ strength: value }) },
  ];
  return [
    ...manoeuvre,
    ...robogear.filter(({ key }) => stats.includes(key as keyof Profile)),
    ...defences(profile, hasHull),
    hasHull ? { ...health, label: statText.structure } : health,
  ];
}
