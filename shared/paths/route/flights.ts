import {
  add,
  bearing,
  distance,
  heading,
  lerp,
  roundPoint,
  ROUNDING,
  scale,
  TOUCH,
  type Point,
} from '../../geometry/vector';
import { flightNumbersOf } from '../../scenario/accessors';
import { ceilingOver, headOver, highestPassedOver, startingPerch } from '../../table/altitude';
import type { Figure } from '../../table/figure';
import { fittingFacing } from '../../table/fitting';
import { diveAt } from '../../rules/fantasy/lowFlight';
import { exceeds } from '../../table/rise';
import { levelCost, type DragonLevel } from '../../rules/fantasy/steps';
import { stepsFor } from '../../rules/common/budget';
import type { Order } from '../../table/movementTypes';
import { lowFlightGait } from '../lowFlightGait';
import { shortestTo } from '../../search/goals';
import type { Place } from '../../search/search';
import { fallsShort, tableMargin } from '../../table/standing';
import { solidsOverhead } from '../../rules/fantasy/takeoff/sweep';
import { ruleOnTakeoff } from '../../rules/fantasy/takeoff/takeoff';
import { sameHeight, type World } from '../../table/world';
import { hopsBetween } from './hops';
import { stridesOf } from './marches';
import { bestPlan, DECIMALS, isEnough, MOST_TURNS, withTurns, type Plan, type RouteTerms } from './plan';

type FlightOrder = { to: Point } | { flight: DragonLevel; facing?: number };

/** A flight is the same whatever the die shows. */
const ANY_DIE = 1;
/** How far from an overhang a dragon looks for open sky, in cm. */
const DETOUR_RANGE = 40;
const DETOUR_ANGLES = 36;
/** A touch-down on the way is sought for flights of up to this many turns, and this many places are planned in full. */
const HOP_TURNS = 2;
const HOPS_TRIED = 10;

/** Where a dragon is once in the air, with its perch as the level; null if it cannot take off. */
export function airborneStart(world: World, dragon: Figure): Place | null {
  if (dragon.flight !== 'ground')
    return { at: dragon.at, level: dragon.flight === 'low' ? startingPerch(world, dragon) : 0 };
  const { launchFrom } = ruleOnTakeoff(world, dragon);
  return launchFrom && { at: launchFrom, level: dragon.elevation };
}

/** The cm that some turns of flight at one level cover, when the last ends on the ground. */
export function flightRange(world: World, dragon: Figure, via: 'low' | 'high', turns: number): number {
  const numbers = flightNumbersOf(dragon.profile);
  const vertical = levelCost(numbers, dragon.flight as DragonLevel, via) + levelCost(numbers, via, 'ground');
  return (numbers.steps * turns - vertical) * world.options.stepLength;
}

/** Whether a dragon that is low over a place, with some perch, would come down on that place's floor. */
export const landsOn = (world: World, dragon: Figure, { at, level }: Place, perch: number): boolean =>
  sameHeight(highestPassedOver(dragon.profile, world.solidsAt(at), perch), level);

/** Cuts a flight into turns, each using all the steps that it can. */
function inTurns(world: World, dragon: Figure, from: Point, flight: FlightOrder[], rounds: boolean): Order[][] {
  const numbers = flightNumbersOf(dragon.profile);
  const { stepLength } = world.options;
  const turns: Order[][] = [[]];
  let [at, level, fixed, flown] = [from, dragon.flight as DragonLevel, 0, 0];
  const nextTurn = (): void => {
    turns.push([]);
    fixed = flown = 0;
  };
  for (const order of flight) {
    if ('flight' in order) {
      const cost = levelCost(numbers, level, order.flight);
      if (fixed + stepsFor(flown, stepLength) + cost > numbers.steps) nextTurn();
      [level, fixed] = [order.flight, fixed + cost];
    } else {
      for (
        let left;
        distance(at, order.to) > (left = (numbers.steps - fixed) * stepLength - flown) + ROUNDING / 2;
        nextTurn()
      ) {
        if (turns.length > MOST_TURNS) return turns;
        if (left <= ROUNDING) continue;
        at = lerp(at, order.to, left / distance(at, order.to));
        if (rounds) at = roundPoint(at, DECIMALS);
        turns.at(-1)!.push({ to: at });
      }
      if (distance(at, order.to) === 0) continue;
      [at, flown] = [order.to, flown + distance(at, order.to)];
    }
    turns.at(-1)!.push(order);
  }
  return turns;
}

/** A plan with a flight added. Its turns end at exact points where rounded ones would clip something. */
function withFlight(world: World, plan: Plan, from: Point, flight: FlightOrder[]): Plan | null {
  const fly = (rounds: boolean): Plan | null =>
    withTurns(world, plan, inTurns(world, plan.figure, from, flight, rounds), ANY_DIE);
  return fly(true) ?? fly(false);
}

/** The point near `centre` that adds least to the way between it and `other`, among those that will do. */
function leastDetour(centre: Point, other: Point, willDo: (at: Point) => boolean): Point | null {
  if (willDo(centre)) return centre;
  const points: Point[] = [];
  for (let radius = 0.5; radius <= DETOUR_RANGE; radius += 0.5) {
    for (let step = 0; step < DETOUR_ANGLES; step++) {
      points.push(
        roundPoint(
          add(centre, scale(heading(bearing(centre, other) + (360 * step) / DETOUR_ANGLES), radius)),
          DECIMALS,
        ),
      );
    }
  }
  const way = (at: Point): number => distance(centre, at) + distance(at, other);
  return points.sort((a, b) => way(a) - way(b)).find(willDo) ?? null;
}

