import { walkingGait } from '../search/gait';
import type { Place } from '../search/search';
import type { Figure } from '../table/figure';
import { sameHeight, type World } from '../table/world';
import type { Work } from './overlays/raster';
import { flightRange } from './route/flights';
import { turnsAtBest } from './route/marches';
import { paceOf, placeOf } from './route/onFoot';
import { MOST_TURNS, type Failure, type Plan, type RouteTerms } from './route/plan';
import { planRoute } from './route/route';
import { gapBetween, gapTo, isAt, spotsIn, type Target } from './targets';

// "On which turn can it be there?", for the scenario checks and whatever else plans ahead.

export interface Errand {
  /** The places to come to, in order. Each is reached at the end of a turn. */
  readonly targets: readonly Target[];
  /** The roll for each turn on foot. Nobody runs. */
  readonly die: number;
  /** No later turn is looked at. */
  readonly turnLimit?: number;
  /** Any turn within the limit will do, which is far quicker to find than the first. */
  readonly anyTurn?: boolean;
}

/** `turn` is 0 for a unit that starts there. For one that is `tooFar` it is past the limit, and the least that it could be. */
export type Arrival = { outcome: 'arrives' | 'tooFar'; unit: string; turn: number } | { outcome: 'noWay' | 'gaveUp' };

/** Without bounds, one walled-off place would send a search after every spot in it, and every man of an army. */
const MOST_SPOTS = 6;
const MOST_UNITS_A_PROFILE = 6;

/** The outcome of several tries is the first of these that any of them had. */
const OUTCOMES = ['arrives', 'gaveUp', 'tooFar', 'noWay'] as const;

function better(one: Arrival, other: Arrival): Arrival {
  if (one.outcome !== other.outcome)
    return OUTCOMES.indexOf(one.outcome) < OUTCOMES.indexOf(other.outcome) ? one : other;
  return 'turn' in one && 'turn' in other && other.turn < one.turn ? other : one;
}

/** The table with everything that can move taken off, as a crowd disperses. Any figure may be asked about on it. */
export const withoutCrowd = (world: World): World =>
  world.with({ units: world.scenario.units.filter(({ id }) => !world.figure(id).traits.moves) });

const canMove = ({ traits, profile }: Figure): boolean => (traits.moves === 'points' ? !!profile.move : !!traits.moves);
const turnsWaited = ({ unit }: Figure): number => (unit.arrives ?? 1) - 1;

/** No route over a gap on the map takes fewer turns. */
function leastTurns(world: World, figure: Figure, die: number, gap: number, mayBeOnLedge: boolean): number {
  const { allowance } = paceOf(world, figure, die);
  const walking = gap > 0 ? turnsAtBest(gap, allowance) : 0;
  if (figure.traits.flies !== 'levels') return walking;
  const [first, two] = [flightRange(world, figure, 'low', 1), flightRange(world, figure, 'low', 2)];
  // A flight from a ledge is measured from its edge.
  const beyond = gap - first - (mayBeOnLedge ? world.options.ledgeWalk : 0);
  return Math.min(walking, 1 + turnsAtBest(beyond, Math.max(allowance, two - first)));
}

/** The least turns to each target from the one before. */
const leastLegs = (world: World, figure: Figure, { targets, die }: Errand): number[] =>
  targets.map((target, index) => {
    const before = targets[index - 1];
    const gap = before ? gapBetween(before, target, figure) : gapTo(target, figure, figure.at);
    return leastTurns(world, figure, die, gap, (before ?? figure).elevation !== 0);
  });

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Whether a figure can walk straight from one place to another. */
const leads = (world: World, figure: Figure, from: Place, to: Place): boolean =>
  figure.traits.walks &&
  sameHeight(walkingGait(world, figure).trace(from.at, from.level, to.at)?.level ?? NaN, to.level);

/** The quickest route to any spot of a target. */
function* routeInto(world: World, figure: Figure, target: Target, terms: Required<RouteTerms>): Work<Plan | Failure> {
  let best: Plan | undefined;
  let tries = 0;
  const failures = new Set<Failure>();
  const shut: Place[] = [];
  for (const spot of spotsIn(world, figure, target)) {
    // There is no way to a spot that leads on to one with no way to it.
    if (shut.some((other) => leads(world, figure, spot, other))) shut.push(spot);
    else if (figure.traits.walks && ++tries > MOST_SPOTS) {
      if (!failures.has('tooFar')) failures.add('gaveUp');
      break;
    } else {
      const mostTurns = Math.min(terms.mostTurns, (best?.turns.length ?? Infinity) - 1);
      const found = planRoute(world, figure, spot, { ...terms, mostTurns });
      yield;
      if (typeof found === 'string') failures.add(found);
      else if (!best || found.turns.length < best.turns.length) best = found;
      if (found === 'noWay') shut.push(spot);
      if (best && best.turns.length <= terms.enough) break;
    }
  }
  return best ?? (['gaveUp', 'tooFar'] as const).find((failure) => failures.has(failure)) ?? 'noWay';
}

