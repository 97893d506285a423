import type { LiveGame } from '../../game/live';
import { judgeMove, type MoveOrder } from '../../game/moves';
import {
  add,
  bearing,
  clamp,
  distance,
  heading,
  round,
  roundPoint,
  scale,
  TOUCH,
  turnBetween,
} from '../../geometry/vector';
import { stopsBackAlong } from '../../paths/route/marches';
import { DECIMALS, turnOrders } from '../../paths/route/plan';
import { SHARPEST_TURN } from '../../rules/robogear/vehicles';
import type { Flight } from '../../scenario/types';
import type { Figure } from '../../table/figure';
import { facingWithRoom, fittingFacing } from '../../table/fitting';
import type { MoveRuling, Order } from '../../table/movementTypes';
import { tableMargin } from '../../table/standing';
import type { World } from '../../table/world';
import type { Stop } from '../tables/ways';
import type { Leg } from './path';

/** An aircraft's turns keep this far inside the limit, in degrees, for the rounding of the orders. */
const BANK = SHARPEST_TURN - 0.01;
const MOST_BANKS = 3;
const MOST_MENDS = 3;
/** A figure is not turned for fewer degrees than this. */
const WORTH_TURNING = 20;

/** The orders for a path, with a vehicle's turns and an aircraft's banks put in, and the facing that they end at. */
export function ordersAlong(world: World, figure: Figure, legs: readonly Leg[]): { orders: Order[]; facing: number } {
  const { traits, profile } = figure;
  const orders: Order[] = [];
  let { at, facing, flight } = figure;
  const turnTo = (next: number): void => {
    const turns = turnOrders(facing, next);
    orders.push(...turns);
    facing += turns[0]?.turn ?? 0;
  };
  const bankToward = (to: Leg): void => {
    for (let banks = 0; banks < MOST_BANKS && Math.abs(turnBetween(facing, bearing(at, to.at))) > BANK; banks++) {
      const side = Math.sign(turnBetween(facing, bearing(at, to.at)));
      const endOf = (way: number): typeof at =>
        roundPoint(add(at, scale(heading(facing + way * BANK), 2 * profile.baseRadius + TOUCH)), DECIMALS);
      const end = endOf(tableMargin(world, endOf(side), profile.baseRadius) >= 0 ? side : -side);
      turnTo(bearing(at, end));
      orders.push({ to: (at = end) });
    }
  };
  for (const [index, leg] of legs.entries()) {
    if (leg.flight !== flight) orders.push({ flight: (flight = leg.flight) });
    else if (leg.ladder) orders.push({ ladder: leg.ladder });
    else if (index > 0 && distance(at, leg.at) > TOUCH) {
      const to = roundPoint(leg.at, DECIMALS);
      if (flight === 'flying') bankToward(leg);
      // Others are turned only at the end, for the look of it and the room for their parts.
      if (traits.facesItsWay) turnTo(bearing(at, to));
      orders.push({ to });
      at = to;
      continue;
    }
    at = leg.at;
  }
  return { orders, facing };
}

/** The same orders, ending at a facing at which the figure's parts have room. */
function turnedToFit(
  world: World,
  figure: Figure,
  orders: readonly Order[],
  { end, track }: MoveRuling,
): Order[] | null {
  const last = orders.at(-1);
  const lands = !!last && 'flight' in last && last.flight === 'ground';
  const level =
    lands && end.flight !== 'ground'
      ? world.floorsAt(end.at).findLast((floor) => floor <= track.at(-1)!.at[2] + TOUCH)
      : end.elevation;
  const facing = level === undefined ? null : fittingFacing(world, { ...figure, facing: end.facing }, end.at, level);
  if (facing === null || facing === end.facing) return null;
  if (!lands) return [...orders, ...turnOrders(end.facing, facing)];
  const before = orders.slice(0, -1);
  return figure.traits.facesItsWay
    ? [...before, ...turnOrders(end.facing, facing), last]
    : [...before, { ...last, facing }];
}

/** The same orders, up to the last point before the foul at which the figure can stop. */
function stoppedShort(game: LiveGame, figure: Figure, orders: readonly Order[], { track }: MoveRuling): Order[] | null {
  const made = game.state.units.get(figure.id)!.thisTurn.move?.orders ?? [];
  const whole = [...made, ...orders];
  for (const { at, level, order } of stopsBackAlong(track, whole)) {
    if (order < made.length) break;
    const flight = whole
      .slice(0, order)
      .reduce<Flight>((now, one) => ('flight' in one ? one.flight : now), track[0]!.flight);
    const to = roundPoint(at, DECIMALS);
    const isLadder = 'ladder' in whole[order]!;
    const isBack = isLadder || distance(to, [track.at(-1)!.at[0], track.at(-1)!.at[1]]) > TOUCH / 4;
    if (isBack && (flight !== 'ground' || fittingFacing(game.world, figure, to, level) !== null))
      return [...whole.slice(made.length, order), isLadder ? whole[order]! : { to }];
  }
  return null;
}

export interface Confirmed {
  readonly order: MoveOrder;
  /** An order to do nothing needs none. */
  readonly verdict?: MoveRuling;
}

/**
 * A move as the referee allows it: with a last `turn` if that is legal, turned to fit if it must be, and if it
 * `mayStopShort`, ended before whatever bars it.
 */
export function confirm(
  game: LiveGame,
  figure: Figure,
  wanted: MoveOrder,
  turn: Order[],
  mayStopShort: boolean,
): Confirmed | null {
  let order = { ...wanted, orders: [...wanted.orders, ...turn] };
  if (order.orders.length === 0) return { order };
  for (let mends = 0; mends <= MOST_MENDS; mends++) {
    const verdict = judgeMove(game, order);
    if (verdict.legal) return { order, verdict };
    const orders =
      (mends === 0 && turn.length > 0 && verdict.rule === 'aircraft.turn' && wanted.orders) ||
      (verdict.rule === 'stand.room' && turnedToFit(game.world, figure, order.orders, verdict)) ||
      (mayStopShort && stoppedShort(game, figure, order.orders, verdict));
    if (!orders) return null;
    order = { ...order, orders };
  }
  return null;
}

/** The order that turns a figure toward a facing where its move ends, as far as it may and has room. */
export function turnToward(world: World, figure: Figure, { at, level, flight }: Stop, facing: number): Order[] {
  const turn = round(turnBetween(figure.facing, facing), 0);
  if (Math.abs(turn) < WORTH_TURNING) return [];
  if (figure.traits.flies === 'course') return flight === 'ground' ? [] : [{ turn: clamp(turn, -BANK, BANK) }];
  const turned = { ...figure, facing: figure.facing + turn };
  return flight !== 'ground' || facingWithRoom(world, turned, at, level) === turned.facing ? [{ turn }] : [];
}
