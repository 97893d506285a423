import { diceFor } from '../../game/dice';
import type { LiveGame } from '../../game/live';
import { scoreOf } from '../../game/objectives';
import { healthLeft } from '../../game/state';
import type { GameEvent } from '../../game/types';
import type { Point } from '../../geometry/vector';
import { DIE_FACES } from '../../rules/common/dice';
import { playingSides } from '../../scenario/mission';
import type { PlayedGame } from '../play';

/** Only so many games keep their paths: more would blot the map, and memory must stay level. */
export const GAMES_WITH_WAYS = 24;
/** Six to this power is past the largest seed. */
const DICE_A_SEED = 16;

/** The seed of one game of a playtest. Playtests with neighbouring seeds share no games. */
export function seedOfGame(seed: number, index: number): number {
  const roll = diceFor(seed, 'game', index);
  let number = 0;
  for (let die = 0; die < DICE_A_SEED; die++) number = number * DIE_FACES + roll() - 1;
  return number >>> 0;
}

export interface Way {
  unit: string;
  path: readonly Point[];
  inAir: boolean;
}

/** All that a playtest keeps of one game. It is plain data, so it crosses from a worker. */
export interface GameOutcome {
  index: number;
  winner: string | null;
  /** The trigger that ended it; with none, the points decided. */
  endedBy: string | null;
  turns: number;
  stopped: boolean;
  refused: number;
  points: Map<string, number>;
  /** The triggers that fired and the objectives that scored. */
  fired: string[];
  /** `side` is the one that it was on when it fell, and `by` the unit whose shot or blow it was. */
  fallen: { unit: string; side: string; at: Point; by?: string }[];
  ways: Way[];
}

function fallenIn({ record, state }: LiveGame): GameOutcome['fallen'] {
  const lastToHurt = new Map<string, string>();
  for (const event of record.events) {
    const strikes = event.type === 'shot' ? [event] : 'strikes' in event ? event.strikes : [];
    for (const { unit, target, damage } of strikes) if (damage > 0) lastToHurt.set(target, unit);
  }
  return [...state.units.values()]
    .filter(({ status }) => status === 'destroyed')
    .map((figure) => {
      const { id, side, at } = figure.unit;
      // One with health left was taken off by a trigger.
      return { unit: id, side, at, by: healthLeft(state, figure) === 0 ? lastToHurt.get(id) : undefined };
    });
}

function waysIn(events: readonly GameEvent[]): Way[] {
  const ways = new Map<string, Way>();
  let round = 0;
  for (const event of events) {
    if (event.type === 'turn') round++;
    if (event.type !== 'move' || event.path.length < 2) continue;
    const inAir = event.end.flight !== 'ground' || event.orders.some((order) => 'flight' in order);
    // A unit's later move in a turn holds its earlier ones.
    ways.set(`${round} ${event.unit}`, { unit: event.unit, path: event.path, inAir });
  }
  return [...ways.values()];
}

export function outcomeOf({ game, stopped, refused }: PlayedGame, index: number): GameOutcome {
  const { record, state } = game;
  const { scenario } = state;
  const scored = record.events.flatMap(({ progress = [] }) => progress.filter(({ met }) => met));
  return {
    index,
    winner: state.result!.winner,
    endedBy: state.endedBy,
    turns: state.turn,
    stopped,
    refused,
    points: new Map(playingSides(scenario).map(({ id }) => [id, scoreOf(state, id)])),
    fired: [...new Set([...state.fired, ...scored.map(({ objective }) => objective)])],
    fallen: fallenIn(game),
    ways: index < GAMES_WITH_WAYS ? waysIn(record.events) : [],
  };
}
