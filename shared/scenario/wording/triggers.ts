import { conditionText, effectText, missionText, momentText, placeText, plainMomentText } from '../../locale/mission';
import { say, type Param, type Phrase } from '../../locale/phrase';
import { nameOf, optionsOf } from '../accessors';
import { withId } from '../lists';
import { countOf, endsGame, unitsNamed, type ConditionOf, type EffectOf } from '../mission';
import { targetName } from '../objectives';
import type { Condition, Effect, Scenario, Trigger } from '../types';
import { byName, kindWords, quoted, sideWord, subjectOf, zoneWords } from './subjects';

export const markerWord = ({ markers }: Scenario, id: string): Phrase => quoted(nameOf(withId(markers, id) ?? { id }));

const atHeight = (height: number | undefined): Phrase[] =>
  height === undefined ? [] : [say(placeText.atHeight, { height })];

const together = (parts: Phrase[]): Phrase => parts.reduce((a, b) => say(placeText.both, { a, b }));

function presentWords(scenario: Scenario, condition: ConditionOf<'present'>): Phrase {
  const { units = {}, zone, near, within = optionsOf(scenario).engageDistance, atMost } = condition;
  const places = [
    ...(zone === undefined ? [] : [say(placeText.inZone, { zone: zoneWords(scenario, zone, 'in') })]),
    ...atHeight(condition.elevation),
    ...(near === undefined ? [] : [say(placeText.near, { within, name: quoted(targetName(scenario, near)) })]),
  ];
  const where = places.length > 0 ? together(places) : placeText.onTable;
  if (atMost !== 0) {
    const least = condition.atLeast ?? (atMost === undefined ? 1 : 0);
    return say(conditionText.present, { ...subjectOf(scenario, units, least, atMost), where });
  }
  const named = byName(scenario, units);
  return named?.agrees === 'm'
    ? say(conditionText.namedAbsent, { ...named, where })
    : say(conditionText.absent, { who: kindWords(scenario, units, 'ofMany'), where });
}

function controlsWords(scenario: Scenario, { side, zone, kinds, elevation, by }: ConditionOf<'controls'>): Phrase {
  const who = kindWords(scenario, { kinds }, by === 'majority' ? 'ofMany' : 'many');
  return say(conditionText.controls, {
    side: sideWord(scenario, side),
    zone: together([zoneWords(scenario, zone, 'object'), ...atHeight(elevation)]),
    how: say(conditionText[by ?? 'alone'], { who }),
  });
}

function turnWords({ atLeast: least = 1, atMost: most }: ConditionOf<'turn'>): Phrase {
  if (most === undefined) return say(conditionText.turnFrom, { least });
  if (least === most) return say(conditionText.turnIs, { least });
  return least === 1 ? say(conditionText.turnUntil, { most }) : say(conditionText.turnBetween, { least, most });
}

/** Another trigger is called by its name, or else by what it waited for. */
function firedWords(scenario: Scenario, id: string): Phrase {
  const trigger = withId(scenario.triggers, id);
  if (!trigger || trigger.name) return say(conditionText.firedNamed, { name: trigger?.name ?? '…' });
  // Leaving out its own `fired` keeps two triggers that name each other from being worded for ever.
  const what = trigger.if.filter(({ kind }) => kind !== 'fired').map((part) => conditionWords(scenario, part));
  if (what.length > 0) return say(conditionText.firedAfter, { what });
  return trigger.when === 'umpire' ? say(conditionText.firedByUmpire) : say(conditionText.firedNamed, { name: id });
}

/** A condition as a clause, with no capital and no full stop. */
export function conditionWords(scenario: Scenario, condition: Condition): Phrase {
  switch (condition.kind) {
    case 'present':
      return presentWords(scenario, condition);
    case 'destroyed': {
      const subject = subjectOf(scenario, condition.units, condition.atLeast ?? 'all');
      return condition.by === undefined
        ? say(conditionText.destroyed, subject)
        : say(conditionText.destroyedBy, { ...subject, side: sideWord(scenario, condition.by) });
    }
    case 'hurt':
      return say(conditionText.hurt, subjectOf(scenario, condition.units, condition.atLeast ?? 'all'));
    case 'shot':
      return say(conditionText.shot, subjectOf(scenario, condition.units, 1));
    case 'controls':
      return controlsWords(scenario, condition);
    case 'carries': {
      const words = { ...subjectOf(scenario, condition.units, 1), marker: markerWord(scenario, condition.marker) };
      return condition.zone === undefined
        ? say(conditionText.carries, words)
        : say(conditionText.carriesInto, { ...words, zone: zoneWords(scenario, condition.zone, 'object') });
    }
    case 'turn':
      return turnWords(condition);
    case 'fired':
      return firedWords(scenario, condition.trigger);
    case 'roll':
      return say(conditionText.roll, { n: condition.atLeast });
  }
}

function arriveWords(scenario: Scenario, { units, count = 'all' }: EffectOf<'arrive'>): Phrase {
  const most = countOf(count, unitsNamed(scenario, units).length, 'atLeast');
  return say(
    effectText.arrive,
    count === 'all' ? subjectOf(scenario, units, 'all') : subjectOf(scenario, units, 0, most),
  );
}

/** An effect as a clause, with no capital and no full stop. */
export function effectWords(scenario: Scenario, effect: Effect): Phrase {
  const side = 'side' in effect ? sideWord(scenario, effect.side) : '';
  switch (effect.kind) {
    case 'win':
    case 'draw':
      return say(effectText[effect.kind], { side });
    case 'score':
      return say(effect.points < 0 ? effectText.lose : effectText.score, { side, n: Math.abs(effect.points) });
    case 'arrive':
      return arriveWords(scenario, effect);
    case 'join':
      return say(effectText.join, { ...subjectOf(scenario, effect.units, 'all'), side });
    case 'remove':
      return say(effectText.remove, subjectOf(scenario, { ids: effect.ids.length > 0 ? effect.ids : [''] }, 'all'));
    case 'say':
      return say(effectText.say, { text: effect.text.trim().replace(/(?<!\.)\.$/, '') });
  }
}

/** A trigger as a sentence made from its parts, whatever the designer's own text says. */
export function triggerSentence(scenario: Scenario, trigger: Trigger): Phrase {
  const { when = 'now' } = trigger;
  const moment = when === 'turnEnd' && trigger.repeat ? 'repeat' : when;
  const effects = trigger.then.map((effect) => effectWords(scenario, effect));
  const then: Param = effects.length > 0 ? effects : effectText.nothing;
  const opening = momentText[moment === 'turnEnd' && endsGame(trigger) ? 'lastTurnEnd' : moment];
  if (trigger.if.length > 0)
    return say(opening, { if: trigger.if.map((part) => conditionWords(scenario, part)), then });
  return say(plainMomentText[when === 'gameEnd' && endsGame(trigger) ? 'otherwise' : moment], { then });
}

/** A trigger as the players read it: the designer's own text, or else its sentence. */
export const triggerWords = (scenario: Scenario, trigger: Trigger): Phrase =>
  trigger.text?.trim() ? say(missionText.own, { text: trigger.text }) : triggerSentence(scenario, trigger);
