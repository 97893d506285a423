import { playingSides } from '../scenario/mission';
import { collapseOf } from './falls';
import { rollContest, type DiceCup } from './dice';
import type { LiveGame } from './live';
import { rivalsOf } from './objectives';
import { placeEvent } from './placing';
import { poseOfUnit } from './state';
import type { ActionOf, EventOf } from './types';

// What the umpire does is never refused.

/** In a game on screen the log must tell the umpire's hand from a legal move. */
const byHand = (game: LiveGame, event: EventOf<'place'>): LiveGame =>
  game.after(game.onScreen ? { ...event, byUmpire: true } : event);

export function place(game: LiveGame, { unit, at, elevation = 0, ...how }: ActionOf<'place'>): LiveGame {
  const was = poseOfUnit(game.state.units.get(unit)!.unit);
  const { facing = was.facing, flight = was.flight, stance = was.stance } = how;
  return byHand(game, { type: 'place', units: [{ unit, pose: { at, elevation, facing, flight, stance } }] });
}

export const shift = (game: LiveGame, { units, by }: ActionOf<'shift'>): LiveGame =>
  byHand(game, placeEvent(game, units, by));

export const lay = (game: LiveGame, { marker, at, elevation = 0 }: ActionOf<'lay'>): LiveGame =>
  game.after({ type: 'marker', markers: [{ marker, carrier: null, at, elevation }] });

export function removeOrRestore(game: LiveGame, action: ActionOf<'remove' | 'restore'>): LiveGame {
  const destroyed = action.do === 'remove';
  const by = destroyed && action.by !== undefined && { by: action.by };
  if (game.state.units.has(action.id)) return game.after({ type: 'status', unit: action.id, destroyed, ...by });
  return game.after(
    destroyed ? { ...collapseOf(game, action.id), ...by } : { type: 'piece', piece: action.id, destroyed },
  );
}

/** To say that a side holds a place withdraws the same word given to another. */
export function decree(game: LiveGame, { objective, met }: ActionOf<'objective'>): LiveGame {
  const { scenario, decreed } = game.state;
  const given = scenario.objectives.find(({ id }) => id === objective)!;
  const withdrawn = met ? rivalsOf(scenario, given).filter(({ id }) => decreed.get(id)) : [];
  return withdrawn
    .reduce((now, { id }) => now.after({ type: 'objective', objective: id, met: null }), game)
    .after({ type: 'objective', objective, met });
}

export function contest(game: LiveGame, action: ActionOf<'diceOff' | 'initiative'>, cup: DiceCup): LiveGame {
  const { do: type, winner } = action;
  if (winner !== undefined) return game.after({ type, winner });
  const sides = playingSides(game.state.scenario).map(({ id }) => id);
  return game.after({ type, ...rollContest(sides, cup.for('contest', game.state.contests)) });
}
