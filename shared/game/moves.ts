import { distance, flatten, round, roundPoint, wrapDegrees } from '../geometry/vector';
import { turnOrderText } from '../locale/game';
import { say } from '../locale/phrase';
import { DIE_FACES } from '../rules/common/dice';
import { move } from '../rules/move';
import type { MoveQuestion, MoveRuling, Order, Pose } from '../table/movementTypes';
import { ruling, type Ruling } from '../table/ruling';
import type { World } from '../table/world';
import { movesByDie } from '../scenario/accessors';
import { enemiesOf } from './combat';
import { unitName } from './describe';
import { poseAt } from './placing';
import { poseOfUnit } from './state';
import { supposing } from './supposing';
import { outOfTurn } from './turnOrder';
import type { EventOf, GameState } from './types';

/**
 * A unit's whole move of this turn: what it has done, and then `orders`. So the limits of one
 * turn (points, steps, hovering, landing) hold however many pieces the move is made in.
 */
export function wholeMove(state: GameState, world: World, id: string, orders: readonly Order[]): MoveQuestion {
  const { deeds, ran, ranLastTurn } = state.units.get(id)!;
  const { profile } = world.figure(id);
  return {
    unit: id,
    orders: [...(deeds.move?.orders ?? []), ...orders],
    die: movesByDie(profile) ? (deeds.die ?? DIE_FACES) : undefined,
    ...(profile.kind === 'infantry' && { run: ran, ranLastTurn, breakOff: deeds.brokeOff, helped: deeds.helped }),
  };
}

/** Asks about a unit's whole move, with the unit back where that began. */
export function askOfMove<Answer>(
  state: GameState,
  world: World,
  id: string,
  orders: readonly Order[],
  ask: (question: MoveQuestion) => Answer,
): Answer {
  const question = wholeMove(state, world, id, orders);
  const from = state.units.get(id)!.deeds.move?.from;
  return from ? supposing(world, id, from, () => ask(question)) : ask(question);
}

/** Whether a unit's move so far would still be legal if it ran, or had helped a comrade. */
export const moveSoFar = (state: GameState, world: World, id: string, changes: Partial<MoveQuestion>): MoveRuling =>
  askOfMove(state, world, id, [], (question) => move(world, { ...question, ...changes }));

/** Why a unit may not move at all now; `null` if it may. */
function moveBan(state: GameState, world: World, id: string): Ruling | null {
  const ban = outOfTurn(state, id, 'move');
  if (ban || state.units.get(id)!.deeds.brokeOff) return ban;
  const [enemy] = enemiesOf(state, world, id);
  if (!enemy) return null;
  const says = say(turnOrderText.mustBreakOff, { name: unitName(state, id), enemy: unitName(state, enemy) });
  return ruling(false, 'infantry.engage', says, { dependsOn: [id, enemy] });
}

/** A move played on screen: the order of the turn first, then the rules of movement. */
export function judgeMove(state: GameState, world: World, id: string, orders: readonly Order[]): MoveRuling {
  const verdict = askOfMove(state, world, id, orders, (question) => move(world, question));
  const ban = moveBan(state, world, id) ?? helperBan(state, world, id, verdict);
  return ban ? { ...verdict, margin: undefined, ...ban } : verdict;
}

/** A comrade who helps pays half his points, so he must still have them. */
function helperBan(state: GameState, world: World, id: string, { helpers }: MoveRuling): Ruling | null {
  const spent = helpers.find(({ comrade, obstacle }) => {
    const { helped } = state.units.get(comrade)!.deeds;
    if (helped) return helped.comrade !== id || helped.obstacle !== obstacle;
    const paid = { helped: { comrade: id, obstacle } };
    return moveBan(state, world, comrade) !== null || !moveSoFar(state, world, comrade, paid).legal;
  });
  return spent
    ? ruling(false, 'infantry.help', say(turnOrderText.helperSpent, { name: unitName(state, spent.comrade) }))
    : null;
}

/** Where orders lead if nothing is allowed to stop them. */
export function unhinderedEnd(world: World, from: Pose, orders: readonly Order[]): Pose {
  return orders.reduce<Pose>((pose, order) => {
    if ('to' in order) return poseAt(world, pose, order.to);
    if ('turn' in order) return { ...pose, facing: wrapDegrees(pose.facing + order.turn) };
    if ('stance' in order) return { ...pose, stance: order.stance };
    if ('flight' in order) return { ...pose, flight: order.flight, facing: order.facing ?? pose.facing };
    const { foot, head, bottom = 0, top } = world.ladders.get(order.ladder)!;
    const goesUp = Math.abs(pose.elevation - bottom) < Math.abs(pose.elevation - top);
    return { ...pose, at: goesUp ? head : foot, elevation: goesUp ? top : bottom };
  }, from);
}

/** The record of a move. One that the rules refuse is recorded as the umpire's ruling, and ends where it was aimed. */
export function moveEvent(state: GameState, world: World, id: string, orders: readonly Order[]): EventOf<'move'> {
  const { unit, deeds, ran } = state.units.get(id)!;
  const verdict = judgeMove(state, world, id, orders);
  const record = {
    type: 'move' as const,
    unit: id,
    orders: [...(deeds.move?.orders ?? []), ...orders],
    ...(ran && { run: true }),
    spent: round(verdict.spent),
  };
  if (!verdict.legal) {
    const points = [unit.at, ...orders.flatMap((order) => ('to' in order ? [order.to] : []))];
    const further = points.slice(1).reduce((sum, point, index) => sum + distance(points[index]!, point), 0);
    const end = unhinderedEnd(world, poseOfUnit(unit), orders);
    const path = [...(deeds.move?.path ?? []), ...points];
    return { ...record, end, path, distance: (deeds.move?.distance ?? 0) + further, overruled: true };
  }
  const path = verdict.track.map(({ at }) => roundPoint(flatten(at)));
  return {
    ...record,
    end: { ...verdict.end, facing: wrapDegrees(verdict.end.facing) },
    path: path.filter((point, index) => index === 0 || distance(point, path[index - 1]!) > 0),
    distance: round(verdict.distance, 6),
    ...(verdict.engages !== null && { engages: verdict.engages }),
    ...(verdict.helpers.length > 0 && { helpers: verdict.helpers }),
  };
}
