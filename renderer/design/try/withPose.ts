import type { Pose } from '@shared/table/movementTypes';
import type { Scenario } from '@shared/scenario/types';

/** A scenario in which one unit has made its move. */
export const withPose = (scenario: Scenario, id: string, pose: Pose): Scenario => ({
  ...scenario,
  units: scenario.units.map((unit) => (unit.id === id ? { ...unit, ...pose } : unit)),
});
