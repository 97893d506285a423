import { intendedText } from '../locale/missionChecks';
import { say } from '../locale/phrase';
import { updateScenario } from '../scenario/edits';
import { findIn, LISTS } from '../scenario/lists';
import type { Scenario } from '../scenario/types';
import type { Finding } from './findings';

type Mark = NonNullable<Scenario['intended']>[number];

/** An error breaks the rules, whatever was meant. */
export const mayBeIntended = ({ severity }: Finding): boolean => severity !== 'error';

/** A mark with no subject covers every finding of its rule. */
const covers = ({ rule, subject }: Mark, finding: Finding): boolean =>
  rule === finding.rule && (subject === undefined || subject === finding.subjects[0]);

export const isIntended = ({ intended = [] }: Scenario, finding: Finding): boolean =>
  mayBeIntended(finding) && intended.some((mark) => covers(mark, finding));

/** Marks a finding as intended, or takes its mark off. */
export function toggleIntended(scenario: Scenario, finding: Finding): Scenario {
  const others = (scenario.intended ?? []).filter((mark) => !covers(mark, finding));
  if (isIntended(scenario, finding))
    return updateScenario(scenario, { intended: others.length > 0 ? others : undefined });
  const subject = findIn(scenario, LISTS, finding.subjects[0] ?? '')?.id;
  return updateScenario(scenario, { intended: [...others, { rule: finding.rule, ...(subject && { subject }) }] });
}

/** In a plain list, an intended finding is a note that says so. */
export const withIntention = (scenario: Scenario, finding: Finding): Finding =>
  isIntended(scenario, finding)
    ? { ...finding, severity: 'note', says: say(intendedText.finding, { what: finding.says }) }
    : finding;
