import { paceOf } from '../../paths/route/onFoot';
import { loadOf, type Force } from '../aims/forces';
import type { Plan } from '../plan';

/** The cm that are left of a unit's move in this turn, by each way of going. */
export interface Allowance {
  readonly walk: number;
  readonly run: number;
  readonly flight: number;
  /** He may still get down after going so far; below 0 if he may not. */
  readonly down: number;
  /** The cm that he has gone already. */
  readonly gone: number;
  /** What the blows that he takes in breaking off will cost, if he walks away. */
  readonly partingLoss: number;
}

function partingLossOf({ seat, style }: Plan, unit: Force, enemies: readonly string[]): number {
  return enemies.reduce((loss, id) => {
    const arms = seat.field.kitOf(seat.game.world.figure(id)).armsAgainst(unit.kit);
    const blows = style.hasTricks && arms.find(({ attack }) => attack === 'melee');
    return loss + (blows ? Math.max(0, -unit.bounty) * blows.shareOf(blows.bestHits, unit.health) : Infinity);
  }, 0);
}

export function allowanceOf(plan: Plan, unit: Force, enemies: readonly string[]): Allowance {
  const { game } = plan.seat;
  const { hasTricks } = plan.style;
  const { figure } = unit;
  const { traits, paces } = unit.kit;
  const { thisTurn, ran, ranLastTurn } = game.state.units.get(unit.id)!;
  const { move, die = 1 } = thisTurn;
  const gone = move?.distance ?? 0;
  const hasFlown = figure.flight !== 'ground' || !!move?.orders.some((order) => 'flight' in order);
  const bySteps = hasFlown ? (move?.spent ?? 0) * game.world.options.stepLength : gone;
  const used = loadOf(game, figure) + (traits.moves === 'steps' ? bySteps : (move?.spent ?? 0));
  const onFoot = (run: boolean): number =>
    paceOf(game.world, { ...figure, stance: 'standing' }, die, run).allowance - used;
  const partingLoss = partingLossOf(plan, unit, enemies);
  // One who has moved and got down cannot rise again.
  const walks = traits.walks && !hasFlown && partingLoss < Infinity && (gone === 0 || figure.stance === 'standing');
  return {
    walk: walks && !ran ? onFoot(false) : 0,
    run: walks && traits.runs && (ran || (hasTricks && !ranLastTurn)) ? onFoot(true) : 0,
    flight: traits.flies && (hasFlown || gone === 0) ? paces.flights - used : 0,
    down: walks && traits.getsDown && hasTricks && !ran && enemies.length === 0 ? paces.walks / 2 - used : -1,
    gone,
    partingLoss,
  };
}
