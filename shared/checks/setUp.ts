import { holds } from '../game/conditions';
import { LiveGame } from '../game/live';
import { createGame } from '../game/state';
import { missionCheckText } from '../locale/missionChecks';
import { say } from '../locale/phrase';
import { endsGame } from '../scenario/mission';
import { isUnfinished } from '../scenario/references';
import type { Scenario, Trigger } from '../scenario/types';
import { ruleName } from '../scenario/wording/ruleName';
import { warning, type Checking } from './report';

/** A reminder may be meant for the start, and ground that is held at the start may be meant to score. */
function mustWait(trigger: Trigger): boolean {
  const { when = 'now' } = trigger;
  if (endsGame(trigger)) return when === 'now' || when === 'turnEnd';
  return when === 'now' && trigger.if.some(({ kind }) => kind !== 'turn');
}

/** The triggers that would fire though nobody had done anything, as the referee decides them. */
export function* checkSetUp(scenario: Scenario): Checking {
  const waiting = scenario.triggers.filter((trigger) => mustWait(trigger) && !isUnfinished(trigger));
  if (waiting.length === 0) return;
  const game = new LiveGame(createGame(scenario, { tracking: 'screen', premeasure: true }, '', 0));
  for (const trigger of waiting.filter((one) => one.if.every((condition) => holds(game, condition)))) {
    const says = say(missionCheckText.atSetUp, { rule: ruleName(scenario, trigger), ends: endsGame(trigger) });
    yield warning('mission.early', [trigger.id], says);
  }
}
