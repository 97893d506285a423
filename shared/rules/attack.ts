import { cardText } from '../locale/cards';
import { say } from '../locale/phrase';
import type { Profile, RuleOptions } from '../scenario/types';
import type { Figure } from '../table/figure';
import { QuestionError } from '../table/ruling';
import { pairOf } from '../table/sight/sight';
import type { World } from '../table/world';
import { fighterName, fighterOf, type Fighter, type MapAttack } from './common/combat';
import type { Attack, AttackChoice, AttackTerms, Condition, Movement, TapeAttack } from './common/combat';
import { pieceAsTarget } from './common/onMap';
import type { RuleSet } from './common/ruleSet';
import { RULE_SETS } from './ruleSets';

export interface AttackQuestion extends AttackTerms {
  unit: string;
  target: string;
  /** The record or the umpire has the target within reach and in sight, so the map is not consulted. */
  agreed?: boolean;
}

/** A profile fights by its card if it has one, and by Robogear's stats if not, whichever game it moves by. */
const rulesOf = ({ card }: Profile): RuleSet => RULE_SETS[card ? 'fantasy' : 'robogear'];

/** Whether two profiles have rules in common to shoot and strike each other by. */
export const canFight = (one: Profile, other: Profile): boolean => rulesOf(one) === rulesOf(other);

function rulesFor({ unit, target }: TapeAttack): RuleSet {
  if (target.isPiece || canFight(unit.profile, target.profile)) return rulesOf(unit.profile);
  const [card, stats] = (unit.profile.card ? [unit, target] : [target, unit]).map(fighterName);
  throw new QuestionError('target', say(cardText.mixed, { card: card!, stats: stats! }));
}

export const attacksOf = (profile: Profile, options: RuleOptions, movement: Movement = {}): AttackChoice[] =>
  rulesOf(profile).attacksOf(profile, options, movement);

export const judgeByTape = (options: RuleOptions, question: TapeAttack): Attack =>
  rulesFor(question).byTape(options, question);

type Conditions = (id: string) => Condition;

/** A question with its unit and its target looked up. A shot's target may be a piece. */
export function withFighters(world: World, question: AttackQuestion, conditionOf?: Conditions): MapAttack {
  const piece = question.attack === 'shot' ? world.solid(question.target) : undefined;
  const [unit, target] = piece ? [world.figure(question.unit), pieceAsTarget(world, piece)] : pairOf(world, question);
  const fighter = (figure: Figure): Fighter & Figure => fighterOf(world, figure, conditionOf?.(figure.id));
  return { ...question, unit: fighter(unit), target: fighter(target) };
}

/** Rules on an attack of any game, and gives its odds and the way to roll it. */
export function judgeAttack(world: World, question: AttackQuestion, conditionOf?: Conditions): Attack {
  const attack = withFighters(world, question, conditionOf);
  if (question.agreed || question.attack === 'breakOff') return judgeByTape(world.options, attack);
  return rulesFor(attack).onMap(world, attack);
}
