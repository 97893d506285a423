import { combatCaveatText, outcomeText } from '../../locale/combat';
import { say, type Phrase, type Wording } from '../../locale/phrase';
import { DEFAULT_OPTIONS } from '../../scenario/accessors';
import type { RuleOptions } from '../../scenario/types';
import { NO_ROLL, resolveAttack, type Outcome } from './dice';
import { DIE_FACES } from '../move/steps';
import { attackChance, faceToPenetrate, volley, type Attack, type Volley } from './odds';

/** The numbers that a shot's ruling and a melee's have in common. The outcome is there if dice were given. */
export interface Strike extends Partial<Outcome> {
  toHit: number | null;
  toPenetrate: number | null;
  /** That one shot or blow penetrates. */
  chance: number;
  /** `null` when no die is to be rolled. */
  attack: Attack | null;
  /** The odds if all of this turn's shots or blows go at this target. */
  volley: Volley | null;
}

type Dice = readonly number[] | undefined;

export const noStrike = (dice: Dice): Strike => ({
  toHit: null,
  toPenetrate: null,
  chance: 0,
  attack: null,
  volley: null,
  ...(dice && NO_ROLL),
});

export const strike = (attack: Attack, count: number, health: number, dice: Dice): Strike => ({
  toHit: attack.toHit,
  toPenetrate: attack.toPenetrate,
  chance: attackChance(attack),
  attack,
  volley: volley(attack, count, health),
  ...(dice && resolveAttack(attack, dice, health)),
});

/** What to roll or, once the dice have fallen, what came of it. */
export function describeStrike(attack: Attack, outcome: Partial<Outcome>): Phrase {
  const face = faceToPenetrate(attack);
  const numbers = { toHit: Math.max(1, attack.toHit), reroll: attack.reroll, face: face ?? 0, damage: attack.damage };
  if (attack.toHit > DIE_FACES) return say(outcomeText.cannotHit, numbers);
  if (outcome.hit === false) return say(outcomeText.missed, numbers);
  if (attack.toPenetrate === null) return say(outcomeText.dash, numbers);
  if (face === null) return say(outcomeText.tooHard, { ...numbers, needed: attack.toPenetrate - attack.piercing });
  if (outcome.hit === undefined) return say(outcomeText.toRoll, { ...numbers, chance: attackChance(attack) });
  if (!outcome.penetrated) return say(outcomeText.bounced, numbers);
  return say(outcomeText.penetrated, { ...numbers, destroyed: outcome.destroyed ?? false });
}

/** True until a club has typed in a table of its own. */
export const isStandInTable = (table: RuleOptions['woundTable']): boolean =>
  table === DEFAULT_OPTIONS.woundTable || JSON.stringify(table) === JSON.stringify(DEFAULT_OPTIONS.woundTable);

export const tableCaveats = (options: RuleOptions): Wording[] =>
  isStandInTable(options.woundTable) ? [combatCaveatText.woundTable] : [];
