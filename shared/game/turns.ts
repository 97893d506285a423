import { turnOrderText } from '../locale/game';
import { say, type Wording } from '../locale/phrase';
import { engageRule } from '../table/engagement';
import type { RuleId } from '../table/ruleIds';
import { ruling, type Ruling } from '../table/ruling';
import { sideName, unitName } from './describe';
import type { LiveGame } from './live';
import { leader, withProgress } from './objectives';
import { placeEvent } from './placing';
import { applyEvent } from './reducer';
import { openingSide, reserves, sideOrder } from './state';
import type { ActionOf, GameState, Phase } from './types';

/** Why the order of a turn forbids a unit to enter, move, shoot or fight now; `null` if it does not. */
export function outOfTurn(game: LiveGame, id: string, act: Phase | 'arrive'): Ruling | null {
  const { state, onScreen } = game;
  if (!onScreen) return null;
  const { unit, status, thisTurn } = state.units.get(id)!;
  const refuse = (wording: Wording, rule: RuleId = 'turn.order'): Ruling => {
    const params = { name: unitName(state, id), side: sideName(state.scenario, state.side ?? unit.side) };
    return ruling(false, rule, say(wording, params));
  };
  if (state.result) return refuse(turnOrderText.over);
  if (act === 'arrive') {
    const reserve = reserves(state).find((waiting) => waiting.unit.id === id);
    if (!reserve) return refuse(turnOrderText.noReserve, 'turn.reserve');
    if (!reserve.due) return refuse(turnOrderText.notDue, 'turn.reserve');
  } else if (status !== 'table') return refuse(turnOrderText.offTable);
  if (state.side !== null && state.side !== unit.side) return refuse(turnOrderText.otherSide);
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

/** Ends the game, scoring the zones held in its last turn. By default the side with the most points wins. */
export function endGame(game: LiveGame, { winner }: Pick<ActionOf<'end'>, 'winner'> = {}): LiveGame {
  const { state } = game;
  const scored = withProgress(state, { type: 'end', winner: winner ?? null }, !state.result);
  if (winner !== undefined) return game.after(scored);
  return game.after({ ...scored, winner: leader(applyEvent(state, scored)), byPoints: true });
}

/** A game that was won on points is ended anew when a correction gives them to another side. */
export const followPoints = (game: LiveGame): LiveGame =>
  game.state.endedByPoints && game.state.result!.winner !== leader(game.state) ? endGame(game) : game;

/** Plays on after the end, from a new turn. The last one has been scored already. */
export const resume = (game: LiveGame): LiveGame =>
  game.state.result
    ? game.after({ type: 'turn', turn: game.state.turn + 1, side: openingSide(game.state.scenario) })
    : game;

/** The next side, the next turn, or the end at the turn limit. */
export function nextTurn(game: LiveGame): LiveGame | Ruling {
  const { state } = game;
  if (state.result) return game.onScreen ? ruling(false, 'turn.order', say(turnOrderText.over)) : resume(game);
  if (isLastTurn(state)) return endGame(game);
  const side = followingSide(state);
  if (side !== undefined) return game.after({ type: 'turn', turn: state.turn, side });
  return game.after(
    withProgress(state, { type: 'turn', turn: state.turn + 1, side: openingSide(state.scenario) }, true),
  );
}
