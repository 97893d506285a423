import { judgeMelee, judgeShot } from '../game/combat';
import { enemiesOf } from '../game/fighting';
import { askOfMove, judgeMove } from '../game/moves';
import { actionsOf, type OpenAction } from '../game/referee';
import type { Action, ActionOf } from '../game/types';
import { add, heading, roundPoint, scale } from '../geometry/vector';
import { ordersToward } from '../paths/ordersThrough';
import { paceOf } from '../paths/route/onFoot';
import { ARCS } from '../rules/common/combat';
import { flightsOf } from '../scenario/accessors';
import { areEnemies } from '../table/figure';
import { openChoices } from './secrets';
import { oneOf, type Seat } from './seat';
import type { Arm } from './tables/kits';

const TRIES_A_UNIT = 4;

function anyMove(seat: Seat, open: Omit<ActionOf<'move'>, 'orders'>): Action | null {
  const { game, field } = seat;
  const figure = game.world.figure(open.unit);
  if (field.kitOf(figure).pace === 0) return null;
  const { die } = game.state.units.get(open.unit)!.thisTurn;
  if (figure.traits.moves === 'steps' && !die) return { do: 'die', unit: open.unit };
  const length = seat.whim() * paceOf(game.world, figure, die ?? 1, open.run).allowance;
  const to = roundPoint(add(figure.at, scale(heading(360 * seat.whim()), length)));
  const flight = oneOf(seat, flightsOf(figure.profile.kind))!;
  const level = flight === figure.flight ? [] : [{ flight }];
  const way = askOfMove(game, { ...open, orders: level }, (world, question) => ordersToward(world, question, to));
  const move = { ...open, orders: [...level, ...way] };
  return judgeMove(game, move).legal ? move : null;
}

/** The attacks that the profiles have the stats to settle. The referee takes any other for nonsense. */
const armsOf = ({ game, field }: Seat, unit: string, target: string): readonly Arm[] =>
  field.kitOf(game.world.figure(unit)).armsAgainst(field.kitOf(game.world.figure(target)));

const canStrike = (seat: Seat, unit: string, target: string): boolean =>
  armsOf(seat, unit, target).some(({ attack }) => attack === 'melee');

function anyShot(seat: Seat, open: Omit<ActionOf<'shoot'>, 'target'>): Action | null {
  const { game, field } = seat;
  const { unit, weapon } = open;
  const figure = game.world.figure(unit);
  const moved = field.kitOf(figure).movedBy(game.state.units.get(unit)!.thisTurn.move?.distance ?? 0);
  const isSettled = (arm: Arm): boolean =>
    arm.attack === 'shot' && arm.choice.weapon === weapon && ARCS.every((_, arc) => arm.isSettledFor(moved, arc));
  const target = oneOf(
    seat,
    game.state.table.units.filter(
      ({ id }) => areEnemies(figure, game.world.figure(id)) && armsOf(seat, unit, id).some(isSettled),
    ),
  )?.id;
  return target && judgeShot(game, { ...open, target, unread: true }).legal ? { ...open, target } : null;
}

/** An open action with all that it still needs; `null` if what was picked for it is not legal. */
function complete(seat: Seat, open: OpenAction): Action | null {
  const { game } = seat;
  switch (open.do) {
    case 'move':
      return anyMove(seat, open);
    case 'shoot':
      return anyShot(seat, open);
    case 'fire':
      return { ...open, targets: [oneOf(seat, open.targets)!] };
    case 'melee':
      return canStrike(seat, open.unit, open.target) && judgeMelee(game, { ...open, unread: true }).legal ? open : null;
    case 'breakOff':
      return enemiesOf(game, open.unit).every((enemy) => canStrike(seat, enemy, open.unit)) ? open : null;
    default:
      return open;
  }
}

/** Any legal action. */
export function* random(seat: Seat): Generator<Action> {
  for (const { id, zones } of openChoices(seat)) yield { do: 'choose', choice: id, zone: oneOf(seat, zones)! };
  for (const id of seat.game.state.units.keys()) {
    for (let tries = 0; tries < TRIES_A_UNIT && seat.game.state.units.get(id)!.unit.side === seat.side; tries++) {
      const open = oneOf(seat, actionsOf(seat.game, id));
      const action = open && complete(seat, open);
      if (action) yield action;
    }
  }
}
