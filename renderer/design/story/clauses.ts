import { idsOf, withId } from '@shared/scenario/lists';
import { playingSides } from '@shared/scenario/mission';
import { patched } from '@shared/scenario/patch';
import { BLANK, referencesOf } from '@shared/scenario/references';
import type { Scenario, Trigger, UnitFilter } from '@shared/scenario/types';
import type { Clause } from './sentence';

/** A new condition or effect, about whatever the one that it replaces or the rest of its sentence is about. */
export function newClause(scenario: Scenario, trigger: Trigger, kind: Clause['kind'], old?: Clause): Clause {
  const players = idsOf(playingSides(scenario));
  const side = referencesOf('triggers', trigger).find(({ id }) => players.includes(id))?.id ?? players[0] ?? BLANK;
  const enemy = players.find((other) => other !== side) ?? BLANK;
  const { units: had, zone } = (old ?? {}) as { units?: UnitFilter; zone?: string };
  // Only `destroyed` may name pieces.
  const units = had?.ids?.some((id) => withId(scenario.terrain, id)) ? undefined : had;
  const waiting = scenario.units.filter(({ reserve }) => reserve);
  const clauses: Record<Clause['kind'], Clause> = {
    present: { kind: 'present', units: units ?? { side }, zone: zone ?? BLANK },
    destroyed: { kind: 'destroyed', units: had ?? { side: enemy } },
    hurt: { kind: 'hurt', units: units ?? { side: enemy }, atLeast: 1 },
    shot: { kind: 'shot', units: units ?? { side } },
    controls: { kind: 'controls', side, zone: zone ?? BLANK },
    carries: patched<Clause>(
      { kind: 'carries', marker: scenario.markers[0]?.id ?? BLANK, units: units ?? { side } },
      { zone },
    ),
    turn: { kind: 'turn', atLeast: 2 },
    fired: { kind: 'fired', trigger: scenario.triggers[scenario.triggers.indexOf(trigger) - 1]?.id ?? BLANK },
    roll: { kind: 'roll', atLeast: 4 },
    win: { kind: 'win', side },
    draw: { kind: 'draw' },
    score: { kind: 'score', side, points: 1 },
    arrive: { kind: 'arrive', units: units ?? { side: waiting[0]?.side ?? side } },
    join: { kind: 'join', units: units ?? { ids: [BLANK] }, side },
    remove: { kind: 'remove', ids: [BLANK] },
    say: { kind: 'say', text: '' },
  };
  return clauses[kind];
}

/** Dice are rolled only as a turn or the game ends. */
export const rollsDie = (trigger: Trigger): boolean => trigger.if.some(({ kind }) => kind === 'roll');

/** Puts a clause in a trigger at an index, or with none, takes that one out. */
export function withClause(trigger: Trigger, list: 'if' | 'then', index: number, clause?: Clause): Trigger {
  const clauses: Clause[] = trigger[list];
  const next = patched(trigger, { [list]: clauses.toSpliced(index, 1, ...(clause ? [clause] : [])) });
  return clause?.kind === 'roll' && next.when !== 'gameEnd' ? { ...next, when: 'turnEnd' } : next;
}
