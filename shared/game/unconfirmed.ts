import { countOf, endsGame, isNeutral, playingSides } from '../scenario/mission';
import { holds, namedIn, presence } from './conditions';
import type { LiveGame } from './live';
import { missionOf, rulesOf, type MissionCondition, type MissionRule } from './mission';
import { scoreOf } from './objectives';
import { isConfirmed } from './state';
import { readyTrigger, type Doubt } from './triggers';
import type { UnitState } from './types';

// On a real table the map is stale, so a result that the map alone gives is a question for the players.

/** The figures whose real places could turn a condition round. */
function figuresBehind(game: LiveGame, condition: MissionCondition): UnitState[] {
  const { state } = game;
  if (condition.kind === 'controls')
    return namedIn(state, { kinds: condition.kinds }).filter(({ unit }) => !isNeutral(state.scenario, unit.side));
  if (condition.kind === 'carries' && condition.zone !== undefined) {
    const carrier = state.markers.get(condition.marker)?.carrier;
    return namedIn(state, condition.units).filter(({ unit }) => unit.id === carrier);
  }
  if (condition.kind !== 'present') return [];
  const { named, there, isAnywhere } = presence(game, condition);
  if (isAnywhere) return [];
  const near = condition.near === undefined ? [] : [state.units.get(condition.near)!];
  if (condition.atMost !== undefined || !holds(game, condition)) return [...named, ...near];
  const sure = there.filter((figure) => isConfirmed(state, figure));
  return [...(sure.length >= countOf(condition.atLeast ?? 1, named.length, 'atLeast') ? [] : there), ...near];
}

/** The unconfirmed figures that a rule turns on. There are none if it fails on something that is certain. */
function unconfirmedFor(game: LiveGame, rule: MissionRule): string[] {
  if (game.onScreen) return [];
  const doubts = rule.if.map((condition) => ({
    condition,
    stale: figuresBehind(game, condition).filter((one) => one.status === 'table' && !isConfirmed(game.state, one)),
  }));
  if (doubts.some(({ condition, stale }) => stale.length === 0 && condition.kind !== 'roll' && !holds(game, condition)))
    return [];
  return [...new Set(doubts.flatMap(({ stale }) => stale.map(({ unit }) => unit.id)))];
}

/** Holds back a trigger that would end the game on unconfirmed figures, itself or through one that waits for it. */
export const restsOnUnconfirmed: Doubt = (game, trigger) => {
  const waitsForIt = (other: MissionRule): boolean =>
    other.if.some((condition) => condition.kind === 'fired' && condition.trigger === trigger.id);
  const enders = missionOf(game.state.scenario).triggers.filter(endsGame);
  return enders.some((one) => one === trigger || waitsForIt(one)) && unconfirmedFor(game, trigger).length > 0;
};

/** The trigger that is being held back, and the figures to confirm. */
export function heldBack(game: LiveGame): { trigger: MissionRule; units: string[] } | undefined {
  if (game.onScreen || game.state.result) return undefined;
  const trigger = readyTrigger(game, (now, one) => !restsOnUnconfirmed(now, one));
  return trigger && { trigger, units: unconfirmedFor(game, trigger) };
}

const pointsAtStake = ({ then }: MissionRule): number =>
  then.reduce((sum, effect) => sum + (effect.kind === 'score' ? Math.abs(effect.points) : 0), 0);

/** The unconfirmed figures that could change the result of a game which has just ended at the end of a turn. */
export function unconfirmedInResult(ended: LiveGame): string[] {
  const { scenario, result, endedBy, endedByPoints } = ended.state;
  if (!result || (endedBy === null && !endedByPoints)) return [];
  const rules = rulesOf(scenario);
  const ender = rules.find((rule) => !rule.objective && rule.id === endedBy);
  const closing = rules.filter(({ when }) => when === 'turnEnd' || when === 'gameEnd');
  // A rule that failed on the map may have held on the table, and would have come first.
  const comesFirst = (rule: MissionRule): boolean =>
    !ender || (rule.when === ender.when ? rules.indexOf(rule) < rules.indexOf(ender) : ender.when === 'gameEnd');
  const scoring = endedByPoints ? closing.filter((rule) => unconfirmedFor(ended, rule).length > 0) : [];
  const [best = 0, second = -Infinity] = playingSides(scenario)
    .map(({ id }) => scoreOf(ended.state, id))
    .sort((a, b) => b - a);
  const atStake = scoring.reduce((sum, rule) => sum + pointsAtStake(rule), 0);
  const deciding = [
    ...(ender ? [ender] : []),
    ...closing.filter((rule) => endsGame(rule) && comesFirst(rule)),
    ...(atStake > 0 && best - second <= atStake ? scoring : []),
  ];
  return [...new Set(deciding.flatMap((rule) => unconfirmedFor(ended, rule)))];
}
