import { bearing, distance, lerp, NOISE, turnBetween, type Point } from '../geometry/vector';
import type { Flight } from '../scenario/types';
import type { Figure } from '../table/figure';
import { facingWithRoom, fittingFacing } from '../table/fitting';
import { coversEnd, endsOf } from '../table/ladders';
import { move } from '../rules/move';
import type { MoveQuestion, MoveRuling, Order, Pose } from '../table/movementTypes';
import { nearestStandingSpot } from '../table/spots';
import { sameHeight, type World } from '../table/world';

// A player points at places; these turn that into orders. They decide nothing: `move` judges what they give.

/** A click this near a ladder's end, in cm, means the ladder. */
const LADDER_REACH = 1.5;

const after = (world: World, question: MoveQuestion, more: Order[]): MoveRuling =>
  move(world, { ...question, orders: [...question.orders, ...more] });

const poseAfter = (world: World, question: MoveQuestion): Pose =>
  question.orders.length > 0 ? move(world, question).end : world.figure(question.unit);

function byLadder(world: World, { profile }: Figure, from: Pose, to: Point): Order[] | undefined {
  for (const ladder of world.ladders.values()) {
    const ends = endsOf(ladder);
    const near = ends.find(({ elevation }) => sameHeight(elevation, from.elevation));
    const far = ends.find((end) => end !== near)!;
    if (!near || distance(to, far.at) > Math.min(LADDER_REACH, distance(to, near.at))) continue;
    const climb = { ladder: ladder.id };
    if (coversEnd(profile, from, near)) return [climb];
    // A ladder's end is often against a wall, so he stops as soon as his base covers it.
    return [{ to: lerp(near.at, from.at, profile.baseRadius / distance(from.at, near.at)) }, climb];
  }
  return undefined;
}

/** A ladder's head is often on a parapet, so a man who is sent to hold it takes the nearest place that covers it. */
function toHoldLadder(world: World, figure: Figure, { elevation }: Pose, to: Point): Point {
  for (const end of [...world.ladders.values()].flatMap(endsOf)) {
    if (!sameHeight(end.elevation, elevation) || distance(to, end.at) > LADDER_REACH) continue;
    if (fittingFacing(world, figure, to, elevation) !== null) return to;
    return nearestStandingSpot(world, figure, end.at, elevation, figure.profile.baseRadius) ?? to;
  }
  return to;
}

function withHelper(world: World, question: MoveQuestion, climber: Figure, to: Point): Order[] {
  const alone = after(world, question, [{ to }]);
  if (alone.legal || alone.rule !== 'infantry.help') return [{ to }];
  const [helper] = [...world.figures.values()]
    .filter(({ id, unit, traits }) => id !== climber.id && unit.side === climber.unit.side && traits.helps)
    .sort((a, b) => distance(a.at, alone.end.at) - distance(b.at, alone.end.at));
  return [helper ? { to, helper: helper.id } : { to }];
}

/**
 * The orders that take a move on to a point: with a vehicle's turn, a ladder or the nearest comrade's help put in.
 * `keepFacing` makes a tank reverse and a walker sidestep instead of turning.
 */
export function ordersToward(world: World, question: MoveQuestion, to: Point, keepFacing = false): Order[] {
  const figure = world.figure(question.unit);
  const { traits } = figure;
  const from = poseAfter(world, question);
  if (traits.usesLadders)
    return (
      byLadder(world, figure, from, to) ?? withHelper(world, question, figure, toHoldLadder(world, figure, from, to))
    );
  if (!traits.facesItsWay || distance(from.at, to) <= NOISE) return [{ to }];
  if (keepFacing && (traits.sidesteps || traits.flies)) return [{ to }];
  const turn = turnBetween(from.facing, bearing(from.at, to) + (keepFacing ? 180 : 0));
  return Math.abs(turn) > NOISE ? [{ turn }, { to }] : [{ to }];
}

/** The order for a change of level. A landing dragon is turned, if it must be, to a facing that fits. */
export function ordersForFlight(world: World, question: MoveQuestion, flight: Flight): Order[] {
  const plain = [{ flight }];
  const figure = world.figure(question.unit);
  if (flight !== 'ground' || figure.traits.flies !== 'levels') return plain;
  const landed = after(world, question, plain);
  if (landed.legal || landed.rule !== 'stand.room') return plain;
  const { at, elevation } = landed.end;
  const facing = facingWithRoom(world, { ...figure, ...landed.end }, at, elevation);
  return facing === null ? plain : [{ flight, facing }];
}
