import { distance, type Point } from '../geometry/vector';
import { DIE_FACES } from '../rules/common/dice';
import { leastDie } from '../rules/fantasy/steps';
import type { MoveQuestion, MoveRuling, Order } from '../table/movementTypes';
import { route } from '../paths/route/route';
import { ordersForFlight, ordersToward } from '../paths/ordersThrough';
import type { World } from '../table/world';
import { movesByDie } from '../scenario/accessors';
import type { Flight } from '../scenario/types';
import { supposingTable } from './supposing';
import { isByLength, wholeWay } from './wholeWay';

export interface JourneyQuestion {
  unit: string;
  to: Point;
  /** A dragon's level at the end. By default it lands. */
  level?: Flight;
  run?: boolean;
  ranLastTurn?: boolean;
  /** By the tape, which outranks the map: the length of the whole path, and the tops of pieces by their ids. */
  distance?: number;
  tops?: Record<string, number>;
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
function straightWays(world: World, start: MoveQuestion, { to, level = 'ground' }: JourneyQuestion): Order[][] {
  const { profile, flight, at } = world.figure(start.unit);
  if (profile.kind !== 'dragon') {
    const orders: Order[] = profile.kind === 'aircraft' && flight === 'ground' ? [{ flight: 'flying' }] : [];
    return [[...orders, ...ordersToward(world, { ...start, orders }, to)]];
  }
  const levels: Flight[] = flight === 'high' ? ['high', 'low'] : ['low', 'high'];
  const flights = levels.map((cruise) => {
    const orders = [...(cruise === flight ? [] : [{ flight: cruise }]), { to }];
    return cruise === level ? orders : [...orders, ...ordersForFlight(world, { ...start, orders }, level)];
  });
  // A walk that no roll is enough for would only hide why the flight fails.
  const { closeCall, stepLength } = world.options;
  const isNear = leastDie(profile, Math.max(0, distance(at, to) - closeCall), stepLength) !== null;
  return flight === 'ground' && level === 'ground' && isNear ? [...flights, [{ to }]] : flights;
}

function bestWay(world: World, question: JourneyQuestion): Journey {
  const { unit, to, level = 'ground', run, ranLastTurn } = question;
  const { profile, flight } = world.figure(unit);
  const die = movesByDie(profile) ? DIE_FACES : undefined;
  const start = { unit, orders: [], die, ...(profile.kind === 'infantry' && { run, ranLastTurn }) };
  const attempt = (orders: Order[]): Journey => {
    const ruling = wholeWay(world, { ...start, orders }, question.distance);
    const walks = die !== undefined && flight === 'ground' && !orders.some((order) => 'flight' in order);
    return {
      ruling,
      orders,
      die: walks && ruling.legal ? leastDie(profile, ruling.distance, world.options.stepLength) : null,
    };
  };
  const straight = straightWays(world, start, question).map(attempt);
  const arrives = ({ ruling }: Journey): boolean => ruling.legal;
  const direct = straight.find(arrives);
  if (direct) return direct;

  // Of the ways that fail, one that the tape may yet allow tells the most, and then the one that gets furthest.
  const isClose = ({ ruling: { margin = Infinity } }: Journey): boolean => Math.abs(margin) < world.options.closeCall;
  const nearest =
    straight.find(isClose) ?? straight.reduce((best, way) => (way.ruling.distance > best.ruling.distance ? way : best));
  // A search of the map could only contradict the tape.
  if (question.distance !== undefined && isByLength(nearest.ruling)) return nearest;
  const best = route(world, { unit, to, die });
  if (!best.legal) return { ...nearest, ...(level === 'ground' && { turns: null }) };
  // Several turns' orders in one: a running man may manage them, and a flight need not end on the ground.
  const orders = best.moves.flat();
  const last = orders.at(-1);
  const endsAloft = level !== 'ground' && last && 'flight' in last;
  const aloft = orders.slice(0, orders.findLastIndex((order) => 'to' in order) + 1);
  const roundabout = attempt(endsAloft ? [...aloft, { flight: level }] : orders);
  const endsRight = level === 'ground' || endsAloft;
  if (arrives(roundabout) && endsRight) return roundabout;
  // Where the straight way is barred and the way round falls just short, that is the one to measure.
  const isInDoubt = isByLength(roundabout.ruling) && (question.distance !== undefined || isClose(roundabout));
  const told = endsRight && isInDoubt && !isByLength(nearest.ruling) ? roundabout : nearest;
  return { ...told, ...(level === 'ground' && question.distance === undefined && { turns: best.turns }) };
}

/** Whether a unit can get to a point in this turn, by the straight way or else by the best. */
export function journey(world: World, question: JourneyQuestion): Journey {
  const { tops } = question;
  if (!tops) return bestWay(world, question);
  const terrain = world.scenario.terrain.map((piece) =>
    Object.hasOwn(tops, piece.id) ? { ...piece, top: tops[piece.id]! } : piece,
  );
  return supposingTable(world, { terrain }, () => bestWay(world, question));
}
