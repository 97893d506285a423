import { circleOutline } from '../../geometry/polygon';
import { TOUCH, type Point } from '../../geometry/vector';
import { movesByDie } from '../../scenario/accessors';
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
import { FenceCheck } from './fence';
import { marchAlong, turnsAtBest } from './marches';
import { bestPlan, MOST_TURNS, type Plan } from './plan';
import { PocketCheck } from './pocket';
import { RegionCheck } from './region';

/** How far a unit goes over the ground in a turn, in cm, with the die that says so. */
export interface Pace {
  readonly die: number;
  readonly allowance: number;
}

export function paceOf(world: World, figure: Figure, die: number, run = false): Pace {
  const { profile } = figure;
  if (movesByDie(profile)) return { die, allowance: walkingSteps(profile, die) * world.options.stepLength };
  const move = moveOf(world, figure);
  return { die, allowance: profile.kind === 'infantry' ? infantryAllowance(move, figure.stance, run) : move };
}

export const searchOptionsAt = ({ allowance }: Pace): SearchOptions => ({
  climbCost: allowance / 2,
  longestLadder: allowance,
});
export const placeOf = ({ at, elevation }: Figure): Place => ({ at, level: elevation });

/** Sight asked once for each half centimetre. A plan made with it is checked by `move`, which asks exactly. */
export function roughSight(): SightTest {
  const known = new Map<string, boolean>();
  return (world, man, enemy) => {
    const key = [enemy.id, man.elevation, Math.round(2 * man.at[0]), Math.round(2 * man.at[1])].join();
    if (!known.has(key)) known.set(key, seeEachOther(world, man, enemy));
    return known.get(key)!;
  };
}

/** The search goes this many steps forward for each step back from the destination. */
const FORWARD_STEPS = 3;
const HEAD_START = 60;
/** Few routes take this many steps, so from here on the two searches take turns. */
const LONG_SEARCH = 300;
/** The cells flooded for each step of a long search. The start gets fewer, as the search spreads from there too. */
const CELLS_PER_STEP = { destination: 600, start: 100 } as const;

/** The checks that run beside a search. The dearer ones are made only when it goes on for a while. */
interface Checks {
  readonly fence: FenceCheck;
  readonly regions: () => RegionCheck[];
  readonly pocket: () => PocketCheck;
}

/** The next path to the goal, unless a check shows first that there is none. */
function firstArrival(search: Search, { fence, regions, pocket }: Checks, limit: number): Trail | null {
  let steps = 0;
  let floods: RegionCheck[] | undefined;
  let check: PocketCheck | undefined;
  for (const trail of search.flood(limit)) {
    if (trail.arrived) return trail;
    if (fence.provesClosed()) return null;
    const isLong = ++steps > LONG_SEARCH;
    if (isLong && (floods ??= regions()).some((flood) => flood.provesClosed(CELLS_PER_STEP[flood.from]))) return null;
    const looksBack = isLong || (steps > HEAD_START && steps % FORWARD_STEPS === 0);
    if (looksBack && (check ??= pocket()).provesClosed()) return null;
  }
  return null;
}

/** The best way to walk or drive on from the end of a plan to a place where the figure can stand. */
export function routeOnFoot(
  world: World,
  plan: Plan,
  destination: Place,
  die: number,
  mostTurns = MOST_TURNS,
): Plan | null {
  const enemiesAt = (at: Point): string[] =>
    engagedEnemies(world, { ...plan.figure, at, elevation: destination.level }).map(({ id }) => id);
  const mayEngage = enemiesAt(destination.at);
  const march = (exactly: boolean): Plan | null =>
    bestMarch(world, plan, destination, { die, mostTurns, mayEngage, exactly });
  // On the very edge of a melee he can stand as asked, if he comes from outside it. Any deeper, he is stopped on the way.
  const onEdge =
    mayEngage.length > 0 && circleOutline(destination.at, TOUCH, 8).some((at) => enemiesAt(at).length === 0);
  return (onEdge ? march(true) : null) ?? march(false);
}

interface MarchTerms {
  readonly die: number;
  readonly mostTurns: number;
  /** The enemies that he would be fighting at the destination. */
  readonly mayEngage: readonly string[];
  /** Whether he keeps clear of those too, until he is there. */
  readonly exactly: boolean;
}

function bestMarch(world: World, plan: Plan, destination: Place, terms: MarchTerms): Plan | null {
  const { die, mostTurns, mayEngage, exactly } = terms;
  const { figure } = plan;
  const pace = paceOf(world, figure, die);
  const start = placeOf(figure);
  const limits = figure.traits.rise;
  const accepts = (_: unknown, level: number): boolean => sameHeight(level, destination.level);
  const gaitWith = (rise: number, sees: SightTest, wary = exactly): Gait =>
    walkingGait(world, figure, {
      rise,
      lookout: figure.profile.kind === 'infantry' ? new Lookout(world, figure, wary ? [] : mayEngage, sees) : undefined,
      engagesAt: wary ? destination.at : undefined,
    });
  const rough = roughSight();

  let best: Plan | null = null;
  /** Weighs a path, and says whether it needed no more turns than its cost alone asks. */
  const weigh = (gait: Gait, trail: Trail): boolean => {
    const marched = marchAlong(world, gait, plan, trail, pace, mayEngage);
    best = bestPlan(best, marched);
    return marched !== null && marched.turns.length - plan.turns.length <= turnsAtBest(trail.cost, pace.allowance);
  };
  const limit = (): number => (best ? best.turns.length - plan.turns.length : mostTurns) * pace.allowance;

  // The shortest path may have too few places to stop for the turn; humbler ones that climb less may have more.
  for (const [attempt, rise] of [limits.alone, limits.free, 0].entries()) {
    const sees = attempt === 0 && !exactly ? rough : seeEachOther;
    const gait = gaitWith(rise, sees);
    const straight = straightTo(gait, start, destination.at, accepts);
    if (straight && weigh(gait, straight)) return best;
    if (attempt === 1 && limits.free === limits.alone) continue;

    const search = new Search(world, gait, start, {
      ...searchOptionsAt(pace),
      goal: goalAmong([[destination.at, destination.at]], accepts),
    });
    // The way back may start in a melee, so it lets those enemies by.
    const pocket = (): PocketCheck =>
      new PocketCheck(world, gaitWith(rise, sees, false), gaitWith(limits.greatest, rough, false), destination, start);
    const regions = (): RegionCheck[] =>
      (['destination', 'start'] as const).map((from) => new RegionCheck(world, gait, { start, destination }, from));
    const fence = new FenceCheck(world, gait, destination, start);
    let trail = firstArrival(search, { fence, regions, pocket }, limit());
    if (!trail) return best;
    let settled = false;
    for (; trail; trail = search.next(limit())) {
      if (!weigh(gait, trail)) continue;
      settled = true;
      search.insistOnShorter(trail.distance);
    }
    if (settled) break;
  }
  return best;
}
