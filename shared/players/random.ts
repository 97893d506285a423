import { judgeMelee, judgeShot } from '../game/combat';
import { askOfMove, judgeMove } from '../game/moves';
import { actionsOf, type OpenAction } from '../game/referee';
import type { Action } from '../game/types';
import { add, heading, roundPoint, scale } from '../geometry/vector';
import { ordersToward } from '../paths/ordersThrough';
import { paceOf } from '../paths/route/onFoot';
import { canFight } from '../rules/attack';
import { flightsOf } from '../scenario/accessors';
import { areEnemies } from '../table/figure';
import { openChoices } from './secrets';
import { oneOf, type Seat } from './seat';

const TRIES_A_UNIT = 4;

function complete(seat: Seat, open: OpenAction): Action | null {
  const { game } = seat;
  if (open.do === 'arrive' || !('unit' in open)) return open;
  const figure = game.world.figure(open.unit);
  switch (open.do) {
    case 'move': {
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
    case 'shoot': {
      const enemies = game.state.table.units
        .map(({ id }) => game.world.figure(id))
        .filter((other) => areEnemies(figure, other) && canFight(figure.profile, other.profile));
      const target = oneOf(seat, enemies)?.id;
      return target && judgeShot(game, { ...open, target }).legal ? { ...open, target } : null;
    }
    case 'fire':
      return { ...open, targets: [oneOf(seat, open.targets)!] };
    case 'melee':
      return judgeMelee(game, open).legal ? open : null;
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
