import type * as z from 'zod';
import type { Point } from '../geometry/vector';
import type { Order, Pose } from '../table/movementTypes';
import type { Scenario, Unit } from '../scenario/types';
import type { DISPUTES, PHASES } from './constants';
import type * as schema from './schema';

export type Game = z.infer<typeof schema.gameSchema>;
export type GameSettings = z.infer<typeof schema.settingsSchema>;
export type GameEvent = z.infer<typeof schema.eventSchema>;
export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;
export type Action = z.infer<typeof schema.actionSchema>;
export type ActionOf<Name extends Action['do']> = Extract<Action, { do: Name }>;
export type Progress = z.infer<typeof schema.progressSchema>;
export type MarkerChange = z.infer<typeof schema.markerChangeSchema>;
export type Phase = (typeof PHASES)[number];
export type DisputeKind = (typeof DISPUTES)[number];

/** A unit's move so far in this turn. */
export interface MoveSoFar {
  from: Pose;
  orders: Order[];
  path: Point[];
  spent: number;
  distance: number;
  /** The points or steps that he lost to what he carried. */
  slowed?: number;
  /** He ran into melee, which ends his move. */
  stopped: boolean;
}

/** What a unit has done in this turn. */
export interface TurnSoFar {
  die?: number;
  move?: MoveSoFar;
  helped?: { comrade: string; obstacle: string };
  brokeOff?: boolean;
  /** Each shot fired; a `single` one gave up the weapon's others. */
  shots?: { weapon?: string; single?: boolean }[];
  /** It has used its fire or its roar. */
  usedPower?: boolean;
  fought?: boolean;
  /** The umpire's mark: a reminder, which forbids nothing. */
  acted?: boolean;
}

export interface UnitState {
  /** The unit as it is now: its side, place, level and stance. */
  unit: Unit;
  status: 'reserve' | 'table' | 'destroyed';
  /** The health that it has lost. */
  wounds: number;
  /** Singed by fire: a second such wound costs a life. */
  wounded: boolean;
  /** The last turn in which its place was entered or confirmed; 0 is the set-up. */
  confirmed: number;
  ran: boolean;
  ranLastTurn: boolean;
  /** It has fired at some time in the game. */
  hasShot: boolean;
  /** The umpire's mark, which names no enemy. */
  fighting: boolean;
  /** The enemies that a move or a melee on record has locked him with. */
  engaged: readonly string[];
  thisTurn: TurnSoFar;
}

/** A marker that is carried is where its carrier is. */
export interface MarkerState extends Omit<MarkerChange, 'marker'> {
  /** It has been handed over in this side's turn. */
  given?: boolean;
  /** It is no longer as it was set up. */
  touched?: boolean;
}

export interface GameState {
  /** The scenario as the game began. */
  scenario: Scenario;
  /** The table now: only the units and pieces that are on it, and the markers where they are. What did not change keeps its identity. */
  table: Scenario;
  turn: number;
  /** Whose turn it is; `null` in simultaneous play. */
  side: string | null;
  phase: Phase;
  /** Who won the last initiative roll of this turn. */
  initiative: string | null;
  /** How many dice-offs and initiative rolls the game has had. */
  contests: number;
  units: ReadonlyMap<string, UnitState>;
  destroyedPieces: ReadonlySet<string>;
  /** The health that pieces have lost to shots. */
  pieceDamage: ReadonlyMap<string, number>;
  /** The side that destroyed a unit or a piece, where that is known. */
  destroyedBy: ReadonlyMap<string, string>;
  markers: ReadonlyMap<string, MarkerState>;
  /** The zone of each secret choice that has been made. */
  chosen: ReadonlyMap<string, string>;
  /** The triggers that have fired, once for each firing. */
  fired: readonly string[];
  /** How many of those firings were in earlier turns. */
  firedEarlier: number;
  /** The reserves that triggers have called, and how many of them may still enter. */
  calls: readonly Pick<EventOf<'call'>, 'units' | 'count'>[];
  progress: ReadonlyMap<string, Progress>;
  /** The umpire's word on an objective, which outranks the map. */
  decreed: ReadonlyMap<string, boolean>;
  /** The points that triggers gave, and the umpire by hand. */
  awards: readonly Pick<EventOf<'score'>, 'side' | 'points' | 'cause'>[];
  /** Set once the game is over; a `winner` of `null` is a draw. */
  result: { winner: string | null } | null;
  /** Nobody named the winner, so the result follows a corrected score. */
  endedByPoints: boolean;
  /** The trigger that ended the game. */
  endedBy: string | null;
}
