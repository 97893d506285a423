import { distance, type Point } from '../geometry/vector';
import { say } from '../locale/phrase';
import { moveText } from '../locale/rules/move';
import { move, tallyMove } from '../rules/move';
import { withPassedBy } from '../rules/common/passedBy';
import { DIE_FACES } from '../rules/common/dice';
import { leastDie } from '../rules/fantasy/steps';
import { infantryAllowance } from '../rules/robogear/infantry';
import { flightNumbersOf } from '../scenario/accessors';
import type { MoveQuestion, MoveRuling, Order } from '../table/movementTypes';
import { route } from '../paths/route/route';
import { ordersForFlight, ordersToward } from '../paths/ordersThrough';
import { ruling, type Mark, type Ruling } from '../table/ruling';
import type { World } from '../table/world';
import type { Flight } from '../scenario/types';

export interface WayQuestion {
  unit: string;
  to: Point;
  /** A dragon's level at the end. By default it lands. */
  level?: Flight;
  run?: boolean;
  ranLastTurn?: boolean;
  slowed?: number;
  /** By the tape, which outranks the map: the length of the whole path, and the tops of pieces by their ids. */
  distance?: number;
  tops?: Record<string, number>;
}

export interface WayThere {
  ruling: MoveRuling;
  orders: Order[];
  /** The least roll that gets a walking warrior or dragon there. */
  die: number | null;
  /** If it cannot get there in this turn: in how many it can, or `null` for never. */
  turns?: number | null;
}

/** Whether a move's ruling comes down to the length of its path. */
export const isByLength = ({ legal, rule }: Ruling): boolean => legal || rule in moveText.overspent;

/** Rules on a move whose way the players may have measured as `length` cm. */
function measuredMove(world: World, question: MoveQuestion, length?: number): MoveRuling {
  const onMap = move(world, question);
  if (!isByLength(onMap) || (onMap.legal && length === undefined)) return onMap;
  const figure = world.figure(question.unit);
  const { whole, tally } = tallyMove(world, figure, question);
  // If something else bars the way, no measuring will open it.
  if (!whole.legal) {
    const { allowance, spent } = onMap;
    return length === undefined ? { ...onMap, margin: undefined } : { ...whole, allowance, spent };
  }
  const { dependsOn } = withPassedBy(world, figure, whole);
  if (length === undefined) return { ...onMap, dependsOn };

  tally.travelled += length - whole.distance;
  const legal = !tally.overspent;
  const allowed = whole.marker ? say(moveText.leaveMarker, { spent: tally.says }) : tally.says;
  const says = legal ? (whole.engages === null ? allowed : whole.says) : tally.says;
  const shown = legal ? whole : onMap;
  const marks = shown.marks.map((mark): Mark => (mark.kind === 'path' ? { ...mark, legal } : mark));
  const details = { caveats: onMap.caveats, dependsOn, margin: tally.left, marks };
  return {
    ...shown,
    ...ruling(legal, legal ? whole.rule : tally.rule, says, details),
    allowance: tally.allowance,
    spent: tally.spent,
    distance: legal ? length : onMap.distance,
  };
}

/** The straight ways there: for a dragon one for each level that it could cross at, and a walk. */
function straightWays(world: World, start: MoveQuestion, { to, level = 'ground' }: WayQuestion): Order[][] {
  const { profile, traits, flight, at } = world.figure(start.unit);
  if (traits.flies !== 'levels') {
    const orders: Order[] = traits.flies && flight === 'ground' ? [{ flight: 'flying' }] : [];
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

/** The table with a unit as slow as its load makes it, for the searches, which know of no loads. */
function withLoad(world: World, unit: string, slowed: number): World {
  const { profile, stance } = world.figure(unit);
  const less = (allowance: number, lost = slowed): number => Math.max(0, allowance - lost);
  const numbers = flightNumbersOf(profile);
  const laden = {
    ...profile,
    // The load comes off after the stance has halved his Move.
    move: profile.move && less(profile.move, slowed / infantryAllowance(1, stance)),
    manoeuvre: (profile.manoeuvre ?? 0) - slowed,
    flight: { ...numbers, steps: less(numbers.steps) },
  };
  return world.with({ profiles: world.scenario.profiles.map((one) => (one.id === profile.id ? laden : one)) });
}

function bestWay(world: World, question: WayQuestion): WayThere {
  const { unit, to, level = 'ground', run, ranLastTurn, slowed = 0 } = question;
  const { profile, traits, flight } = world.figure(unit);
  const die = traits.moves === 'steps' ? DIE_FACES : undefined;
  const start = { unit, orders: [], die, slowed, ...(traits.runs && { run, ranLastTurn }) };
  const { stepLength } = world.options;
  const attempt = (orders: Order[]): WayThere => {
    const verdict = measuredMove(world, { ...start, orders }, question.distance);
    const walks = die !== undefined && flight === 'ground' && !orders.some((order) => 'flight' in order);
    return {
      ruling: verdict,
      orders,
      die: walks && verdict.legal ? leastDie(profile, verdict.distance + slowed * stepLength, stepLength) : null,
    };
  };
  const straight = straightWays(world, start, question).map(attempt);
  const arrives = ({ ruling }: WayThere): boolean => ruling.legal;
  const direct = straight.find(arrives);
  if (direct) return direct;

  // Of the ways that fail, one that the tape may yet allow tells the most, and then the one that gets furthest.
  const isClose = ({ ruling: { margin = Infinity } }: WayThere): boolean => Math.abs(margin) < world.options.closeCall;
  const nearest =
    straight.find(isClose) ?? straight.reduce((best, way) => (way.ruling.distance > best.ruling.distance ? way : best));
  // A search of the map could only contradict the tape.
  if (question.distance !== undefined && isByLength(nearest.ruling)) return nearest;
  const best = route(slowed ? withLoad(world, unit, slowed) : world, { unit, to, die });
  if (!best.legal) return { ...nearest, ...(level === 'ground' && !best.gaveUp && { turns: null }) };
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
export function wayThere(world: World, question: WayQuestion): WayThere {
  const { tops } = question;
  if (!tops) return bestWay(world, question);
  const terrain = world.scenario.terrain.map((piece) =>
    Object.hasOwn(tops, piece.id) ? { ...piece, top: tops[piece.id]! } : piece,
  );
  return bestWay(world.with({ terrain }), question);
}
