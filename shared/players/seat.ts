import type { LiveGame } from '../game/live';
import type { Action } from '../game/types';
import type { Field } from './field';

/** All that a player is given. */
export interface Seat {
  readonly field: Field;
  readonly side: string;
  /** The game as this side may know it, brought up to date after each action. Its dice are not the real ones. */
  readonly game: LiveGame;
  /** The player's own whim, from 0 up to 1. */
  readonly whim: () => number;
}

/** Gives the actions of one side's turn, or of what is left of it, one at a time. */
export type Player = (seat: Seat) => Iterable<Action>;

export const oneOf = <Item>({ whim }: Seat, items: readonly Item[]): Item | undefined =>
  items[Math.floor(whim() * items.length)];
