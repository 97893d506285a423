import { needText } from '../../locale/attacks';
import { cardText } from '../../locale/cards';
import { say, type Phrase } from '../../locale/phrase';
import type { Profile } from '../../scenario/types';
import { fighterId, healthOf } from '../common/combat';
import type { Attack, AttackRuling, Blow, Bout, Fighter } from '../common/combat';
import { DIE_FACES, volley, type Dice, type RollName, type Volley } from '../common/dice';

type Card = NonNullable<Profile['card']>;

/** A piece has none, and reads as an empty one. */
export const cardOf = ({ profile }: Fighter): Card => profile.card ?? {};

export const isWarrior = ({ profile }: Fighter): boolean => profile.kind === 'warrior';

export const chanceOfSix = (dice: number): number => 1 - (1 - 1 / DIE_FACES) ** dice;

export const rollFor = (fighter: Fighter, roll: RollName, count: number, die: Dice): number[] =>
  Array.from({ length: count }, () => die({ unit: fighterId(fighter), roll }));

export const armourPhrase = (armour: number): Phrase => say(cardText.armour, { armour });

export const missBy = (unit: Fighter, target: Fighter, dice: number[]): Blow => ({
  unit: fighterId(unit),
  target: fighterId(target),
  outcome: 'miss',
  damage: 0,
  dice,
});

/** A hit costs a life, unless one of the target's `armour` dice shows a six. */
export function hitBy(unit: Fighter, target: Fighter, dice: number[], armour: number, die: Dice): Blow {
  const saves = rollFor(target, 'armour', armour, die);
  const isSaved = saves.includes(DIE_FACES);
  const outcome = isSaved ? 'held' : 'penetrated';
  return { ...missBy(unit, target, dice), outcome, damage: isSaved ? 0 : 1, ...(armour > 0 && { saves }) };
}

/** A card's numbers to roll, by their headings. */
type Needs = Partial<Record<keyof typeof needText, string | number>>;

interface CardOdds {
  /** That the target loses a life, and that the unit does. */
  chance?: number;
  risk?: number;
  /** What the unit needs, if a die is rolled; and the target, if it rolls against him. */
  needs?: Needs;
  answer?: Needs;
}

function boutOf(unit: Fighter, target: Fighter, needs: Needs, chance: number, loss: Volley): Bout {
  const listed = Object.entries(needs) as [keyof Needs, string | number][];
  const shown = listed.map(([id, value]) => ({ id, label: needText[id], value: String(value) }));
  return { unit, target, needs: shown, chance, loss, canHold: !!needs.armour };
}

/** An attack by a card: once a turn, for a life at most, and a house rule whichever rule decided it. */
export function cardAttack<Verdict extends AttackRuling>(
  { unit, target }: Record<'unit' | 'target', Fighter>,
  ruling: Verdict,
  roll: Attack['roll'],
  { chance = ruling.chance, risk = 0, needs, answer }: CardOdds = {},
): Attack<Verdict> {
  const odds = { unit: volley(risk, 1, 1, healthOf(unit)), target: volley(chance, 1, 1, healthOf(target)) };
  return {
    ruling: { ...ruling, basis: 'house' },
    uses: 1,
    odds,
    bouts: () => [
      ...(needs ? [boutOf(unit, target, needs, Math.max(chance, ruling.chance), odds.target)] : []),
      ...(answer ? [{ ...boutOf(target, unit, answer, risk, odds.unit), answers: true }] : []),
    ],
    roll: (dice) => (ruling.legal ? roll(dice) : []),
  };
}
