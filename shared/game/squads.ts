import { add, distance, dot, lerp, roundPoint, type Point } from '../geometry/vector';
import { ordersToward } from '../paths/ordersThrough';
import { planIn } from '../paths/route/plan';
import { planRoute } from '../paths/route/route';
import { DIE_FACES } from '../rules/common/dice';
import { nameOf } from '../scenario/accessors';
import { fittingFacing } from '../table/fitting';
import type { MoveRuling, Order } from '../table/movementTypes';
import type { LiveGame } from './live';
import { askOfMove, judgeMove, type MoveOrder } from './moves';
import { poseAt } from './placing';
import { act, actionsOf } from './referee';
import type { Action, GameState } from './types';
import { isByLength } from './wayThere';

/** A man who cannot stop at a place tries this many cm short of it. */
const BACK_OFF = 0.5;
/** A way round that takes longer than this leads away from the squad, so he stays before the obstacle. */
const MOST_TURNS_ROUND = 2;

/** Those of a unit's squad who are on the table, or the unit alone if it has none. */
export function squadOf({ units, table }: GameState, id: string): string[] {
  const { squad, side } = units.get(id)!.unit;
  const isMate = (unit: (typeof table.units)[number]): boolean =>
    squad === undefined ? unit.id === id : unit.squad === squad && unit.side === side;
  return table.units.filter(isMate).map((unit) => unit.id);
}

export function squadName({ scenario, units }: GameState, id: string): string {
  const { unit } = units.get(id)!;
  return nameOf(scenario.squads.find((squad) => squad.id === unit.squad) ?? unit);
}

/** Those of the actions that the referee takes, one after another. */
export function allThatMay(start: LiveGame, actions: readonly Action[]): Action[] {
  let game = start;
  return actions.filter((action) => {
    const answer = act(game, action);
    if (answer.ok) game = answer.game;
    return answer.ok;
  });
}

/** The longest legal beginning of a move. */
function asFarAs(game: LiveGame, move: MoveOrder): Order[] {
  const judged = (orders: Order[]): MoveRuling => judgeMove(game, { ...move, orders });
  for (let count = move.orders.length; count > 0; count--) {
    const [orders, before] = [move.orders.slice(0, count), move.orders.slice(0, count - 1)];
    const verdict = judged(orders);
    if (verdict.legal) return orders;
    const last = orders.at(-1)!;
    if (!('to' in last)) continue;
    // A refused move ends where it is stopped, which may be on a comrade's base or half way up a wall.
    const from = judged(before).end.at;
    const whole = distance(from, verdict.end.at);
    for (let length = whole - BACK_OFF / 100; length > BACK_OFF; length -= BACK_OFF) {
      const shorter = [...before, { ...last, to: lerp(from, verdict.end.at, length / whole) }];
      if (judged(shorter).legal) return shorter;
    }
  }
  return [];
}

/** The way round whatever bars the straight one, if he could stand at its end. */
function wayRound(game: LiveGame, unit: string, to: Point): Order[] | undefined {
  const { world } = game;
  const figure = world.figure(unit);
  const { at, elevation } = poseAt(world, figure, to);
  if (figure.traits.flies || fittingFacing(world, figure, at, elevation) === null) return undefined;
  const terms = { die: DIE_FACES, mostTurns: MOST_TURNS_ROUND, enough: MOST_TURNS_ROUND };
  const turns = planIn(planRoute(world, figure, { at, level: elevation }, terms))?.turns;
  return turns && turns.length <= MOST_TURNS_ROUND ? turns.flatMap(({ orders }) => orders) : undefined;
}

function ordersAsFarAs(game: LiveGame, pace: Omit<MoveOrder, 'orders'>, to: Point, straightOnly?: boolean): Order[] {
  const orders = askOfMove(game, { ...pace, orders: [] }, (world, question) => ordersToward(world, question, to));
  const straight = judgeMove(game, { ...pace, orders });
  if (straight.legal) return orders;
  const round = straightOnly || isByLength(straight) ? undefined : wayRound(game, pace.unit, to);
  return asFarAs(game, { ...pace, orders: round ?? orders });
}

export interface SquadPace {
  run?: boolean;
  /** No ways round are sought, which is quick enough to follow a pointer. */
  straightOnly?: boolean;
}

export interface SquadMove {
  actions: Action[];
  /** Each man who moves, with the ruling on his whole move of this turn. */
  moves: { unit: string; ruling: MoveRuling }[];
}

/** The moves that take several units the same way, each as far as it can go. Those in front go first, to make room. */
export function movesTogether(start: LiveGame, ids: readonly string[], by: Point, how: SquadPace = {}): SquadMove {
  const placeOf = (id: string): Point => start.state.units.get(id)!.unit.at;
  const { actions, moves }: SquadMove = { actions: [], moves: [] };
  let game = start;
  const carryOut = (action: Action): void => {
    const answer = act(game, action);
    if (!answer.ok) return;
    game = answer.game;
    actions.push(action);
  };
  for (const unit of ids.toSorted((a, b) => dot(placeOf(b), by) - dot(placeOf(a), by))) {
    const open = actionsOf(game, unit);
    if (!open.some((action) => action.do === 'move')) continue;
    if (open.some((action) => action.do === 'die')) carryOut({ do: 'die', unit });
    const pace = { unit, run: how.run && open.some((action) => action.do === 'move' && action.run) };
    const move = { ...pace, orders: ordersAsFarAs(game, pace, roundPoint(add(placeOf(unit), by)), how.straightOnly) };
    if (move.orders.length === 0) continue;
    moves.push({ unit, ruling: judgeMove(game, move) });
    carryOut({ do: 'move', ...move });
  }
  return { actions, moves };
}
