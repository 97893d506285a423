import type { Aim } from '../../checks/aims';
import { rosterOf, type RosterLine } from '../../box/roster';
import type { Phrase } from '../../locale/phrase';
import { playingSides } from '../../scenario/mission';
import { objectiveTask } from '../../scenario/objectives';
import type { Scenario } from '../../scenario/types';
import { triggerWords } from '../../scenario/wording/triggers';

// What a playtest reports on, and what it calls each.

/** All that may fire or score. */
export const countedIn = ({ objectives, triggers }: Scenario): Aim['source'][] => [...triggers, ...objectives];

export function aimName(scenario: Scenario, aim: Aim['source']): Phrase | string {
  if ('then' in aim) return aim.name?.trim() || triggerWords(scenario, aim);
  return aim.text?.trim() || objectiveTask(scenario, aim);
}

/** The side that an objective or a trigger wins or scores for, if there is one. */
export function gainerOf(aim: Aim['source']): string | undefined {
  if (!('then' in aim)) return aim.side;
  return aim.then.flatMap((effect) =>
    effect.kind === 'win' || (effect.kind === 'score' && effect.points > 0) ? [effect.side] : [],
  )[0];
}

export type Force = RosterLine & { side: string };

/** Lines of one name are numbered, since a change is known by the name of what it changes. */
function toldApart(lines: RosterLine[]): RosterLine[] {
  const taken = new Set(lines.map(({ name }) => name));
  return lines.map((line) => {
    if (!lines.some((other) => other !== line && other.name === line.name)) return line;
    let n = 1;
    while (taken.has(`${line.name} ${n}`)) n++;
    const name = `${line.name} ${n}`;
    taken.add(name);
    return { ...line, name };
  });
}

/** The squads, named units and loose units of the sides that play. */
export const forcesOf = (scenario: Scenario): Force[] =>
  playingSides(scenario).flatMap(({ id: side }) =>
    toldApart(rosterOf(scenario, side)).map((line) => ({ ...line, key: `${side} ${line.key}`, side })),
  );
