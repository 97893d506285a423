import {
  add,
  bearing,
  distance,
  flatten,
  heading,
  lerp,
  roundPoint,
  scale,
  TOUCH,
  type Point,
} from '../../geometry/vector';
import type { Figure } from '../../table/figure';
import { fittingFacing } from '../../table/fitting';
import { tryMove } from '../../rules/move';
import { stepsFor } from '../../rules/common/budget';
import type { Order, TrackPoint } from '../../table/movementTypes';
import type { Gait } from '../../search/gait';
import { placesOf, type Place, type Trail } from '../../search/search';
import { taut } from '../../search/taut';
import { nearestStandingSpot } from '../../table/spots';
import { bodyCanStand } from '../../table/standing';
import { sameHeight, type World } from '../../table/world';
import { bestPlan, DECIMALS, turnOrders, withTurn, type Plan } from './plan';

/** One leg of a path, or one ladder. */
export interface Stride extends Place {
  readonly ladder: string | null;
}

/** Places to stop for the turn are tried this far apart, in cm. */
const STOP_STEP = 0.1;
const SIDESTEP_EVERY = 10;

/** A point between two legs, as it is written down. A path may graze a corner, so it is rounded only if that changes nothing. */
function written(gait: Gait, before: Place, { at, level }: Place, after: Stride): Point {
  const legsVia = (point: Point): string =>
    JSON.stringify([gait.trace(before.at, before.level, point), after.ladder ?? gait.trace(point, level, after.at)]);
  const rounded = roundPoint(at, DECIMALS);
  return legsVia(rounded) === legsVia(at) ? rounded : at;
}

/** A path as legs to write down. Its end, and the spot where a ladder puts a man, stay exact. */
export function stridesOf(gait: Gait, trail: Trail): Stride[] {
  const strides: Stride[] = placesOf(trail);
  for (const [index, stride] of strides.entries()) {
    const [before, after] = [strides[index - 1], strides[index + 1]];
    if (before && after && !stride.ladder) strides[index] = { ...stride, at: written(gait, before, stride, after) };
  }
  return strides.slice(1);
}

/** The orders for some strides, with a vehicle's turns put in; and for each order, the stride that it serves. */
function ordersFor(figure: Figure, strides: readonly Stride[]): { orders: Order[]; serves: number[]; facing: number } {
  const orders: Order[] = [];
  const serves: number[] = [];
  let { at, facing } = figure;
  for (const [index, stride] of strides.entries()) {
    if (stride.ladder) orders.push({ ladder: stride.ladder });
    // A stop at the spot where a ladder put him differs from it only by rounding.
    else if (distance(at, stride.at) > (strides[index - 1]?.ladder ? TOUCH / 2 : 0)) {
      // The rounding of a turn's last point is not worth an order.
      const isAhead = distance(add(at, scale(heading(facing), distance(at, stride.at))), stride.at) < TOUCH / 2;
      const turns = figure.traits.facesItsWay && !isAhead ? turnOrders(facing, bearing(at, stride.at)) : [];
      facing += turns[0]?.turn ?? 0;
      orders.push(...turns, { to: stride.at });
    }
    while (serves.length < orders.length) serves.push(index);
    at = stride.at;
  }
  return { orders, serves, facing };
}

/** Cuts a path over the ground into turns, each ending where the figure can stand. */
class Marches {
  constructor(
    private readonly world: World,
    private readonly gait: Gait,
    private readonly die: number,
    /** Whether a turn may end beside the path, where the path itself has no footing. */
    private readonly sidesteps: boolean,
  ) {}

  /** One more turn along some strides, ending at a facing that fits. */
  private march(plan: Plan, strides: readonly Stride[]): Plan | null {
    const { orders, facing } = ordersFor(plan.figure, strides);
    const { at, level } = strides.at(-1)!;
    const fitting = fittingFacing(this.world, { ...plan.figure, facing }, at, level);
    return fitting === null ? null : withTurn(this.world, plan, [...orders, ...turnOrders(facing, fitting)], this.die);
  }

