import { combatErrorText } from '../../locale/combat';
import { say } from '../../locale/phrase';
import { QuestionError } from '../../table/ruling';
import { destroys, type Attack } from './odds';

/** How one shot or blow came out. */
export interface Outcome {
  hit: boolean;
  penetrated: boolean;
  damage: number;
  destroyed: boolean;
  /** How many of the dice given were needed. */
  diceUsed: number;
}

export const NO_ROLL: Outcome = { hit: false, penetrated: false, damage: 0, destroyed: false, diceUsed: 0 };

/** Reads the dice in the order hit, reroll, penetration, and takes only those that it needs. */
export function resolveAttack(attack: Attack, dice: readonly number[], health: number): Outcome {
  let diceUsed = 0;
  const next = (roll: 'hit' | 'reroll' | 'penetration'): number => {
    const die = dice[diceUsed++];
    if (die === undefined) throw new QuestionError('dice', say(combatErrorText.tooFewDice, { roll }));
    return die;
  };
  const hit = next('hit') >= attack.toHit || (attack.reroll && next('reroll') >= attack.toHit);
  const penetrated = hit && attack.toPenetrate !== null && next('penetration') + attack.piercing >= attack.toPenetrate;
  const damage = penetrated ? attack.damage : 0;
  return { hit, penetrated, damage, destroyed: destroys(damage, health), diceUsed };
}
