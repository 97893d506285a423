import type { PlayerName } from '../game/constants';
import { diceFor } from '../game/dice';
import { LiveGame } from '../game/live';
import { act } from '../game/referee';
import { byDiceOff } from '../game/seats';
import { createGame, sideOrder } from '../game/state';
import type { Action } from '../game/types';
import { DIE_FACES } from '../rules/common/dice';
import { commander } from './commander';
import type { Field } from './field';
import { random } from './random';
import type { Player } from './seat';
import { DIRECT, TACTICIAN } from './style';

const PLAYERS: Record<PlayerName, Player> = { random, direct: commander(DIRECT), tactician: commander(TACTICIAN) };

/** A game with no turn limit is stopped after this many turns. */
export const MOST_TURNS_PLAYED = 20;
/** A played game has no date of its own, so that it follows from its seed alone. */
const NO_DATE = '2000-01-01T00:00:00Z';
const DICE_A_WHIM = 6;

export interface Step {
  action: Action;
  /** The game after it, which is the game before it if it was `refused`. */
  game: LiveGame;
  refused: boolean;
}

function whimOf({ record, state }: LiveGame, side: string): () => number {
  const roll = diceFor(record.seed, 'whim', state.turn, sideOrder(state.scenario).indexOf(side));
  return () => {
    let share = 0;
    for (let die = 0; die < DICE_A_WHIM; die++) share = (share + roll() - 1) / DIE_FACES;
    return share;
  };
}

/**
 * Plays what is left of one side's turn in any game of the field's scenario, an action at a time. It leaves `next`
 * to the caller, and keeps nothing between calls.
 */
export function* playSide(field: Field, start: LiveGame, side: string, player: PlayerName): Generator<Step> {
  let game = start;
  if (game.state.result) return;
  const seat = { field, side, game: game.seenBy(side), whim: whimOf(game, side) };
  for (const action of PLAYERS[player](seat)) {
    const answer = act(game, action);
    if (answer.ok) game = answer.game;
    yield { action, game, refused: !answer.ok };
    if (game.state.result) return;
    seat.game = game.seenBy(side);
  }
}

export interface PlayedGame {
  game: LiveGame;
  /** Every action that the referee took, in order. */
  actions: Action[];
  /** It had no turn limit, and was decided as at one. */
  stopped: boolean;
  refused: number;
}

/** Plays a whole game on screen's rules. A side with no player named has the tactician. */
export function playGame(field: Field, players: Readonly<Record<string, PlayerName>>, seed: number): PlayedGame {
  const { scenario } = field;
  const record = createGame(scenario, { tracking: 'screen', premeasure: true }, NO_DATE, seed);
  const played: PlayedGame = { game: new LiveGame(record), actions: [], stopped: false, refused: 0 };
  const note = ({ action, game, refused }: Step): void => {
    played.game = game;
    if (refused) played.refused++;
    else played.actions.push(action);
  };
  const umpire = (action: Action): void => {
    const answer = act(played.game, action);
    if (answer.ok) note({ action, game: answer.game, refused: false });
  };
  const lastSide = sideOrder(scenario).at(-1);
  while (!played.game.state.result) {
    const { side, turn } = played.game.state;
    if (side === null) umpire({ do: 'initiative' });
    for (const one of side === null ? byDiceOff(played.game) : [side]) {
      const player = Object.hasOwn(players, one) ? players[one]! : 'tactician';
      for (const step of playSide(field, played.game, one, player)) note(step);
    }
    if (played.game.state.result) break;
    played.stopped = !scenario.turnLimit && turn >= MOST_TURNS_PLAYED && (side === null || side === lastSide);
    umpire({ do: played.stopped ? 'end' : 'next' });
  }
  return played;
}
