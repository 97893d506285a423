import { missionText } from '../../locale/mission';
import { say, type Phrase } from '../../locale/phrase';
import { calledReserves, endsGame, hasEffect, hasPoints, isReserve, unitsNamed } from '../mission';
import { asTargets, countedNames } from '../objectives';
import { isUnfinished } from '../references';
import type { Scenario, Trigger, Unit } from '../types';
import { kindWords, sideWord } from './subjects';
import { markerWord, triggerWords } from './triggers';

// A mission's sentences, in three parts that repeat nothing. Pass the scenario as the reader may know it.

const decides = (trigger: Trigger): boolean => hasEffect(trigger, 'win', 'draw', 'score');
const callsReserves = (trigger: Trigger): boolean => !decides(trigger) && hasEffect(trigger, 'arrive');

const worded = (scenario: Scenario, fits: (trigger: Trigger) => boolean): Phrase[] =>
  scenario.triggers.filter((one) => fits(one) && !isUnfinished(one)).map((one) => triggerWords(scenario, one));

/** What ends the game or scores, and what decides if nothing has. The sides' objectives are not in it. */
export function howItIsWon(scenario: Scenario): Phrase[] {
  const lines = worded(scenario, decides);
  const enders = scenario.triggers.filter((trigger) => endsGame(trigger) && !isUnfinished(trigger));
  if (enders.some((trigger) => trigger.when === 'gameEnd' && trigger.if.length === 0)) return lines;
  if (hasPoints(scenario)) return [...lines, say(missionText[enders.length > 0 ? 'otherwiseByPoints' : 'byPoints'])];
  return enders.length > 0 && scenario.turnLimit ? [...lines, say(missionText.otherwiseDraw)] : lines;
}

/** When the reserves of a side come, or those of all. */
export function whenReservesCome(scenario: Scenario, side?: string): Phrase[] {
  const isWanted = (unit: Unit): boolean => isReserve(unit) && (side ?? unit.side) === unit.side;
  const called = calledReserves(scenario);
  const waves = new Map<string, Unit[]>();
  const timed = scenario.units.filter((unit) => isWanted(unit) && (unit.arrives !== undefined || !called.has(unit)));
  for (const unit of timed.toSorted((a, b) => (a.arrives ?? Number.MAX_VALUE) - (b.arrives ?? Number.MAX_VALUE))) {
    const key = `${unit.arrives} ${unit.side}`;
    waves.set(key, [...(waves.get(key) ?? []), unit]);
  }
  const byTurn = [...waves.values()].map((units) => {
    const { arrives: turn = 0, side: owner } = units[0]!;
    const names = countedNames(scenario, asTargets(scenario, new Set(units.map(({ id }) => id))));
    return say(missionText[turn ? 'arrivesOnTurn' : 'arrivesByUmpire'], {
      side: sideWord(scenario, owner),
      turn,
      names,
    });
  });
  const callsWanted = ({ then }: Trigger): boolean =>
    then.some((effect) => effect.kind === 'arrive' && unitsNamed(scenario, effect.units).some(isWanted));
  return [...byTurn, ...worded(scenario, (trigger) => callsReserves(trigger) && callsWanted(trigger))];
}

/** The rest: who can carry what, and the triggers that neither decide the game nor call reserves. */
export function otherMissionRules(scenario: Scenario): Phrase[] {
  const carrying = scenario.markers.flatMap(({ id, carriedBy: kinds, side, slows, dropOnHit }) => {
    const marker = markerWord(scenario, id);
    return [
      ...(kinds?.length || side
        ? [say(missionText.carriedBy, { marker, who: kindWords(scenario, { kinds, side }, 'many') })]
        : []),
      ...(slows ? [say(missionText.slows, { marker, n: slows })] : []),
      ...(dropOnHit ? [say(missionText.dropOnHit, { marker })] : []),
    ];
  });
  const isOther = (one: Trigger): boolean =>
    !decides(one) && !callsReserves(one) && (one.then.length > 0 || !!one.text);
  return [...carrying, ...worded(scenario, isOther)];
}
