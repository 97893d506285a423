import { say } from '../locale/phrase';
import { moveText } from '../locale/rules/move';
import { Budget, type BudgetRule } from '../rules/move/journey';
import { move, ruleOnMove } from '../rules/move/move';
import { stepsFor } from '../rules/move/steps';
import type { MoveQuestion, MoveRuling } from '../rules/movementTypes';
import { ruling, type Mark, type Ruling } from '../rules/ruling';
import type { World } from '../rules/world';
import { flightNumbersOf, movesByDie } from '../scenario/accessors';
import type { Profile } from '../scenario/types';

/** More steps, and more times its Move, than any table can use up. */
const PLENTY = 2 ** 14;

/** Whether a move's ruling comes down to the length of its path. */
export const isByLength = ({ legal, rule }: Ruling): boolean =>
  legal || rule === 'flight.steps' || rule === 'manoeuvre.steps' || rule === 'move.points';

function tireless(profile: Profile): Profile {
  if (!movesByDie(profile)) return { ...profile, move: profile.move! * PLENTY };
  return { ...profile, manoeuvre: PLENTY, flight: { ...flightNumbersOf(profile), steps: PLENTY } };
}

/**
 * Rules on a move by the cost of its whole way, which is `length` cm if the players have measured it.
 * `move` alone stops where the allowance ends, so it would leave out the legs and the landing after that.
 */
export function wholeWay(world: World, question: MoveQuestion, length?: number): MoveRuling {
  const onMap = move(world, question);
  if (!isByLength(onMap) || (onMap.legal && length === undefined)) return onMap;
  const figure = world.figure(question.unit);
  const whole = ruleOnMove(world, { ...figure, profile: tireless(figure.profile) }, question);
  // If something else bars the way, no measuring will open it.
  if (!whole.legal) {
    const { allowance, spent } = onMap;
    return length === undefined ? { ...onMap, margin: undefined } : { ...whole, allowance, spent };
  }

  const { stepLength } = world.options;
  const inSteps = movesByDie(figure.profile);
  const rule = (inSteps ? whole.rule : 'move.points') as BudgetRule;
  const budget = new Budget(rule, onMap.allowance, inSteps ? stepLength : 1);
  // A climb or a hover costs a share of the allowance, so it grew with it.
  budget.fixed = inSteps ? whole.spent - stepsFor(whole.distance, stepLength) : (whole.spent - whole.distance) / PLENTY;
  budget.travelled = length ?? whole.distance;

  const legal = !budget.overspent;
  const allowed = whole.marker ? say(moveText.leaveMarker, { spent: budget.says }) : budget.says;
  const says = legal ? (whole.engages === null ? allowed : whole.says) : budget.says;
  const shown = legal ? whole : onMap;
  const marks = shown.marks.map((mark): Mark => (mark.kind === 'path' ? { ...mark, legal } : mark));
  const details = { caveats: onMap.caveats, dependsOn: whole.dependsOn, margin: budget.left, marks };
  return {
    ...shown,
    ...ruling(legal, legal ? whole.rule : rule, says, details),
    allowance: budget.allowance,
    spent: budget.spent,
    distance: legal ? budget.travelled : onMap.distance,
  };
}
