import type { Point } from '../geometry/vector';
import { DIE_FACES } from '../rules/combat/odds';
import { move } from '../rules/move';
import type { MoveRuling, Order } from '../rules/movementTypes';
import { route } from '../rules/route';
import type { World } from '../rules/world';
import { movesByDie } from '../scenario/accessors';
import type { Flight } from '../scenario/types';
import { legTo } from './moves';

export interface JourneyQuestion {
  unit: string;
  to: Point;
  /** A dragon's level at the end. By default it lands. */
  level?: Flight;
  run?: boolean;
  ranLastTurn?: boolean;
}

export interface Journey {
  ruling: MoveRuling;
  orders: Order[];
  /** The least roll that gets a walking warrior or dragon there. */
  die: number | null;
  /** If it cannot get there in this turn: in how many it can, or `null` for never. */
  turns?: number | null;
}

/** The straight ways there: for a dragon one for each level that it could cross at, and a walk. */
function straightWays(world: World, { unit, to, level = 'ground' }: JourneyQuestion): Order[][] {
  const figure = world.figure(unit);
  if (figure.profile.kind === 'aircraft' && figure.flight === 'ground') {
    return [[{ flight: 'flying' }, ...legTo(figure.profile, figure, to)]];
  }
  if (figure.profile.kind !== 'dragon') return [legTo(figure.profile, figure, to)];
  const change = (from: Flight, flight: Flight): Order[] => (from === flight ? [] : [{ flight }]);
  const levels: Flight[] = figure.flight === 'high' ? ['high', 'low'] : ['low', 'high'];
  const flights = levels.map((cruise) => [...change(figure.flight, cruise), { to }, ...change(cruise, level)]);
  return figure.flight === 'ground' && level === 'ground' ? [...flights, [{ to }]] : flights;
}

/** Whether a unit can get to a point in this turn, by the straight way or else by the best. */
export function journey(world: World, question: JourneyQuestion): Journey {
  const { unit, to, level = 'ground', run, ranLastTurn } = question;
  const { profile, flight } = world.figure(unit);
  const die = movesByDie(profile) ? DIE_FACES : undefined;
  const attempt = (orders: Order[]): Journey => {
    const ruling = move(world, { unit, orders, die, ...(profile.kind === 'infantry' && { run, ranLastTurn }) });
    const walks = die !== undefined && flight === 'ground' && !orders.some((order) => 'flight' in order);
    return { ruling, orders, die: walks && ruling.legal ? Math.max(1, ruling.spent - (profile.manoeuvre ?? 0)) : null };
  };
  const straight = straightWays(world, question).map(attempt);
  const arrives = ({ ruling }: Journey): boolean => ruling.legal;
  const direct = straight.find(arrives);
  if (direct) return direct;

  // Of the ways that fail, the one that gets furthest tells the most.
  const nearest = straight.reduce((best, way) => (way.ruling.distance > best.ruling.distance ? way : best));
  const best = route(world, { unit, to, die });
  if (!best.legal) return { ...nearest, ...(level === 'ground' && { turns: null }) };
  // Several turns' orders in one: a running man may manage them, and a flight need not end on the ground.
  const orders = best.moves.flat();
  const last = orders.at(-1);
  const endsAloft = level !== 'ground' && last && 'flight' in last;
  const aloft = orders.slice(0, orders.findLastIndex((order) => 'to' in order) + 1);
  const roundabout = attempt(endsAloft ? [...aloft, { flight: level }] : orders);
  if (arrives(roundabout) && (level === 'ground' || endsAloft)) return roundabout;
  return { ...nearest, ...(level === 'ground' && { turns: best.turns }) };
}