/** When one figure can have run an errand. It need not be in the world; a reserve sets out on its `arrives` turn. */
export function* arrivalOf(world: World, figure: Figure, errand: Errand): Work<Arrival> {
  const { targets, die, turnLimit = MOST_TURNS, anyTurn } = errand;
  if (!canMove(figure)) return { outcome: 'noWay' };
  let [turn, here] = [turnsWaited(figure), figure];
  const tooFar = (earliest: number): Arrival =>
    errand.turnLimit === undefined
      ? { outcome: 'gaveUp' }
      : { outcome: 'tooFar', unit: figure.id, turn: Math.max(earliest, turnLimit + 1) };
  for (const [index, target] of targets.entries()) {
    if (isAt(here, target)) continue;
    const [own, ...rest] = leastLegs(world, here, { die, targets: targets.slice(index) }) as [number, ...number[]];
    const later = sum(rest);
    const mostTurns = turnLimit - turn - later;
    if (own === Infinity) return { outcome: 'noWay' };
    if (own > mostTurns) return tooFar(turn + own + later);
    // A turn lost early may be wanted later.
    const isFree = anyTurn && (index === targets.length - 1 || errand.turnLimit === undefined);
    const found = yield* routeInto(world, here, target, {
      die,
      mostTurns,
      enough: isFree ? mostTurns : Math.max(1, own),
    });
    if (typeof found === 'string') return found === 'tooFar' ? tooFar(0) : { outcome: found };
    [turn, here] = [turn + found.turns.length, found.figure];
  }
  return turn > turnLimit ? tooFar(0) : { outcome: 'arrives', unit: figure.id, turn };
}

/** The likeliest first, but one of each squad before a second of any. */
function inOrderOfHope(
  world: World,
  figures: readonly Figure[],
  errand: Errand,
): { figure: Figure; earliest: number }[] {
  const hopes = figures
    .filter(canMove)
    .map((figure) => ({ figure, earliest: turnsWaited(figure) + sum(leastLegs(world, figure, errand)) }))
    .map((hope) => ({ ...hope, gap: gapTo(errand.targets[0]!, hope.figure, hope.figure.at) }))
    .sort((a, b) => a.earliest - b.earliest || a.gap - b.gap);
  const leaders = new Map(hopes.toReversed().map(({ figure }) => [figure.unit.squad ?? figure, figure]));
  const isLeader = ({ figure }: { figure: Figure }): boolean => leaders.get(figure.unit.squad ?? figure) === figure;
  return [...new Set([...hopes.filter(isLeader), ...hopes])];
}

/** When the first of some figures can have run an errand. It pauses after each search. */
export function* firstArrival(world: World, figures: readonly Figure[], errand: Errand): Work<Arrival> {
  let best: Arrival = { outcome: 'noWay' };
  const searches = new Map<string, number>();
  const shutOut: Figure[] = [];
  for (const { figure, earliest } of inOrderOfHope(world, figures, errand)) {
    const turnLimit: number | undefined = best.outcome === 'arrives' ? best.turn - 1 : errand.turnLimit;
    if (best.outcome === 'arrives' && errand.anyTurn) break;
    // If one with no way there can walk to another of his profile, that one has none either.
    const isBeside = (other: Figure): boolean =>
      other.profile === figure.profile &&
      figure.flight === 'ground' &&
      other.flight === 'ground' &&
      leads(world, other, placeOf(other), placeOf(figure));
    if (shutOut.some(isBeside)) {
      shutOut.push(figure);
      continue;
    }
    const count = (searches.get(figure.profile.id) ?? 0) + (earliest <= (turnLimit ?? Infinity) ? 1 : 0);
    searches.set(figure.profile.id, count);
    const arrival: Arrival =
      count > MOST_UNITS_A_PROFILE ? { outcome: 'gaveUp' } : yield* arrivalOf(world, figure, { ...errand, turnLimit });
    if (arrival.outcome === 'noWay') shutOut.push(figure);
    best = better(best, arrival);
  }
  return best;
}