  follow(start: Plan, path: readonly Stride[], mayEngage: readonly string[]): Plan | null {
    for (let plan = start, strides = path; strides.length > 0;) {
      const whole = this.march(plan, strides);
      const next = whole ? { plan: whole, rest: [] } : this.longestMarch(plan, strides);
      if (!next) return null;
      const { engages } = next.plan.turns.at(-1)!.ruling;
      if (engages !== null) return mayEngage.includes(engages) ? next.plan : null;
      if (next.rest.length === 0) return next.plan;
      [plan, strides] = [next.plan, next.rest];
    }
    return start;
  }

  private longestMarch(plan: Plan, strides: readonly Stride[]): { plan: Plan; rest: Stride[] } | null {
    const { world, gait } = this;
    const { figure } = plan;
    const { orders, serves } = ordersFor(figure, strides);
    const { track } = tryMove(world, figure, { unit: figure.id, orders, die: this.die });
    let tries = 0;
    for (const { at, level, order } of stopsBackAlong(track, orders)) {
      const index = serves[order]!;
      const [done, stride, later] = [strides.slice(0, index), strides[index]!, strides.slice(index + 1)];
      const fits = bodyCanStand(world, figure, at, level);
      const looksAside = this.sidesteps && !stride.ladder && tries++ % SIDESTEP_EVERY === 0;
      if (!fits && !looksAside) continue;
      const stop: Stride = stride.ladder
        ? stride
        : {
            at: written(gait, done.at(-1) ?? { at: figure.at, level: figure.elevation }, { at, level }, stride),
            level,
            ladder: null,
          };
      const onPath = this.march(plan, [...done, stop]);
      if (onPath) return { plan: onPath, rest: stride.ladder ? later : [stride, ...later] };

      if (!looksAside) continue;
      const spot = nearestStandingSpot(world, figure, at, level, 3 * figure.profile.baseRadius);
      if (!spot || (distance(spot, stride.at) > distance(figure.at, stride.at) - STOP_STEP && index === 0)) continue;
      const aside = { ...stop, at: roundPoint(spot, DECIMALS) };
      const beside = this.march(plan, [...done, aside]) ?? this.march(plan, [...done, stop, aside]);
      const onward = gait.trace(aside.at, level, stride.at);
      const direct =
        onward &&
        sameHeight(onward.level, stride.level) &&
        onward.climbs <= (gait.trace(at, level, stride.at)?.climbs ?? 0);
      if (beside && (direct || distance(spot, figure.at) > STOP_STEP))
        return { plan: beside, rest: [...(direct ? [] : [stop]), stride, ...later] };
    }
    return null;
  }
}

/** The places on a track where a turn might end, the furthest first. */
export function* stopsBackAlong(
  track: readonly TrackPoint[],
  orders: readonly Order[],
): Generator<Place & { order: number }> {
  for (let index = track.length - 1; index > 0; index--) {
    const [before, after] = [track[index - 1]!, track[index]!];
    const [from, to]: [Point, Point] = [flatten(before.at), flatten(after.at)];
    const [length, level, { order }] = [distance(from, to), after.at[2], after];
    if ('ladder' in orders[order]!) yield { at: to, level, order };
    else if (length > TOUCH) {
      // Its very end comes twice: a rounded point there may already be on the next rise.
      const backs = [0, TOUCH / 2];
      for (let back = STOP_STEP; back < length - TOUCH; back += STOP_STEP) backs.push(back);
      for (const back of backs) yield { at: lerp(to, from, back / length), level, order };
    }
  }
}

/** The fewest turns in which a unit follows a path. It may end in melee with one of `mayEngage`. */
export function marchAlong(
  world: World,
  gait: Gait,
  start: Plan,
  trail: Trail,
  pace: { die: number; allowance: number },
  mayEngage: readonly string[] = [],
): Plan | null {
  const strides = stridesOf(gait, taut(gait, trail));
  const onPath = new Marches(world, gait, pace.die, false).follow(start, strides, mayEngage);
  if (onPath && onPath.turns.length - start.turns.length <= turnsAtBest(trail.cost, pace.allowance)) return onPath;
  return bestPlan(onPath, new Marches(world, gait, pace.die, true).follow(start, strides, mayEngage));
}

/** The turns that a cost takes if no turn has to end early. */
export const turnsAtBest = (cost: number, allowance: number): number => stepsFor(cost, allowance);
