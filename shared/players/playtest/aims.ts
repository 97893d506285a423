import type { Phrase } from '../../locale/phrase';
import { objectiveTask } from '../../scenario/objectives';
import type { Objective, Scenario, Trigger } from '../../scenario/types';
import { triggerWords } from '../../scenario/wording/triggers';

/** Something that may happen in a game, and is counted. */
export type Aim = Objective | Trigger;

export const aimsOf = ({ objectives, triggers }: Scenario): Aim[] => [...triggers, ...objectives];

/** The fewest words that tell an aim from the others. */
export function aimName(scenario: Scenario, aim: Aim): Phrase | string {
  if ('then' in aim) return aim.name?.trim() || triggerWords(scenario, aim);
  return aim.text?.trim() || objectiveTask(scenario, aim);
}

/** The side that an aim wins or scores for, if there is one. */
export function gainerOf(aim: Aim): string | undefined {
  if (!('then' in aim)) return aim.side;
  return aim.then.flatMap((effect) =>
    effect.kind === 'win' || (effect.kind === 'score' && effect.points > 0) ? [effect.side] : [],
  )[0];
}
