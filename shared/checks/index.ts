import type { Finding } from '../rules/findings';
import type { World } from '../rules/world';
import { quickChecks } from './quick';
import { slowChecks } from './slow';

/** Every scenario check, without a pause. */
export function scenarioChecks(world: World): Finding[] {
  const slow = slowChecks(world);
  let step = slow.next();
  while (!step.done) step = slow.next();
  return [...quickChecks(world.scenario), ...step.value];
}
