import { leader, withProgress } from './objectives';
import { applyEvent } from './reducer';
import { openingSide, sideOrder } from './state';
import type { EventOf, GameState } from './types';

function followingSide(state: GameState): string | undefined {
  const order = sideOrder(state.scenario);
  return state.side === null ? undefined : order[order.indexOf(state.side) + 1];
}

/** Whether "Next turn" would end the game. Players who go on past the limit end it themselves. */
export const isLastTurn = (state: GameState): boolean =>
  !state.result && state.turn === state.scenario.turnLimit && followingSide(state) === undefined;

/** Ends the game, scoring the zones held in its last turn. By default the side with the most points wins. */
export function endGame(state: GameState, winner?: string | null): EventOf<'end'> {
  const scored = withProgress(state, { type: 'end', winner: null }, !state.result);
  return { ...scored, winner: winner === undefined ? leader(applyEvent(state, scored)) : winner };
}

/** What "Next turn" records. It asks for nothing: the next side, the next turn, or the end at the turn limit. */
export function nextTurn(state: GameState): EventOf<'turn' | 'end'> {
  if (isLastTurn(state)) return endGame(state);
  const side = state.result ? undefined : followingSide(state);
  if (side !== undefined) return { type: 'turn', turn: state.turn, side };
  return withProgress(state, { type: 'turn', turn: state.turn + 1, side: openingSide(state.scenario) }, !state.result);
}
