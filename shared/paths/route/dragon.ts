import { distance, lerp, ROUNDING, type Point } from '../../geometry/vector';
import type { Figure } from '../../table/figure';
import { fittingFacing } from '../../table/fitting';
import { walkingGait, type Gait } from '../../search/gait';
import { Search, type Place, type Trail } from '../../search/search';
import { findEscape, launchesFrom } from '../../rules/fantasy/launch/escape';
import { walkToLaunch } from '../../rules/fantasy/launch/launchSpot';
import type { World } from '../../table/world';
import { airborneStart, divePoint, flightRange, routeByAir, routeByHop } from './flights';
import { marchAlong, turnsAtBest } from './marches';
import { paceOf, placeOf, routeOnFoot, type Pace } from './onFoot';
import { bestPlan, emptyPlan, MOST_TURNS, type Plan } from './plan';

/** How many places to take off from, or to land at, are planned out in full. */
const PLACES_TRIED = 10;

/** The walks from a place that cost at most `limit`; each also carried on toward a point for the rest of its turn. */
export function walksFrom(
  world: World,
  gait: Gait,
  start: Place,
  pace: Pace,
  limit: number,
  toward: Point | null,
): Trail[] {
  return [...new Search(world, gait, start).flood(limit)].flatMap((trail) => {
    const spare = Math.max(1, turnsAtBest(trail.cost, pace.allowance)) * pace.allowance - trail.cost - ROUNDING;
    if (!toward || spare <= 0 || spare >= distance(trail.at, toward)) return [trail];
    const at = lerp(trail.at, toward, spare / distance(trail.at, toward));
    const arrival = gait.trace(trail.at, trail.level, at);
    const cost = trail.cost + spare;
    return arrival
      ? [trail, { at, level: arrival.level, parent: trail, ladder: null, distance: cost, cost, climbs: 0 }]
      : [trail];
  });
}

/** The best of the plans that join a walk to a flight to or from `far`, trying the likeliest walks first. */
function bestOver(
  world: World,
  dragon: Figure,
  walks: Trail[],
  far: Point,
  pace: Pace,
  planFor: (walk: Trail) => Plan | null | 'unfit',
): Plan | null {
  const grounded: Figure = { ...dragon, flight: 'ground' };
  const [firstTurn, eachTurn] = [
    flightRange(world, grounded, 'low', 1),
    flightRange(world, grounded, 'low', 2) - flightRange(world, grounded, 'low', 1),
  ];
  const hopes = walks.map((walk) => {
    const flown = distance(walk.at, far);
    const walked = turnsAtBest(walk.cost, pace.allowance);
    return {
      walk,
      walked,
      turns: walked + 1 + turnsAtBest(flown - firstTurn, eachTurn),
      distance: walk.distance + flown,
    };
  });
  hopes.sort((a, b) => a.turns - b.turns || a.distance - b.distance);
  let best: Plan | null = null;
  // A hope counts on low flight. Where that is barred, a shorter walk may do as well, so each length of walk gets its tries.
  const tries = new Map<string, number>();
  for (const hope of hopes) {
    if (
      best &&
      (hope.turns > best.turns.length || (hope.turns === best.turns.length && hope.distance >= best.distance))
    )
      break;
    const kind = `${hope.walked} ${hope.turns}`;
    if ((tries.get(kind) ?? 0) >= PLACES_TRIED) continue;
    const plan = planFor(hope.walk);
    if (plan === 'unfit') continue;
    tries.set(kind, (tries.get(kind) ?? 0) + 1);
    best = bestPlan(best, plan);
  }
  return best;
}

/** Flies, after walking out to a place to take off if it must. */
function flightTo(world: World, dragon: Figure, destination: Place, pace: Pace, exits: () => Trail[]): Plan | null {
  const start = emptyPlan(dragon);
  if (airborneStart(world, dragon)) return routeByAir(world, start, destination);
  return bestOver(world, dragon, exits(), destination.at, pace, (walk) => {
    if (!launchesFrom(world, dragon, walk)) return 'unfit';
    const walked = marchAlong(world, walkingGait(world, dragon), start, walk, pace);
    return walked && routeByAir(world, walked, destination);
  });
}

/** The walks that may lead out to a take-off: the shortest, and all that take at most a turn more. */
export function walksOut(world: World, dragon: Figure, pace: Pace, toward: Point | null): Trail[] {
  const escape = pace.allowance > 0 ? findEscape(world, dragon) : null;
  if (!escape) return [];
  const limit = (turnsAtBest(escape.cost, pace.allowance) + 1) * pace.allowance;
  const nearest = walkToLaunch(world, dragon, limit);
  return [
    escape,
    ...(nearest ? [nearest] : []),
    ...walksFrom(world, walkingGait(world, dragon), placeOf(dragon), pace, limit, toward),
  ];
}

/** Lands near a place that is under a roof, and walks in. A dragon can retrace any walk, so these are sought from the far end. */
function landAndWalk(world: World, dragon: Figure, destination: Place, pace: Pace, exits: () => Trail[]): Plan | null {
  const gait = walkingGait(world, dragon);
  const landable = (place: Place): boolean =>
    divePoint(world, dragon, dragon.at, place, false) !== null &&
    fittingFacing(world, dragon, place.at, place.level) !== null;
  for (const nearest of new Search(world, gait, destination).flood()) {
    if (!landable(nearest)) continue;
    const limit = (turnsAtBest(nearest.cost, pace.allowance) + 1) * pace.allowance;
    return bestOver(
      world,
      dragon,
      walksFrom(world, gait, destination, pace, limit, dragon.at),
      dragon.at,
      pace,
      (walk) => {
        if (!landable(walk)) return 'unfit';
        const landed = flightTo(world, dragon, walk, pace, exits);
        return landed && routeOnFoot(world, landed, destination, pace.die);
      },
    );
  }
  return null;
}

/** A dragon flies if it can take off and land there. Otherwise it walks out, walks in, or walks the whole way. */
export function routeDragon(world: World, dragon: Figure, destination: Place, die: number): Plan | null {
  const pace = paceOf(world, dragon, die);
  let walks: Trail[] | undefined;
  const exits = (): Trail[] => (walks ??= walksOut(world, dragon, pace, destination.at));
  const aloft = airborneStart(world, dragon) !== null;
  const landable = aloft || divePoint(world, dragon, dragon.at, destination) !== null;
  const direct = landable ? flightTo(world, dragon, destination, pace, exits) : null;
  if (aloft && direct) return bestPlan(direct, routeByHop(world, emptyPlan(dragon), destination, direct));
  const flown = direct ?? (pace.allowance > 0 ? landAndWalk(world, dragon, destination, pace, exits) : null);
  const walked =
    dragon.flight === 'ground'
      ? routeOnFoot(world, emptyPlan(dragon), destination, die, flown?.turns.length ?? MOST_TURNS)
      : null;
  return bestPlan(flown, walked);
}