/** The point to dive at for a destination: over it, or else beside whatever hangs over it. */
export function divePoint(world: World, dragon: Figure, from: Point, destination: Place, detours = true): Point | null {
  const gait = lowFlightGait(world, dragon);
  const willDo = (at: Point): boolean => {
    const { perch, bars } = diveAt(world, dragon, at);
    const arrival =
      bars.length === 0 &&
      !fallsShort(tableMargin(world, at, dragon.profile.baseRadius)) &&
      gait.trace(at, perch, destination.at);
    return !!arrival && landsOn(world, dragon, destination, arrival.level);
  };
  if (willDo(destination.at)) return destination.at;
  return detours && landsOn(world, dragon, destination, destination.level)
    ? leastDetour(destination.at, from, willDo)
    : null;
}

/** The orders that go high as soon as the sky is open, and come down as late as they can. */
function highWay(world: World, dragon: Figure, start: Place, destination: Place): FlightOrder[] | null {
  const gait = lowFlightGait(world, dragon);
  const openSky = (at: Point): boolean => {
    const arrival = gait.trace(start.at, start.level, at);
    return !!arrival && solidsOverhead(world, dragon, at, headOver(dragon.profile, arrival.level)).length === 0;
  };
  const climb = dragon.flight === 'high' ? start.at : leastDetour(start.at, destination.at, openSky);
  const dive = climb && divePoint(world, dragon, climb, destination);
  if (!climb || !dive) return null;
  const up: FlightOrder[] = dragon.flight === 'high' ? [] : [{ to: climb }, { flight: 'high' }];
  return [...up, { to: dive }, { flight: 'low' }, { to: destination.at }];
}

function lowWay(world: World, dragon: Figure, start: Place, destination: Place, limit: number): FlightOrder[] | null {
  const lands = (_: Point, perch: number): boolean => landsOn(world, dragon, destination, perch);
  const reachesFloor = !exceeds(destination.level, ceilingOver(dragon.profile, start.level));
  if (dragon.flight === 'high' || !reachesFloor || !(lands(destination.at, 0) || lands(destination.at, start.level)))
    return null;
  const gait = lowFlightGait(world, dragon);
  const trail = shortestTo(world, gait, start, [[destination.at, destination.at]], lands, limit);
  return trail && stridesOf(gait, trail).map(({ at }) => ({ to: at }));
}

/** The best flight on from the end of a plan that lands on a place: round things low, or over them high. */
export function routeByAir(world: World, plan: Plan, destination: Place, terms: RouteTerms): Plan | null {
  const dragon = plan.figure;
  const start = airborneStart(world, dragon);
  const facing = start && fittingFacing(world, dragon, destination.at, destination.level);
  if (!start || facing === null) return null;
  const takeOff: FlightOrder[] = dragon.flight === 'ground' ? [{ flight: 'low' }] : [];
  const land: FlightOrder = facing === dragon.facing ? { flight: 'ground' } : { flight: 'ground', facing };
  const fly = (way: FlightOrder[] | null): Plan | null =>
    way && withFlight(world, plan, start.at, [...takeOff, ...way, land]);

  const high = fly(highWay(world, dragon, start, destination));
  if (isEnough(high, terms)) return high;
  // Low flight is worth seeking only as far as it could save a turn, or be no longer.
  const limit = high
    ? Math.max(
        flightRange(world, dragon, 'low', high.turns.length - plan.turns.length - 1),
        terms.enough ? 0 : high.distance - plan.distance,
      )
    : Infinity;
  const range = flightRange(world, dragon, 'low', terms.mostTurns - plan.turns.length);
  return bestPlan(fly(lowWay(world, dragon, start, destination, Math.min(limit, range))), high);
}

/** A flight that touches down on a perch on the way, if that beats the best one that does not. */
export function routeByHop(world: World, plan: Plan, destination: Place, rival: Plan): Plan | null {
  const dragon = plan.figure;
  const start = dragon.flight === 'high' ? null : airborneStart(world, dragon);
  const facing = start && fittingFacing(world, dragon, destination.at, destination.level);
  if (!start || facing === null) return null;
  const { lowToGround, groundToLow } = flightNumbersOf(dragon.profile);
  const range = (turns: number): number =>
    flightRange(world, dragon, 'low', Math.min(turns, HOP_TURNS)) -
    (lowToGround + groundToLow) * world.options.stepLength;
  const turns = rival.turns.length - plan.turns.length;
  const limit = Math.max(range(turns - 1), Math.min(range(turns), rival.distance - plan.distance - TOUCH));
  const takeOff: FlightOrder[] = dragon.flight === 'ground' ? [{ flight: 'low' }] : [];
  const lands = (place: Place, perch: number): boolean => landsOn(world, dragon, place, perch);
  let tries = 0;
  for (const hop of hopsBetween(world, dragon, [start, destination], limit, lands)) {
    const first: FlightOrder[] = [...takeOff, { to: hop.at }, { flight: 'ground', facing: hop.facing }];
    const second: FlightOrder[] = [{ flight: 'low' }, { to: destination.at }, { flight: 'ground', facing }];
    const hopped = withFlight(world, plan, start.at, [...first, ...second]);
    if (hopped || ++tries === HOPS_TRIED) return hopped;
  }
  return null;
}
