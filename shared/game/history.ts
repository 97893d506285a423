import { applyEvent } from './reducer';
import { initialState } from './state';
import type { Game, GameEvent, GameState } from './types';

export interface TurnRecord {
  turn: number;
  /** The state as the turn began, and as it ended. */
  start: GameState;
  end: GameState;
  /** Its events, each with its index in the game and the state that it happened in. */
  entries: { index: number; event: GameEvent; before: GameState; after: GameState }[];
}

/** A game turn by turn, all sides together. The event that ends a turn, and scores it, is that turn's last. */
export function turnsOf(game: Game): TurnRecord[] {
  let state = initialState(game.scenario);
  const turns: TurnRecord[] = [{ turn: 1, start: state, end: state, entries: [] }];
  game.events.forEach((event, index) => {
    const before = state;
    state = applyEvent(before, event);
    const current = turns.at(-1)!;
    current.entries.push({ index, event, before, after: state });
    if (state.turn === current.turn) current.end = state;
    else {
      current.end = { ...before, progress: state.progress };
      turns.push({ turn: state.turn, start: state, end: state, entries: [] });
    }
  });
  return turns;
}
