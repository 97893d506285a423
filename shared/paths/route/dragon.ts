import { distance, lerp, ROUNDING, type Point } from '../../geometry/vector';
import type { Figure } from '../../table/figure';
import { fittingFacing } from '../../table/fitting';
import { walkingGait, type Gait } from '../../search/gait';
import { Search, type Place, type Trail } from '../../search/search';
import { findEscape, launchesFrom } from '../../rules/fantasy/launch/escape';
import { walkToLaunch } from '../../rules/fantasy/launch/launchSpot';
import type { World } from '../../table/world';
import { airborneStart, divePoint, flightRange, landsOn, routeByAir, routeByHop } from './flights';
import { marchAlong, turnsAtBest } from './marches';
import { paceOf, placeOf, routeOnFoot, type Pace } from './onFoot';
import { bestPlan, emptyPlan, isEnough, MOST_TURNS, planIn, type Failure, type Plan, type RouteTerms } from './plan';

/** How many places to take off from, or to land at, are planned out in full. */
const PLACES_TRIED = 10;

/** The walks from a place that cost at most `limit`; each also carried on toward a point for the rest of its turn. */
function walksFrom(world: World, gait: Gait, start: Place, pace: Pace, limit: number, toward: Point | null): Trail[] {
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

/** The fewest turns for a walk and a flight, where nothing bars low flight. */
function turnsHoped(world: World, dragon: Figure, walked: number, flown: number): number {
  const range = (turns: number): number => flightRange(world, { ...dragon, flight: 'ground' }, 'low', turns);
  return walked + 1 + turnsAtBest(flown - range(1), range(2) - range(1));
}

/** The walks that may lead out to a take-off: the shortest, and all that take at most some `spare` turns more. */
export function walksOut(world: World, dragon: Figure, pace: Pace, toward: Point | null, spare = 1): Trail[] {
  const escape = pace.allowance > 0 ? findEscape(world, dragon) : null;
  if (!escape) return [];
  const limit = (turnsAtBest(escape.cost, pace.allowance) + spare) * pace.allowance;
  const nearest = walkToLaunch(world, dragon, limit);
  return [
    escape,
    ...(nearest ? [nearest] : []),
    ...walksFrom(world, walkingGait(world, dragon), placeOf(dragon), pace, limit, toward),
  ];
}

/** One dragon's route to one place. */
class DragonRoute {
  private readonly pace: Pace;
  private readonly gait: Gait;
  private readonly takesOff: boolean;
  /** By their spare turns. */
  private readonly exits: Trail[][] = [];

  constructor(
    private readonly world: World,
    private readonly dragon: Figure,
    private readonly destination: Place,
    private readonly terms: RouteTerms,
  ) {
    this.pace = paceOf(world, dragon, terms.die);
    this.gait = walkingGait(world, dragon);
    this.takesOff = airborneStart(world, dragon) !== null;
  }

  plan(): Plan | Failure {
    const { world, dragon, destination, terms, takesOff } = this;
    const start = emptyPlan(dragon);
    // To walk and to fly takes two turns at least.
    const mayDoBoth = this.pace.allowance > 0 && terms.mostTurns > 1;
    const flies = takesOff || (mayDoBoth && divePoint(world, dragon, dragon.at, destination) !== null);
    const direct = flies ? this.flightTo(destination) : null;
    if (direct && isEnough(direct, terms)) return direct;
    if (direct && takesOff) return bestPlan(direct, routeByHop(world, start, destination, direct))!;

    const flown = direct ?? (mayDoBoth && !this.isGrounded() ? this.landAndWalk() : null);
    const mostTurns = Math.min(terms.mostTurns, flown?.turns.length ?? Infinity);
    const walked =
      dragon.flight === 'ground' ? routeOnFoot(world, start, destination, { ...terms, mostTurns }) : 'noWay';
    const best = bestPlan(flown, planIn(walked));
    if (best) return best;
    if (walked === 'gaveUp' || (walked === 'noWay' && this.cannotFlyThere())) return walked;
    return terms.mostTurns < MOST_TURNS ? 'tooFar' : 'gaveUp';
  }

  private isGrounded(): boolean {
    return !this.takesOff && (this.pace.allowance === 0 || !findEscape(this.world, this.dragon));
  }

  /** Only some flights are tried, so failing to find one proves nothing. This does. */
  private cannotFlyThere(): boolean {
    return this.isGrounded() || !this.nearestLanding((place) => landsOn(this.world, this.dragon, place, place.level));
  }

  /** A dragon can retrace any walk, so places to land are sought from the far end. */
  private nearestLanding(comesDown: (place: Place) => boolean): Trail | null {
    for (const walk of new Search(this.world, this.gait, this.destination).flood())
      if (comesDown(walk) && this.fits(walk)) return walk;
    return null;
  }

  private fits({ at, level }: Place): boolean {
    return fittingFacing(this.world, this.dragon, at, level) !== null;
  }

  /** Flies, after walking out to a place to take off if it must. */
  private flightTo(place: Place): Plan | null {
    const { world, dragon, pace, terms } = this;
    const start = emptyPlan(dragon);
    if (this.takesOff) return routeByAir(world, start, place, terms);
    const escape = findEscape(world, dragon);
    const exits = (spare: number): Trail[] =>
      (this.exits[spare] ??= walksOut(world, dragon, pace, this.destination.at, spare));
    const after = (walk: Trail): Plan | null => {
      const walked = marchAlong(world, this.gait, start, walk, pace);
      return walked && routeByAir(world, walked, place, terms);
    };
    const launches = (walk: Trail): boolean => launchesFrom(world, dragon, walk);
    return escape && this.bestOver([dragon.at, place.at], escape, exits, launches, after);
  }

  /** Lands near a place that is under a roof, and walks in. */
  private landAndWalk(): Plan | null {
    const { world, dragon, destination, pace, terms } = this;
    const dives = (place: Place): boolean => divePoint(world, dragon, dragon.at, place, false) !== null;
    const nearest = this.nearestLanding(dives);
    if (!nearest) return null;
    const limit = (spare: number): number => (turnsAtBest(nearest.cost, pace.allowance) + spare) * pace.allowance;
    const walks = (spare: number): Trail[] => walksFrom(world, this.gait, destination, pace, limit(spare), dragon.at);
    const from = (landing: Place): Plan | null => {
      const landed = this.flightTo(landing);
      return landed && planIn(routeOnFoot(world, landed, destination, terms));
    };
    return this.bestOver([destination.at, dragon.at], nearest, walks, (walk) => dives(walk) && this.fits(walk), from);
  }

  /** The best of the plans that join a walk at the `near` end to a flight to or from the `far` one, the likeliest first. */
  private bestOver(
    [near, far]: [Point, Point],
    shortest: Trail,
    walks: (spareTurns: number) => Trail[],
    isFit: (walk: Trail) => boolean,
    planFor: (walk: Trail) => Plan | null,
  ): Plan | null {
    const { world, dragon, pace, terms } = this;
    let best = terms.enough ? planFor(shortest) : null;
    /** Whether a plan of some turns and length would be of any use. */
    const isWorthwhile = (turns: number, length: number): boolean =>
      turns <= terms.mostTurns &&
      !isEnough(best, terms) &&
      (!best || turns < best.turns.length || (turns === best.turns.length && !terms.enough && length < best.distance));
    const fewest = turnsAtBest(shortest.cost, pace.allowance);
    const mayHelp = (walked: number): boolean =>
      isWorthwhile(turnsHoped(world, dragon, walked, distance(near, far) - walked * pace.allowance), 0);
    const spare = [1, 0].find((more) => mayHelp(fewest + more));
    if (spare === undefined) return best;

    const hopes = walks(spare).map((walk) => {
      const [walked, flown] = [turnsAtBest(walk.cost, pace.allowance), distance(walk.at, far)];
      return { walk, walked, turns: turnsHoped(world, dragon, walked, flown), length: walk.distance + flown };
    });
    // A hope counts on low flight. Where that is barred, a shorter walk may do as well, so each length of walk gets its tries.
    const tries = new Map<string, number>();
    for (const { walk, walked, turns, length } of hopes.sort((a, b) => a.turns - b.turns || a.length - b.length)) {
      if (!isWorthwhile(turns, length)) break;
      const key = `${walked} ${turns}`;
      if ((tries.get(key) ?? 0) >= PLACES_TRIED || !isFit(walk)) continue;
      tries.set(key, (tries.get(key) ?? 0) + 1);
      best = bestPlan(best, planFor(walk));
    }
    return best;
  }
}

/** A dragon flies if it can take off and land there. Otherwise it walks out, walks in, or walks the whole way. */
export const routeDragon = (world: World, dragon: Figure, destination: Place, terms: RouteTerms): Plan | Failure =>
  new DragonRoute(world, dragon, destination, terms).plan();
