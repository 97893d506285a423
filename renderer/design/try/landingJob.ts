import { move } from '@shared/rules/move';
import { USUAL_DIE } from '@shared/rules/fantasy/steps';
import type { Pose } from '@shared/table/movementTypes';
import type { Ruling } from '@shared/table/ruling';
import { takeoff } from '@shared/rules/fantasy/takeoff/takeoff';
import { ordersForFlight } from '@shared/paths/ordersThrough';
import type { World } from '@shared/table/world';
import { withPose } from './withPose';

/** Whether a dragon could take off again from where its move ends; if it cannot even land there, why not. */
export function landingJob(world: World, { unit, end }: { unit: string; end: Pose }): Ruling {
  world.update(withPose(world.scenario, unit, end));
  if (end.flight !== 'ground') {
    const question = { unit, die: USUAL_DIE, orders: [] };
    const landing = move(world, { ...question, orders: ordersForFlight(world, question, 'ground') });
    if (!landing.legal) return landing;
    world.update(withPose(world.scenario, unit, landing.end));
  }
  return takeoff(world, { unit });
}
