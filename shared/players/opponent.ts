import { beforeLastOrder, type LiveGame } from '../game/live';
import { act } from '../game/referee';
import { byDiceOff, computerOf } from '../game/seats';
import type { Action } from '../game/types';
import type { Work } from '../paths/overlays/raster';
import { playingSides } from '../scenario/mission';
import type { Field } from './field';
import { MOST_TURNS_PLAYED, playSide } from './play';

// The computer's part in a game with people.

export const peopleIn = (game: LiveGame): string[] =>
  playingSides(game.state.scenario).flatMap(({ id }) => (computerOf(game, id) ? [] : [id]));

export const hasComputer = (game: LiveGame): boolean =>
  peopleIn(game).length < playingSides(game.state.scenario).length;

/** With no person and no turn limit, nothing may ever stop the computer, so it rests after so many turns. */
export const isDueToRest = (before: LiveGame, after: LiveGame): boolean =>
  after.state.turn > before.state.turn &&
  before.state.turn % MOST_TURNS_PLAYED === 0 &&
  !after.state.scenario.turnLimit &&
  !after.state.result &&
  peopleIn(after).length === 0;

/** What the computer is to do next: play these sides, and then give this order. */
export interface Stint {
  sides: string[];
  then?: Action;
}

/** The sides of a simultaneous turn that act before any person, and the computer's others. */
function aroundPeople(game: LiveGame): { before: string[]; after: string[] } {
  const order = byDiceOff(game);
  const person = order.findIndex((side) => !computerOf(game, side));
  const before = person < 0 ? order : order.slice(0, person);
  return { before, after: order.slice(before.length).filter((side) => computerOf(game, side)) };
}

/**
 * The computer's stint, if one is due. In simultaneous play it rolls the dice-off, and acts before the people if it
 * wins; if not, it waits until they `haveFinished`. A winner that it has `justTaken` over acts at once too.
 */
export function stintOf(game: LiveGame, haveFinished = false, justTaken = false): Stint | undefined {
  const { state, record } = game;
  if (state.result || !hasComputer(game)) return undefined;
  const then: Action = { do: 'next' };
  if (state.side !== null) return computerOf(game, state.side) && { sides: [state.side], then };
  if (state.initiative === null) return { sides: [], then: { do: 'initiative' } };
  const { before, after } = aroundPeople(game);
  if (peopleIn(game).length === 0) return { sides: before, then };
  if (haveFinished) return { sides: after, then };
  const hasNobodyActed =
    beforeLastOrder(record.events) <= record.events.findLastIndex(({ type }) => type === 'initiative');
  return (hasNobodyActed || justTaken) && before.length > 0 ? { sides: before } : undefined;
}

/** The referee keeps people off the computer's figures, so the computer acts as in an ordinary game. */
const asOrdinary = (game: LiveGame): LiveGame => game.with({ settings: { tracking: 'screen', premeasure: true } });

/** The game after some of the actions that the computer has planned. */
export function afterPlanned(start: LiveGame, actions: readonly Action[]): LiveGame {
  const after = actions.reduce((game, action) => {
    const answer = act(game, action);
    return answer.ok ? answer.game : game;
  }, asOrdinary(start));
  return after.state === start.state ? start : after.with({ settings: start.record.settings });
}

/** The actions of a stint, each of which the referee has taken. It pauses after each. */
export function* planStint(field: Field, start: LiveGame, { sides, then }: Stint): Work<Action[]> {
  let game = asOrdinary(start);
  const actions: Action[] = [];
  for (const side of sides) {
    for (const step of playSide(field, game, side, computerOf(start, side)!)) {
      game = step.game;
      if (!step.refused) actions.push(step.action);
      yield;
    }
  }
  return then && !game.state.result && act(game, then).ok ? [...actions, then] : actions;
}
