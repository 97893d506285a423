import { round, ROUNDING, turnBetween } from '../../geometry/vector';
import type { Figure } from '../../table/figure';
import { tryMove } from '../../rules/move';
import type { MoveRuling, Order } from '../../table/movementTypes';
import type { World } from '../../table/world';

/** No game is this long. The limit keeps a crawl across a vast table from hanging the search. */
export const MOST_TURNS = 1000;
/** A route's own points and angles are written to this many decimals. */
export const DECIMALS = 4;

/** Turns of orders that `move` has found legal, one after another. */
export interface Plan {
  readonly turns: readonly { orders: Order[]; ruling: MoveRuling }[];
  readonly distance: number;
  /** The figure after the last turn. */
  readonly figure: Figure;
}

/**
 * Why there is no plan. `noWay` is a proof; `tooFar` says only that there is none within the turns allowed;
 * `gaveUp` proves nothing: a path may have been found, with no places on it to end the turns.
 */
export type Failure = 'noWay' | 'tooFar' | 'gaveUp';

export interface RouteTerms {
  /** The roll for each turn on foot. */
  readonly die: number;
  /** No route of more turns is sought, though one may be given. */
  readonly mostTurns: number;
  /** If it is given, distance does not matter, and a route of this many turns ends the search for a better one. */
  readonly enough?: number;
}

export const planIn = (outcome: Plan | Failure): Plan | null => (typeof outcome === 'string' ? null : outcome);
export const isEnough = (plan: Plan | null, { enough = 0 }: RouteTerms): boolean =>
  plan !== null && plan.turns.length <= enough;

export const emptyPlan = (figure: Figure): Plan => ({ turns: [], distance: 0, figure });

/** A plan with one more turn, if that turn is legal. */
export function withTurn(world: World, plan: Plan, orders: Order[], die: number): Plan | null {
  const ruling = tryMove(world, plan.figure, { unit: plan.figure.id, orders, die });
  if (!ruling.legal || plan.turns.length >= MOST_TURNS) return null;
  return {
    turns: [...plan.turns, { orders, ruling }],
    distance: plan.distance + ruling.distance,
    figure: { ...plan.figure, ...ruling.end },
  };
}

export const withTurns = (world: World, plan: Plan, turns: Order[][], die: number): Plan | null =>
  turns.reduce<Plan | null>((soFar, orders) => soFar && withTurn(world, soFar, orders, die), plan);

/** Fewest turns, then least distance; of equals, the first. */
export function bestPlan(...plans: (Plan | null)[]): Plan | null {
  return plans.reduce((best, plan) => {
    if (!best || !plan) return best ?? plan;
    const shorter = plan.distance < best.distance - 4 * ROUNDING;
    return plan.turns.length < best.turns.length || (plan.turns.length === best.turns.length && shorter) ? plan : best;
  }, null);
}

/** The order that turns from one facing to another; none if they are the same. */
export function turnOrders(from: number, to: number): { turn: number }[] {
  const turn = round(turnBetween(from, to), DECIMALS);
  return turn === 0 ? [] : [{ turn }];
}
