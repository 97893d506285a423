import { ordersForFlight } from '@shared/paths/ordersThrough';
import { route } from '@shared/paths/route/route';
import { USUAL_DIE } from '@shared/rules/fantasy/steps';
import { takeoff } from '@shared/rules/fantasy/takeoff/takeoff';
import { move } from '@shared/rules/move';
import type { MoveRuling, Pose, RouteQuestion, RouteRuling } from '@shared/table/movementTypes';
import type { Ruling } from '@shared/table/ruling';
import type { World } from '@shared/table/world';

/** A route, with each turn of it replayed. */
export function routeJob(
  world: World,
  question: RouteQuestion & { die: number },
): { ruling: RouteRuling; turns: MoveRuling[] } {
  const { unit, die } = question;
  const ruling = route(world, question);
  const turns: MoveRuling[] = [];
  for (const orders of ruling.moves)
    turns.push(move(world.withPose(unit, turns.at(-1)?.end ?? {}), { unit, die, orders }));
  return { ruling, turns };
}

/** Whether a dragon could take off again from where its move ends; if it cannot even land there, why not. */
export function landingJob(world: World, { unit, end }: { unit: string; end: Pose }): Ruling {
  const there = world.withPose(unit, end);
  if (end.flight === 'ground') return takeoff(there, { unit });
  const question = { unit, die: USUAL_DIE, orders: [] };
  const landing = move(there, { ...question, orders: ordersForFlight(there, question, 'ground') });
  return landing.legal ? takeoff(world.withPose(unit, landing.end), { unit }) : landing;
}
