import { bearing, distance, flatten, round, roundPoint, turnBetween, wrapDegrees, type Point } from '../geometry/vector';
import { turnOrderText } from '../locale/game';
import { say } from '../locale/phrase';
import { DIE_FACES } from '../rules/combat/odds';
import { move } from '../rules/move';
import type { MoveQuestion, MoveRuling, Order, Pose } from '../rules/movementTypes';
import { ruling, type Ruling } from '../rules/ruling';
import type { World } from '../rules/world';
import { isMan, isVehicle, movesByDie } from '../scenario/accessors';
import type { Profile } from '../scenario/types';
import { enemiesOf } from './combat';
import { unitName } from './describe';
import { poseAt } from './placing';
import { poseOfUnit } from './state';
import { outOfTurn } from './turnOrder';
import type { EventOf, GameState } from './types';

/**
 * The orders that take a unit straight to a point, with a vehicle's turn put in. To keep its front armour
 * to the enemy, a walker can go without turning, and tracks and wheels in reverse.
 */
export function legTo(profile: Profile, from: Pose, to: Point, guarded = false): Order[] {
  if (distance(from.at, to) === 0) return [];
  const reverses = guarded && profile.kind !== 'aircraft';
  const turn = turnBetween(from.facing, reverses ? bearing(to, from.at) : bearing(from.at, to));
  const mustFace = isVehicle(profile) && from.flight !== 'hovering' && !(guarded && profile.kind === 'walker');
  return mustFace && turn !== 0 ? [{ turn }, { to }] : [{ to }];
}

/** Asks about a unit as if it were in another pose, and leaves the world as it was. */
export function supposing<Answer>(world: World, id: string, pose: Partial<Pose>, ask: () => Answer): Answer {
  const { scenario } = world;
  world.update({ ...scenario, units: scenario.units.map((unit) => (unit.id === id ? { ...unit, ...pose } : unit)) });
  try {
    return ask();
  } finally {
    world.update(scenario);
  }
}

/**
 * Rules on a unit's whole move of this turn: what it has done, and then `orders`. So the limits of one
 * turn (points, steps, hovering, landing) hold however many pieces the move is made in.
 */
export function wholeMove(
  state: GameState,
  world: World,
  id: string,
  orders: readonly Order[],
  changes: Partial<MoveQuestion> = {},
): MoveRuling {
  const { unit, deeds, ran, ranLastTurn } = state.units.get(id)!;
  const { profile } = world.figure(id);
  const question: MoveQuestion = {
    unit: id,
    orders: [...(deeds.move?.orders ?? []), ...orders],
    die: movesByDie(profile) ? (deeds.die ?? DIE_FACES) : undefined,
    ...(profile.kind === 'infantry' && { run: ran, ranLastTurn, breakOff: deeds.brokeOff, helped: deeds.helped }),
    ...changes,
  };
  return supposing(world, id, deeds.move?.from ?? poseOfUnit(unit), () => move(world, question));
}

/** Why a unit may not move at all now; `null` if it may. */
export function moveBan(state: GameState, world: World, id: string): Ruling | null {
  const ban = outOfTurn(state, id, 'move');
  if (ban || state.units.get(id)!.deeds.brokeOff) return ban;
  const [enemy] = enemiesOf(state, world, id);
  if (!enemy) return null;
  const says = say(turnOrderText.mustBreakOff, { name: unitName(state, id), enemy: unitName(state, enemy) });
  return ruling(false, 'infantry.engage', says, { dependsOn: [id, enemy] });
}

/** A move played on screen: the order of the turn first, then the rules of movement. */
export function judgeMove(state: GameState, world: World, id: string, orders: readonly Order[]): MoveRuling {
  const verdict = wholeMove(state, world, id, orders);
  const ban = moveBan(state, world, id) ?? helperBan(state, world, id, verdict);
  return ban ? { ...verdict, margin: undefined, ...ban } : verdict;
}

/** A comrade who helps pays half his points, so he must still have them. */
function helperBan(state: GameState, world: World, id: string, { helpers }: MoveRuling): Ruling | null {
  const spent = helpers.find(({ comrade, obstacle }) => {
    const { helped } = state.units.get(comrade)!.deeds;
    if (helped) return helped.comrade !== id || helped.obstacle !== obstacle;
    const paid = { helped: { comrade: id, obstacle } };
    return moveBan(state, world, comrade) !== null || !wholeMove(state, world, comrade, [], paid).legal;
  });
  return spent ? ruling(false, 'infantry.help', say(turnOrderText.helperSpent, { name: unitName(state, spent.comrade) })) : null;
}

/** The comrades with whose help a refused climb would be legal, each with the orders that name him. */
export function helpersFor(
  state: GameState,
  world: World,
  id: string,
  orders: readonly Order[],
): { comrade: string; orders: Order[] }[] {
  const { unit, profile } = world.figure(id);
  const within = 2 * (profile.move ?? 0) + world.options.engageDistance + 2 * profile.baseRadius;
  return [...world.figures.values()]
    .filter((other) => other.id !== id && other.unit.side === unit.side && other.profile.kind === 'infantry')
    .filter((other) => distance(other.at, unit.at) <= within + other.profile.baseRadius)
    .map(({ id: helper }) => ({
      comrade: helper,
      orders: orders.map((order) => ('to' in order ? { ...order, helper } : order)),
    }))
    .filter((offer) => judgeMove(state, world, id, offer.orders).legal);
}

/** The ladders that a man could step onto from where he is. */
export function laddersAt(world: World, profile: Profile, { at }: Pose): string[] {
  const atHand = (end: Point): boolean => distance(end, at) <= profile.baseRadius;
  return isMan(profile) ? [...world.ladders.values()].filter((l) => atHand(l.foot) || atHand(l.head)).map((l) => l.id) : [];
}

/** Where orders lead if nothing is allowed to stop them. */
export function unhinderedEnd(world: World, from: Pose, orders: readonly Order[]): Pose {
  return orders.reduce((pose, order) => {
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
    distance: verdict.distance,
    ...(verdict.engages !== null && { engages: verdict.engages }),
    ...(verdict.helpers.length > 0 && { helpers: verdict.helpers }),
  };
}
