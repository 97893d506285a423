import { ROUNDING } from '../../geometry/vector';
import { say, type Phrase } from '../../locale/phrase';
import { moveText } from '../../locale/rules/move';
import { foul, type Foul } from './foul';

/** A turn's whole distance is rounded up to steps, once. */
export const stepsFor = (distance: number, stepLength: number): number =>
  Math.max(0, Math.ceil((distance - ROUNDING) / stepLength));

export type BudgetRule = 'manoeuvre.steps' | 'flight.steps' | 'move.points';

/** A turn's allowance: whole steps for Битвы Fantasy, points for Robogear. */
export class Budget {
  /** What was paid outright, in the budget's own units. */
  fixed = 0;
  /** The distance covered, in cm, weighted by its price. */
  travelled = 0;
  /** What a load takes off the allowance. */
  slowed = 0;

  constructor(
    readonly rule: BudgetRule,
    private unladen: number,
    private readonly stepLength = 1,
  ) {}

  get allowance(): number {
    return Math.max(0, this.unladen - this.slowed);
  }

  set allowance(unladen: number) {
    this.unladen = unladen;
  }

  get spent(): number {
    return this.fixed + (this.rule === 'move.points' ? this.travelled : stepsFor(this.travelled, this.stepLength));
  }

  /** The cm that can still be covered at the usual price; negative when overspent. */
  get left(): number {
    return (this.allowance - this.fixed) * this.stepLength - this.travelled;
  }

  /** The cm after which the move is stopped. */
  get reach(): number {
    return this.left;
  }

  get overspent(): boolean {
    return this.left < -ROUNDING;
  }

  get says(): Phrase {
    const wording = moveText[this.overspent ? 'overspent' : 'spent'][this.rule];
    return say(wording, { spent: this.spent, allowance: this.allowance, over: -this.left });
  }

  /** The foul, if more has been spent than there is. */
  check(): Foul | null {
    return this.overspent ? foul(this.rule, this.says, { margin: this.left }) : null;
  }
}

/** A budget that counts on past its allowance, to price all of a move that is too long. */
export class Tally extends Budget {
  override get reach(): number {
    return Infinity;
  }

  override check(): null {
    return null;
  }
}

export type OpenBudget = (...terms: ConstructorParameters<typeof Budget>) => Budget;
