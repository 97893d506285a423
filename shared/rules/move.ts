import { say } from '../locale/phrase';
import { moveText } from '../locale/rules/move';
import { questionText } from '../locale/rules/questions';
import { flightsOf } from '../scenario/accessors';
import type { Figure } from '../table/figure';
import type { MoveQuestion, MoveRuling } from '../table/movementTypes';
import { QuestionError } from '../table/ruling';
import type { World } from '../table/world';
import { Budget, Tally, type OpenBudget } from './common/budget';
import { withPassedBy } from './common/passedBy';
import { RULE_SETS } from './ruleSets';

function refuseNonsense(world: World, { id, profile, traits }: Figure, question: MoveQuestion): void {
  const name = world.nameOf(id);
  const refuseUnless = (able: unknown, field: string, given: unknown): void => {
    const wording = field === 'breakOff' ? questionText.neverFights : questionText.onlyInfantry;
    if (given && !able) throw new QuestionError(field, say(wording, { name }));
  };
  refuseUnless(traits.runs, 'run', question.run);
  refuseUnless(traits.engages, 'breakOff', question.breakOff);
  refuseUnless(traits.helps, 'helped', question.helped);
  for (const [index, order] of question.orders.entries()) {
    const field = `orders[${index}]`;
    refuseUnless(traits.getsDown, `${field}.stance`, 'stance' in order);
    if ('to' in order && order.helper !== undefined) {
      refuseUnless(traits.helps, `${field}.helper`, true);
      world.figure(order.helper, `${field}.helper`);
    }
    if ('ladder' in order && !world.ladders.has(order.ladder)) {
      throw new QuestionError(`${field}.ladder`, say(questionText.unknownLadder, { id: order.ladder }));
    }
    if ('flight' in order && !flightsOf(profile.kind).includes(order.flight)) {
      throw new QuestionError(`${field}.flight`, say(questionText.noSuchFlight, { name, flight: order.flight }));
    }
  }
}

/** Carries out orders up to the first broken rule. Planners need no more than this. */
export function tryMove(
  world: World,
  figure: Figure,
  question: MoveQuestion,
  open: OpenBudget = (...terms) => new Budget(...terms),
): MoveRuling {
  const laden: OpenBudget = (...terms) => Object.assign(open(...terms), { slowed: question.slowed });
  return RULE_SETS[figure.traits.game].move(world, figure, question, question.slowed ? laden : open);
}

/** Carries out orders as if the allowance had no end, and counts what they cost. */
export function tallyMove(world: World, figure: Figure, question: MoveQuestion): { whole: MoveRuling; tally: Tally } {
  let tally!: Tally;
  const whole = tryMove(world, figure, question, (...terms) => (tally = new Tally(...terms)));
  return { whole, tally };
}

/** A move that is too long is told the cost of all its orders, so that shortening it by the margin is enough. */
function pricedInFull(world: World, figure: Figure, question: MoveQuestion, stopped: MoveRuling): MoveRuling {
  const { whole, tally } = tallyMove(world, figure, question);
  // Another foul may end the count before it has got as far.
  if (!tally.overspent || (!whole.legal && tally.left > stopped.margin!)) return stopped;
  const caveats = [...new Set([...stopped.caveats, ...(whole.legal ? whole.caveats : [])])];
  return { ...stopped, says: tally.says, caveats, allowance: tally.allowance, spent: tally.spent, margin: tally.left };
}

/** One turn's move of a figure, which need not be where the world has it. */
export function ruleOnMove(world: World, figure: Figure, question: MoveQuestion): MoveRuling {
  refuseNonsense(world, figure, question);
  const verdict = tryMove(world, figure, question);
  if (verdict.legal) return withPassedBy(world, figure, verdict);
  return verdict.rule in moveText.overspent ? pricedInFull(world, figure, question, verdict) : verdict;
}

/** May this unit carry out these orders in one turn? */
export const move = (world: World, question: MoveQuestion): MoveRuling =>
  ruleOnMove(world, world.figure(question.unit), question);
