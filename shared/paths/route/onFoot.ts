import { circleOutline } from '../../geometry/polygon';
import { TOUCH, type Point } from '../../geometry/vector';
import { engagedEnemies, Lookout, type SightTest } from '../../table/engagement';
import type { Figure } from '../../table/figure';
import { infantryAllowance } from '../../rules/robogear/infantry';
import { moveOf } from '../../rules/robogear/stats';
import { walkingSteps } from '../../rules/fantasy/steps';
import { walkingGait, type Gait } from '../../search/gait';
import { goalAmong, straightTo } from '../../search/goals';
import { Search, type Place, type SearchOptions, type Trail } from '../../search/search';
import { seeEachOther } from '../../table/sight/line';
import { sameHeight, type World } from '../../table/world';
import { BackSearch } from './backSearch';
import { marchAlong, turnsAtBest } from './marches';
import { bestPlan, isEnough, planIn, type Failure, type Plan, type RouteTerms } from './plan';

/** How far a unit goes over the ground in a turn, in cm, with the die that says so. */
export interface Pace {
  readonly die: number;
  readonly allowance: number;
}

export function paceOf(world: World, figure: Figure, die: number, run = false): Pace {
  const { profile, traits } = figure;
  if (traits.moves === 'steps') return { die, allowance: walkingSteps(profile, die) * world.options.stepLength };
  const move = moveOf(world, figure);
  return { die, allowance: traits.runs || traits.getsDown ? infantryAllowance(move, figure.stance, run) : move };
}

export const searchOptionsAt = ({ allowance }: Pace): SearchOptions => ({
  climbCost: allowance / 2,
  longestLadder: allowance,
});
export const placeOf = ({ at, elevation }: Figure): Place => ({ at, level: elevation });

/** A man once unseen is so for half a centimetre. That never shuts a way, and `move` checks each plan exactly. */
export function roughSight(): SightTest {
  const unseen = new Set<string>();
  return (world, man, enemy) => {
    const key = [enemy.id, man.elevation, Math.round(2 * man.at[0]), Math.round(2 * man.at[1])].join();
    if (!unseen.has(key) && !seeEachOther(world, man, enemy)) unseen.add(key);
    return !unseen.has(key);
  };
}

/** Most routes are found within this many steps, and need no search back from the destination. */
const HEAD_START = 200;
const MOST_STEPS_BACK = 16;

/** The next path to the goal, unless the search back from it runs out first. */
function firstArrival(search: Search, searchBack: () => BackSearch, limit: number): Trail | Failure {
  let steps = 0;
  let back: BackSearch | undefined;
  for (const trail of search.flood(limit)) {
    if (trail.arrived) return trail;
    if (++steps <= HEAD_START) continue;
    back ??= searchBack();
    // The end with fewer open paths is the likelier to be closed in.
    for (let step = 0; step < MOST_STEPS_BACK && back.openPaths <= search.openPaths; step++)
      if (back.provesClosed()) return 'noWay';
  }
  return search.frontier === Infinity ? 'noWay' : 'tooFar';
}

/** The best way to walk or drive on from the end of a plan to a place where the figure can stand. */
export function routeOnFoot(world: World, plan: Plan, destination: Place, terms: RouteTerms): Plan | Failure {
  const enemiesAt = (at: Point): string[] =>
    engagedEnemies(world, { ...plan.figure, at, elevation: destination.level }).map(({ id }) => id);
  const mayEngage = enemiesAt(destination.at);
  const march = (exactly: boolean): Plan | Failure =>
    bestMarch(world, plan, destination, { ...terms, mayEngage, exactly });
  // On the very edge of a melee he can stand as asked, if he comes from outside it. Any deeper, he is stopped on the way.
  const onEdge =
    mayEngage.length > 0 && circleOutline(destination.at, TOUCH, 8).some((at) => enemiesAt(at).length === 0);
  return (onEdge ? planIn(march(true)) : null) ?? march(false);
}

interface MarchTerms extends RouteTerms {
  /** The enemies that he would be fighting at the destination. */
  readonly mayEngage: readonly string[];
  /** Whether he keeps clear of those too, until he is there. */
  readonly exactly: boolean;
}

function bestMarch(world: World, plan: Plan, destination: Place, terms: MarchTerms): Plan | Failure {
  const { die, mostTurns, mayEngage, exactly } = terms;
  const { figure } = plan;
  const pace = paceOf(world, figure, die);
  if (pace.allowance === 0) return 'noWay';
  const start = placeOf(figure);
  const limits = figure.traits.rise;
  const accepts = (_: unknown, level: number): boolean => sameHeight(level, destination.level);
  const gaitWith = (rise: number, sees: SightTest, wary = exactly): Gait =>
    walkingGait(world, figure, {
      rise,
      lookout: figure.traits.engages ? new Lookout(world, figure, wary ? [] : mayEngage, sees) : undefined,
      engagesAt: wary ? destination.at : undefined,
    });
  const rough = roughSight();

  let best = null as Plan | null;
  /** Weighs a path, and says whether it needed no more turns than its cost alone asks. */
  const weigh = (gait: Gait, trail: Trail): boolean => {
    const marched = marchAlong(world, gait, plan, trail, pace, mayEngage);
    best = bestPlan(best, marched);
    return marched !== null && marched.turns.length - plan.turns.length <= turnsAtBest(trail.cost, pace.allowance);
  };
  const limit = (): number =>
    (Math.min(best?.turns.length ?? Infinity, mostTurns) - plan.turns.length) * pace.allowance;

  // The shortest path may have too few places to stop for the turn; humbler ones that climb less may have more.
  for (const [attempt, rise] of [limits.alone, limits.free, 0].entries()) {
    const sees = attempt === 0 && !exactly ? rough : seeEachOther;
    const gait = gaitWith(rise, sees);
    const straight = straightTo(gait, start, destination.at, accepts);
    if (straight && (weigh(gait, straight) || isEnough(best, terms))) break;
    if (attempt === 1 && limits.free === limits.alone) continue;

    const search = new Search(world, gait, start, {
      ...searchOptionsAt(pace),
      goal: goalAmong([[destination.at, destination.at]], accepts),
    });
    // The way back may start in a melee, so it lets those enemies by.
    const searchBack = (): BackSearch =>
      new BackSearch(world, gaitWith(rise, sees, false), gaitWith(limits.greatest, rough, false), destination, start);
    const first = firstArrival(search, searchBack, limit());
    if (typeof first === 'string') return best ?? (attempt === 0 ? first : 'gaveUp');
    let settled = false;
    for (let trail: Trail | null = first; trail; trail = isEnough(best, terms) ? null : search.next(limit())) {
      if (!weigh(gait, trail)) continue;
      settled = true;
      search.insistOnShorter(trail.distance);
    }
    if (settled || isEnough(best, terms)) break;
  }
  return best ?? 'gaveUp';
}
