import { checkText } from '../locale/checks';
import { say, type Params, type Phrase, type Wording } from '../locale/phrase';
import type { Finding } from './findings';
import { QuestionError } from '../table/ruling';
import { nameOf } from '../scenario/accessors';
import { objectiveTask } from '../scenario/objectives';
import type { Objective, Scenario } from '../scenario/types';

/** A slow check: it yields its findings, and `undefined` wherever it may be paused or dropped. */
export type Checking<Result = void> = Generator<Finding | undefined, Result>;

/** No scenario check is an error: a lopsided scenario may be just what its designer wants. */
export const warning = (rule: string, subjects: string[], says: Phrase): Finding => ({
  severity: 'warning',
  rule,
  subjects,
  says,
});

export function objectiveFinding(
  scenario: Scenario,
  objective: Objective,
  rule: string,
  wording: Wording,
  params: Params = {},
  unit?: string,
): Finding {
  const side = nameOf(scenario.sides.find(({ id }) => id === objective.side)!);
  const task = objective.text?.replace(/\.$/, '') || objectiveTask(scenario, objective);
  const subjects = [objective.id, objective.zone, unit].filter((id) => id !== undefined);
  return warning(rule, subjects, say(wording, { ...params, objective: say(checkText.objective, { side, task }) }));
}

/** A draft may lack a stat that a question needs; then there is nothing to find. */
export function unlessUnanswerable<Answer>(ask: () => Answer): Answer | undefined {
  try {
    return ask();
  } catch (error) {
    if (error instanceof QuestionError) return undefined;
    throw error;
  }
}
