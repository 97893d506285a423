import type { Profile, RuleOptions } from '../scenario/types';
import { pairOf } from '../table/sight/sight';
import type { World } from '../table/world';
import { fighterOf } from './common/combat';
import type { Attack, AttackChoice, AttackTerms, Condition, Movement, TapeAttack } from './common/combat';
import type { RuleSet } from './common/ruleSet';
import { RULE_SETS, traitsOf } from './ruleSets';

export interface AttackQuestion extends AttackTerms {
  unit: string;
  target: string;
  /** The record or the umpire has the target within reach and in sight, so the map is not consulted. */
  agreed?: boolean;
}

const rulesOf = (profile: Profile): RuleSet => RULE_SETS[traitsOf(profile).game];

export const attacksOf = (profile: Profile, options: RuleOptions, movement: Movement = {}): AttackChoice[] =>
  rulesOf(profile).attacksOf(profile, options, movement);

export const judgeByTape = (options: RuleOptions, question: TapeAttack): Attack =>
  rulesOf(question.unit.profile).byTape(options, question);

/** Rules on an attack of any game, and gives its odds and the way to roll it. */
export function judgeAttack(world: World, question: AttackQuestion, conditionOf?: (id: string) => Condition): Attack {
  const [unit, target] = pairOf(world, question).map((figure) => fighterOf(world, figure, conditionOf?.(figure.id)));
  const attack = { ...question, unit: unit!, target: target! };
  if (question.agreed || question.attack === 'breakOff') return judgeByTape(world.options, attack);
  return rulesOf(attack.unit.profile).onMap(world, attack);
}
