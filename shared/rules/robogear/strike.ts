import { needText } from '../../locale/attacks';
import { combatCaveatText, combatErrorText, outcomeText } from '../../locale/combat';
import { say, type Phrase, type Wording } from '../../locale/phrase';
import { DEFAULT_OPTIONS } from '../../scenario/accessors';
import type { RuleOptions } from '../../scenario/types';
import { QuestionError } from '../../table/ruling';
import { fighterId, healthOf, type Blow, type Bout, type Fighter } from '../common/combat';
import {
  chanceOf,
  destroys,
  DIE_FACES,
  faceNeeded,
  volley,
  type Dice,
  type RollName,
  type Volley,
} from '../common/dice';

/** What one shot or blow asks of the dice. */
export interface ToRoll {
  toHit: number;
  /** A miss is rolled once more. */
  reroll: boolean;
  /** The wound table's number, before piercing; `null` for a dash. */
  toPenetrate: number | null;
  piercing: number;
  /** What each penetration takes from the target. */
  damage: number;
}

/** The least face of the penetration die that gets through; `null` if none does. */
export function faceToPenetrate({ toPenetrate, piercing }: ToRoll): number | null {
  if (toPenetrate === null || toPenetrate - piercing > DIE_FACES) return null;
  return Math.max(1, toPenetrate - piercing);
}

export function hitChance({ toHit, reroll }: ToRoll): number {
  const once = chanceOf(toHit);
  return reroll ? once + (1 - once) * once : once;
}

/** The chance that one shot or blow hits and penetrates. */
export const attackChance = (attack: ToRoll): number => hitChance(attack) * chanceOf(faceToPenetrate(attack));

/** How one shot or blow came out. */
export interface Outcome {
  hit: boolean;
  penetrated: boolean;
  damage: number;
  destroyed: boolean;
  /** How many of the dice given were needed. */
  diceUsed: number;
}

const NO_ROLL: Outcome = { hit: false, penetrated: false, damage: 0, destroyed: false, diceUsed: 0 };

/** Asks for the dice in the order hit, reroll, penetration, and only for those that it needs. */
function rollOnce(attack: ToRoll, next: (roll: RollName) => number): Pick<Outcome, 'hit' | 'penetrated' | 'damage'> {
  const hit = next('hit') >= attack.toHit || (attack.reroll && next('reroll') >= attack.toHit);
  const penetrated = hit && attack.toPenetrate !== null && next('penetration') + attack.piercing >= attack.toPenetrate;
  return { hit, penetrated, damage: penetrated ? attack.damage : 0 };
}

export function resolveAttack(attack: ToRoll, dice: readonly number[], health: number): Outcome {
  let diceUsed = 0;
  const result = rollOnce(attack, (roll) => {
    const die = dice[diceUsed++];
    if (die === undefined) throw new QuestionError('dice', say(combatErrorText.tooFewDice, { roll }));
    return die;
  });
  return { ...result, destroyed: destroys(result.damage, health), diceUsed };
}

/** Rolls `count` shots or blows at one target. */
export function rollBlow(striker: Fighter, target: Fighter, attack: ToRoll | null, count: number, die: Dice): Blow {
  const unit = fighterId(striker);
  const dice: number[] = [];
  const next = (roll: RollName): number => dice[dice.push(die({ unit, roll })) - 1]!;
  const results = attack ? Array.from({ length: count }, () => rollOnce(attack, next)) : [];
  const outcome = results.some((one) => one.penetrated)
    ? 'penetrated'
    : results.some((one) => one.hit)
      ? 'held'
      : 'miss';
  return { unit, target: fighterId(target), outcome, damage: results.reduce((sum, one) => sum + one.damage, 0), dice };
}

/** What `count` shots or blows at one target need. */
export function boutOf(unit: Fighter, target: Fighter, attack: ToRoll, kind: 'shots' | 'blows', count: number): Bout {
  const { toHit, reroll, toPenetrate: table, piercing, damage } = attack;
  const each = damage > 0 ? attackChance(attack) : 0;
  return {
    unit,
    target,
    needs: [
      { id: 'count', label: needText[kind], value: String(count) },
      { id: 'hit', label: reroll ? needText.reroll : needText.hit, value: faceNeeded(toHit) },
      { id: 'penetrate', label: needText.penetrate, value: faceNeeded(faceToPenetrate(attack)) },
      { id: 'damage', label: needText.damage, value: String(damage) },
    ],
    ...(piercing !== 0 && table !== null && { note: say(needText.piercing, { table, piercing }) }),
    chance: 1 - (1 - each) ** count,
    loss: volley(each, damage, count, healthOf(target)),
    canHold: true,
  };
}

/** The numbers that a shot's ruling and a melee's have in common. The outcome is there if dice were given. */
export interface Strike extends Partial<Outcome> {
  toHit: number | null;
  toPenetrate: number | null;
  /** That one shot or blow penetrates. */
  chance: number;
  /** `null` when no die is to be rolled. */
  attack: ToRoll | null;
  /** The odds if all of this turn's shots or blows go at this target. */
  volley: Volley | null;
}

type Faces = readonly number[] | undefined;

export const noStrike = (dice: Faces): Strike => ({
  toHit: null,
  toPenetrate: null,
  chance: 0,
  attack: null,
  volley: null,
  ...(dice && NO_ROLL),
});

export const strike = (attack: ToRoll, count: number, health: number, dice: Faces): Strike => ({
  toHit: attack.toHit,
  toPenetrate: attack.toPenetrate,
  chance: attackChance(attack),
  attack,
  volley: volley(attackChance(attack), attack.damage, count, health),
  ...(dice && resolveAttack(attack, dice, health)),
});

/** What to roll or, once the dice have fallen, what came of it. */
export function describeStrike(attack: ToRoll, outcome: Partial<Outcome>): Phrase {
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
