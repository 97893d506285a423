import { findingsOf } from '../../checks/findings';
import { missingFrom } from '../../checks/quick';
import { say, type Phrase } from '../../locale/phrase';
import { ignoredText, unplayableText } from '../../locale/playtest';
import { canFight } from '../../rules/attack';
import { worldOf } from '../../rules/ruleSets';
import { nameOf } from '../../scenario/accessors';
import { calledReserves, hasEffect, isReserve, playingSides } from '../../scenario/mission';
import { countedNames } from '../../scenario/objectives';
import { isUnfinished } from '../../scenario/references';
import type { Objective, Scenario, Trigger } from '../../scenario/types';
import { aimName } from './names';

// What a playtest cannot do: scenarios that it cannot play, and the parts of one that it leaves out.

const MOST_UNITS_NAMED = 5;

const isTried = (trigger: Trigger): boolean => trigger.when !== 'umpire' && !isUnfinished(trigger);
const isJudged = (objective: Objective): boolean => objective.kind !== 'text' && !missingFrom(objective);

function whoCannotStand(scenario: Scenario): Phrase[] {
  // Reserves may share a place with anyone, as they enter later.
  const world = worldOf({ ...scenario, units: scenario.units.filter((unit) => !isReserve(unit)) });
  const faults = findingsOf(world).flatMap(({ severity, subjects, says }) => {
    if (severity !== 'error') return [];
    // Men of one profile may all have its name.
    const [x, y] = world.figure(subjects[0]!).at;
    return [say(unplayableText.where, { what: says, x, y })];
  });
  if (faults.length === 0) return [];
  return [say(unplayableText.cannotStand, { n: faults.length }), ...faults.slice(0, MOST_UNITS_NAMED)];
}

/** Why a scenario cannot be played; nothing if it can. With no turn limit, it is enough that something decides. */
export function whyUnplayable(scenario: Scenario): Phrase[] {
  const { turnLimit, triggers, objectives, units } = scenario;
  const sides = playingSides(scenario);
  const isDecided =
    objectives.some(isJudged) || triggers.some((one) => isTried(one) && hasEffect(one, 'win', 'draw', 'score'));
  return [
    ...(sides.length < 2 ? [say(unplayableText.oneSide, { n: sides.length })] : []),
    ...(units.length === 0 ? [say(unplayableText.noUnits)] : []),
    ...(turnLimit || isDecided ? [] : [say(unplayableText.noEnd)]),
    ...whoCannotStand(scenario),
  ];
}

export interface Ignored {
  kind: keyof typeof ignoredText;
  /** The trigger, objective, profile or side that it is about. */
  id?: string;
  says: Phrase;
}

/** What only people can apply. */
export function ignoredIn(scenario: Scenario): Ignored[] {
  const found: Ignored[] = [];
  const note = (kind: Ignored['kind'], id?: string, params = {}): unknown =>
    found.push({ kind, id, says: say(ignoredText[kind], params) });
  if (scenario.specialRules?.trim()) note('specialRules');

  const used = scenario.profiles.filter(({ id }) => scenario.units.some(({ profile }) => profile === id));
  for (const profile of used) {
    const { id, card, weapons, accuracy } = profile;
    if (card?.abilities?.trim()) note('abilities', id, { name: nameOf(profile), text: card.abilities });
    if (!card && weapons?.length && accuracy === undefined) note('springGun', id, { name: nameOf(profile) });
  }
  if (used.some((profile) => !canFight(profile, used[0]!))) note('mixedRules');

  for (const trigger of scenario.triggers) {
    const { id, when, then } = trigger;
    if (!isTried(trigger)) note(when === 'umpire' ? 'umpire' : 'unfinished', id, { name: aimName(scenario, trigger) });
    else for (const effect of then) if (effect.kind === 'say') note('reminder', id, { text: effect.text });
  }
  for (const objective of scenario.objectives.filter((one) => !isJudged(one)))
    note(objective.kind === 'text' ? 'umpire' : 'unfinished', objective.id, { name: aimName(scenario, objective) });

  const called = calledReserves({ ...scenario, triggers: scenario.triggers.filter(isTried) });
  for (const side of scenario.sides) {
    const waiting = scenario.units.filter((unit) => unit.side === side.id && unit.reserve && !unit.arrives);
    const ids = waiting.filter((unit) => !called.has(unit)).map(({ id }) => id);
    if (ids.length > 0) note('reserves', side.id, { names: countedNames(scenario, ids) });
  }
  return found;
}
