import { turnOrderText } from '../locale/game';
import { missionOrderText } from '../locale/missionLog';
import { endsGame, hasEffect, isNeutral } from '../scenario/mission';
import type { DiceCup } from './dice';
import { say, type Wording } from '../locale/phrase';
import { engageRule } from '../table/engagement';
import type { RuleId } from '../table/ruleIds';
import { ruling, type Ruling } from '../table/ruling';
import { sideName, unitName } from './describe';
import type { LiveGame } from './live';
import type { MissionRule } from './mission';
import { leader, scoreOfTurn } from './objectives';
import { placeEvent } from './placing';
import { applyEvent } from './reducer';
import { computerOf } from './seats';
import { isDue, openingSide, sideOrder } from './state';
import { tryAt } from './triggers';
import type { ActionOf, EventOf, GameState, Phase } from './types';

/** The refusal of a player's action after the end. */
export const gameOver = ({ state }: LiveGame): Ruling | null =>
  state.result && ruling(false, 'turn.order', say(turnOrderText.over));

/** Why the order of a turn forbids a unit to enter, move, shoot, fight or handle a marker now; `null` if it does not. */
export function outOfTurn(game: LiveGame, id: string, act: Phase | 'arrive' | 'handle'): Ruling | null {
  const { state, onScreen } = game;
  if (!onScreen) return null;
  const { unit, status, thisTurn } = state.units.get(id)!;
  const refuse = (wording: Wording, rule: RuleId = 'turn.order'): Ruling => {
    const params = { name: unitName(state, id), side: sideName(state.scenario, state.side ?? unit.side) };
    return ruling(false, rule, say(wording, params));
  };
  if (state.result) return gameOver(game);
  if (isNeutral(state.scenario, unit.side)) return refuse(missionOrderText.neutral);
  if (act === 'arrive') {
    if (status !== 'reserve') return refuse(turnOrderText.noReserve, 'turn.reserve');
    if (!isDue(state, id)) return refuse(turnOrderText.notDue, 'turn.reserve');
  } else if (status !== 'table') return refuse(turnOrderText.offTable);
  if (state.side !== null && state.side !== unit.side) return refuse(turnOrderText.otherSide);
  if (computerOf(game, unit.side)) return refuse(turnOrderText.computers);
  if (act === 'handle') return null;
  if (thisTurn.fought) return refuse(turnOrderText.fought);
  if (act !== 'move') return null;
  if (thisTurn.shots?.length || thisTurn.usedPower) return refuse(turnOrderText.shot);
  return thisTurn.move?.stopped ? refuse(turnOrderText.stopped, engageRule(game.world.figure(id))) : null;
}

export const arrive = (game: LiveGame, { unit }: ActionOf<'arrive'>): LiveGame | Ruling =>
  outOfTurn(game, unit, 'arrive') ?? game.after(placeEvent(game, [unit]));

function followingSide(state: GameState): string | undefined {
  const order = sideOrder(state.scenario);
  return state.side === null ? undefined : order[order.indexOf(state.side) + 1];
}

/** Whether "Next turn" would end the game. Players who go on past the limit end it themselves. */
export const isLastTurn = (state: GameState): boolean =>
  !state.result && state.turn === state.scenario.turnLimit && followingSide(state) === undefined;

function endOnPoints(game: LiveGame, held: Pick<EventOf<'end'>, 'progress'> = {}): LiveGame {
  const end = { type: 'end', winner: null, byPoints: true, ...held } as const;
  return game.after({ ...end, winner: leader(applyEvent(game.state, end)) });
}

/** Zones held are all that the last turn still gives when the umpire names the winner. */
const scoresZone = (trigger: MissionRule): boolean =>
  hasEffect(trigger, 'score') && !endsGame(trigger) && trigger.if.some((part) => 'zone' in part && part.zone);

/** Ends the game, scoring its last turn. With no winner named the mission decides, and failing that the points. */
export function endGame(start: LiveGame, { winner }: Pick<ActionOf<'end'>, 'winner'>, cup: DiceCup): LiveGame {
  const { result, endedBy } = start.state;
  const isNamed = winner !== undefined;
  if (endedBy !== null && !isNamed) return start;
  const held = result ? {} : scoreOfTurn(start);
  const turnOver = result ? { game: start } : tryAt({ game: start }, 'turnEnd', cup, isNamed ? scoresZone : undefined);
  if (isNamed) return turnOver.game.after({ type: 'end', winner, ...held });
  const { game, end } = start.state.endedByPoints ? turnOver : tryAt(turnOver, 'gameEnd', cup);
  return end ? game.after({ ...end, ...held }) : endOnPoints(game, held);
}

/** A game that was won on points is ended anew when a correction gives them to another side. */
export const followPoints = (game: LiveGame): LiveGame =>
  game.state.endedByPoints && game.state.result!.winner !== leader(game.state) ? endOnPoints(game) : game;

/** Plays on after the end, from a new turn. The last one has been scored already. */
export const resume = (game: LiveGame): LiveGame =>
  game.state.result
    ? game.after({ type: 'turn', turn: game.state.turn + 1, side: openingSide(game.state.scenario) })
    : game;

/** The next side, the next turn, or the end at the turn limit. Only `resume` takes a result back. */
export function nextTurn(start: LiveGame, _: ActionOf<'next'>, cup: DiceCup): LiveGame | Ruling {
  const { state } = start;
  if (state.result) return start.onScreen ? gameOver(start)! : start;
  if (isLastTurn(state)) return endGame(start, {}, cup);
  const side = followingSide(state);
  if (side !== undefined) return start.after({ type: 'turn', turn: state.turn, side });
  const held = scoreOfTurn(start);
  const { game, end } = tryAt({ game: start }, 'turnEnd', cup);
  return game.after({ ...(end ?? { type: 'turn', turn: state.turn + 1, side: openingSide(state.scenario) }), ...held });
}
