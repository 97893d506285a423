import type { Point, Point3 } from '../geometry/vector';
import type { Flight, Stance } from '../scenario/types';
import type { Ruling } from './ruling';

export type Order =
  | { to: Point; helper?: string }
  | { turn: number }
  | { flight: Flight; facing?: number }
  | { ladder: string }
  | { stance: Stance };

/** Where a unit is, and how. In the air, `elevation` is the floor that it is over. */
export interface Pose {
  at: Point;
  elevation: number;
  facing: number;
  flight: Flight;
  stance: Stance;
}

export interface StandQuestion {
  unit: string;
  at: Point;
  elevation?: number;
  facing?: number;
}
export interface StandRuling extends Ruling {
  blockers: string[];
}

export interface TakeoffRuling extends Ruling {
  waived: boolean;
  blockers: string[];
  clearance: number | null;
  launchFrom: Point | null;
}

export interface LaunchSpotRuling extends Ruling {
  at: Point | null;
  elevation: number | null;
  distance: number | null;
  die: number | null;
}

export interface MoveQuestion {
  unit: string;
  orders: Order[];
  die?: number;
  run?: boolean;
  ranLastTurn?: boolean;
  breakOff?: boolean;
  /** This turn he helped that comrade climb: half his points are gone, and he may follow for free. */
  helped?: { comrade: string; obstacle: string };
  /** The points or steps that he loses to what he carries, after stance and running. */
  slowed?: number;
}

/** One point of a move's path, with the feet's height and the cost so far. */
export interface TrackPoint {
  at: Point3;
  flight: Flight;
  spent: number;
  /** The index of the order being carried out. */
  order: number;
}

export interface MoveRuling extends Ruling {
  /** In steps for Битвы Fantasy, in points for Robogear. */
  allowance: number;
  spent: number;
  /** The length of the path on the map, in cm. */
  distance: number;
  /** Where the move ends, or where it becomes illegal. */
  end: Pose;
  blockers: string[];
  engages: string | null;
  /** The comrades who helped him climb, and over what. Each pays half his points. */
  helpers: { comrade: string; obstacle: string }[];
  track: TrackPoint[];
  /** It ends aloft where its figure would not fit, so a marker is left in its place. */
  marker: boolean;
}

export interface RouteQuestion {
  unit: string;
  to: Point;
  elevation?: number;
  die?: number;
}
export interface RouteRuling extends Ruling {
  turns: number | null;
  distance: number | null;
  /** Each turn's orders. Its marks hold one path a turn. */
  moves: Order[][];
  /** The search found neither a way nor a proof that there is none. */
  gaveUp?: true;
}
