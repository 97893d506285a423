import { boxAround } from '../../geometry/box';
import { distance, type Point } from '../../geometry/vector';
import { engagedEnemies, Lookout } from '../../table/engagement';
import type { Figure } from '../../table/figure';
import { fittingFacing } from '../../table/fitting';
import { moveOf } from '../../rules/robogear/stats';
import { USUAL_DIE } from '../../rules/fantasy/steps';
import { banksOf, turnsToLand } from '../route/aircraft';
import { walksOut } from '../route/dragon';
import { airborneStart, divePoint, flightRange, landsOn } from '../route/flights';
import { turnsAtBest } from '../route/marches';
import { paceOf, placeOf, roughSight, searchOptionsAt, type Pace } from '../route/onFoot';
import { walkingGait } from '../../search/gait';
import { lowFlightGait } from '../lowFlightGait';
import type { Place } from '../../search/search';
import { passesChecks } from '../../rules/fantasy/takeoff/sweep';
import { sameHeight, type World } from '../../table/world';
import { CostField } from './costField';
import { paintSurfaces, type Raster, type Work } from './raster';

export interface ReachQuestion {
  unit: string;
  /** Default 1. */
  turns?: number;
  die?: number;
  /** An infantryman runs in the first turn. */
  run?: boolean;
}

/** How far a unit can get at most, and the turn in which it can stand at a place; 0 for none of those asked. */
interface Reach {
  radius: number;
  turnAt(at: Point, level: number): number;
}

const eachTurn = (turns: number, limit: (turn: number) => number): number[] =>
  Array.from({ length: turns }, (_, index) => limit(index + 1));
const earliest = (...turns: number[]): number => (turns.some(Boolean) ? Math.min(...turns.filter(Boolean)) : 0);

function* reachOnFoot(world: World, figure: Figure, turns: number, first: Pace, later: Pace): Work<Reach> {
  const limits = eachTurn(turns, (turn) => first.allowance + (turn - 1) * later.allowance);
  const lookout = figure.traits.engages ? new Lookout(world, figure, [], roughSight()) : undefined;
  const gait = walkingGait(world, figure, { lookout });
  const field = yield* CostField.flood(world, gait, [placeOf(figure)], limits.at(-1)!, searchOptionsAt(first));
  return {
    radius: limits.at(-1)!,
    turnAt: (at, level) => field.bracket(at, (arrived) => sameHeight(arrived, level), limits),
  };
}

/** Flights that set out from some places once `walked` turns have gone by. */
function* reachByAir(world: World, dragon: Figure, starts: Place[], turns: number, walked: number): Work<Reach> {
  const [low, high] = (['low', 'high'] as const).map((via) =>
    eachTurn(turns - walked, (turn) => flightRange(world, dragon, via, turn)),
  ) as [number[], number[]];
  if (starts.length === 0 || low.length === 0) return { radius: 0, turnAt: () => 0 };
  const field = yield* CostField.flood(
    world,
    lowFlightGait(world, dragon),
    dragon.flight === 'high' ? [] : starts,
    low.at(-1)!,
  );
  return {
    radius: Math.max(low.at(-1)!, high.at(-1)!) + Math.max(...starts.map(({ at }) => distance(at, dragon.at))),
    turnAt(at, level) {
      const lowTurn = landsOn(world, dragon, { at, level }, level)
        ? field.bracket(at, (perch) => landsOn(world, dragon, { at, level }, perch), low)
        : 0;
      const nearest = starts.reduce((least, start) => Math.min(least, distance(start.at, at)), Infinity);
      const highTurn = high.findIndex((limit) => nearest <= limit) + 1;
      const dives =
        highTurn > 0 && highTurn !== lowTurn && divePoint(world, dragon, dragon.at, { at, level }, false) !== null;
      const turn = earliest(lowTurn, dives ? highTurn : 0);
      return turn && turn + walked;
    },
  };
}

function* dragonReach(world: World, dragon: Figure, turns: number, pace: Pace): Work<Reach> {
  const aloft = airborneStart(world, dragon);
  const exits =
    aloft || turns === 1
      ? []
      : walksOut(world, dragon, pace, null).filter(({ at, level }) => passesChecks(world, dragon, at, level));
  const walked = aloft
    ? 0
    : Math.min(turns, ...exits.map(({ cost }) => Math.max(1, turnsAtBest(cost, pace.allowance))));
  const byAir = yield* reachByAir(
    world,
    dragon,
    aloft ? [aloft] : exits.filter(({ cost }) => cost <= walked * pace.allowance),
    turns,
    walked,
  );
  if (dragon.flight !== 'ground') return byAir;
  const onFoot = yield* reachOnFoot(world, dragon, turns, pace, pace);
  return {
    radius: Math.max(byAir.radius, onFoot.radius),
    turnAt(at, level) {
      const flown = byAir.turnAt(at, level);
      // As in a route, a dragon that can take off flies to wherever it can land.
      const flies = aloft && (flown > 0 || divePoint(world, dragon, dragon.at, { at, level }, false));
      return flies ? flown : earliest(flown, onFoot.turnAt(at, level));
    },
  };
}

function aircraftReach(world: World, aircraft: Figure, turns: number): Reach {
  const banks = banksOf(world, aircraft);
  return {
    radius: turns * moveOf(world, aircraft),
    turnAt(at, level) {
      const turn = sameHeight(world.floorsAt(at).at(-1)!, level) ? turnsToLand(world, aircraft, banks, at) : Infinity;
      return turn <= turns ? turn : 0;
    },
  };
}

/**
 * Where a unit can come to stand, each cell holding the first turn in which it can. The first turn is exact.
 * Later ones assume that no turn has to end early for want of a place to stop, so `route` may need one more.
 */
export function* reachOverlay(
  world: World,
  { unit, turns = 1, die = USUAL_DIE, run = false }: ReachQuestion,
): Work<Raster[]> {
  const figure = world.figure(unit);
  const { moves, flies } = figure.traits;
  if (!moves || engagedEnemies(world, figure).length > 0) return [];
  const pace = paceOf(world, figure, die);
  const { radius, turnAt } =
    flies === 'course'
      ? aircraftReach(world, figure, turns)
      : yield* flies === 'levels'
          ? dragonReach(world, figure, turns, pace)
          : reachOnFoot(world, figure, turns, paceOf(world, figure, die, run), pace);
  return yield* paintSurfaces(world, boxAround(figure.at, radius), (at, level) =>
    distance(at, figure.at) <= radius && fittingFacing(world, figure, at, level) !== null ? turnAt(at, level) : 0,
  );
}
