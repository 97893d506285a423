import { move } from '@shared/rules/move';
import type { MoveRuling, RouteQuestion, RouteRuling } from '@shared/table/movementTypes';
import { route } from '@shared/paths/route/route';
import type { World } from '@shared/table/world';
import { withPose } from './withPose';

export interface Journey {
  ruling: RouteRuling;
  /** Each turn of it, replayed. */
  turns: MoveRuling[];
}

export function routeJob(world: World, question: RouteQuestion & { die: number }): Journey {
  const { unit, die } = question;
  const ruling = route(world, question);
  const turns = ruling.moves.map((orders) => {
    const turn = move(world, { unit, die, orders });
    world.update(withPose(world.scenario, unit, turn.end));
    return turn;
  });
  return { ruling, turns };
}
