import { boxAround } from '../geometry/box';
import { add, distance, heading, scale, type Point } from '../geometry/vector';
import { CostField } from '../paths/overlays/costField';
import { paintSurfaces, type Raster, type Work } from '../paths/overlays/raster';
import { reachOverlay } from '../paths/overlays/reach';
import { engagedEnemies, Lookout } from '../table/engagement';
import { poseOf, type Figure } from '../table/figure';
import { fittingFacing } from '../table/fitting';
import { move } from '../rules/move';
import type { MoveQuestion, MoveRuling, Pose } from '../table/movementTypes';
import { placeOf, roughSight } from '../paths/route/onFoot';
import { walkingGait } from '../search/gait';
import { ordersToward } from '../paths/ordersThrough';
import { sameHeight, type World } from '../table/world';
import { worldOf } from '../rules/ruleSets';
import { flightNumbersOf } from '../scenario/accessors';

/** A unit's move so far in this turn, and the pose that it set out from. */
export interface ReachLeftQuestion {
  question: MoveQuestion;
  from: Pose;
}

export interface ReachLeft {
  /** Where it can still come to stand. */
  patches: Raster[];
  /** If it is in the air: the outline of where one more straight leg can take it. */
  flight: Point[];
}

const FULL_CIRCLE = 360;

function flightOutline(world: World, question: MoveQuestion, { at, facing }: Pose, left: number): Point[] {
  return Array.from({ length: FULL_CIRCLE }, (_, degrees) => {
    const leg = ordersToward(world, question, add(at, scale(heading(facing + degrees), left)));
    // A leg that is refused ends where it is stopped.
    return move(world, { ...question, orders: [...question.orders, ...leg] }).end.at;
  });
}

function* onFoot(
  world: World,
  figure: Figure,
  { allowance }: MoveRuling,
  left: number,
  harmless: string[],
): Work<Raster[]> {
  const lookout = figure.traits.engages ? new Lookout(world, figure, harmless, roughSight()) : undefined;
  // A climb costs half of the whole allowance, however little of it is left.
  const prices = { climbCost: allowance / 2, longestLadder: left };
  const field = yield* CostField.flood(world, walkingGait(world, figure, { lookout }), [placeOf(figure)], left, prices);
  return yield* paintSurfaces(world, boxAround(figure.at, left), (at, level) =>
    distance(at, figure.at) <= left && fittingFacing(world, figure, at, level) !== null
      ? field.bracket(at, (arrived) => sameHeight(arrived, level), [left])
      : 0,
  );
}

/** The reach of a dragon at some place that has only so many steps to fly, and such a bonus to its die. */
function reachOfTired(
  world: World,
  { id, profile, ...figure }: Figure,
  steps: number,
  manoeuvre: number,
  die?: number,
): Work<Raster[]> {
  const { scenario } = world;
  const flight = { ...flightNumbersOf(profile), steps: Math.max(0, steps) };
  const tired = worldOf({
    ...scenario,
    profiles: scenario.profiles.map((other) => (other.id === profile.id ? { ...other, flight, manoeuvre } : other)),
    units: scenario.units.map((unit) => (unit.id === id ? { ...unit, ...poseOf(figure) } : unit)),
  });
  return reachOverlay(tired, { unit: id, die });
}

/** Where a unit can still get in this turn, with what its move so far has left it. */
export function* reachLeft(world: World, { question, from }: ReachLeftQuestion): Work<ReachLeft> {
  const { unit, die, orders, breakOff, slowed } = question;
  const start = world.withPose(unit, from);
  const soFar = move(start, question);
  const { end, margin: left = 0 } = soFar;
  if (!soFar.legal || soFar.engages !== null) return { patches: [], flight: [] };

  const figure = { ...world.figure(unit), ...end };
  const { flies } = figure.traits;
  const flight = end.flight === 'ground' ? [] : flightOutline(start, question, end, left);
  // An aircraft lands wherever it fits, and on the ground cannot move.
  if (flies === 'course') return { patches: [], flight };
  if (flies && soFar.rule === 'flight.steps')
    return { patches: yield* reachOfTired(world, figure, left / world.options.stepLength, 0, 0), flight };
  // Until it has begun, a dragon may either walk or fly.
  const hasBegun = orders.some((order) => !('turn' in order));
  if (flies && !hasBegun && slowed) {
    const [{ steps }, { manoeuvre = 0 }] = [flightNumbersOf(figure.profile), figure.profile];
    return { patches: yield* reachOfTired(world, figure, steps - slowed, manoeuvre - slowed, die), flight };
  }
  if (flies && !hasBegun) return { patches: yield* reachOverlay(world, { unit, die }), flight };

  const enemies = engagedEnemies(start, start.figure(unit)).map(({ id }) => id);
  return { patches: enemies.length > 0 && !breakOff ? [] : yield* onFoot(world, figure, soFar, left, enemies), flight };
}
