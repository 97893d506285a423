import type { Pose } from '../table/movementTypes';
import type { World } from '../table/world';
import type { Scenario } from '../scenario/types';

/** Asks as if the table were otherwise, and leaves the world as it was. */
export function supposingTable<Answer>(world: World, changes: Partial<Scenario>, ask: () => Answer): Answer {
  const { scenario } = world;
  world.update({ ...scenario, ...changes });
  try {
    return ask();
  } finally {
    world.update(scenario);
  }
}

/** Asks about a unit as if it were in another pose. */
export function supposing<Answer>(world: World, id: string, pose: Partial<Pose>, ask: () => Answer): Answer {
  const units = world.scenario.units.map((unit) => (unit.id === id ? { ...unit, ...pose } : unit));
  return supposingTable(world, { units }, ask);
}
