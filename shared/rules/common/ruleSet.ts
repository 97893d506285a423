import type { Profile, RuleOptions } from '../../scenario/types';
import type { Figure } from '../../table/figure';
import type { MoveQuestion, MoveRuling } from '../../table/movementTypes';
import type { World } from '../../table/world';
import type { OpenBudget } from './budget';
import type { Attack, AttackChoice, MapAttack, Movement, TapeAttack } from './combat';

/** How a game's units move and fight. What each kind can do is in its `kinds.ts`. */
export interface RuleSet {
  /** Carries out orders up to the first broken rule. */
  move(world: World, figure: Figure, question: MoveQuestion, open: OpenBudget): MoveRuling;
  attacksOf(profile: Profile, options: RuleOptions, movement: Movement): AttackChoice[];
  /** Judges from profiles and numbers alone. */
  byTape(options: RuleOptions, question: TapeAttack): Attack;
  /** Measures the map, and judges as by the tape. */
  onMap(world: World, question: MapAttack): Attack;
}
