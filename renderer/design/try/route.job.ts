import { move } from '@shared/rules/move/move';
import type { MoveRuling, RouteQuestion, RouteRuling } from '@shared/table/movementTypes';
import { route } from '@shared/paths/route/route';
import { defineJob } from '@renderer/platform/analysis/job';
import { withPose } from './withPose';

export interface Journey {
  ruling: RouteRuling;
  /** Each turn of it, replayed. */
  turns: MoveRuling[];
}

export default defineJob('route', (world, question: RouteQuestion & { die: number }): Journey => {
  const { unit, die } = question;
  const ruling = route(world, question);
  const turns = ruling.moves.map((orders) => {
    const turn = move(world, { unit, die, orders });
    world.update(withPose(world.scenario, unit, turn.end));
    return turn;
  });
  return { ruling, turns };
});
