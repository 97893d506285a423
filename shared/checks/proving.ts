import type { World } from '../table/world';
import { worldOf } from '../rules/ruleSets';
import { isImmobile } from '../scenario/accessors';
import type { Scenario, Unit } from '../scenario/types';

/** The table with everything that can move taken off, on which one unit at a time is tried: a crowd disperses. */
export class ProvingGround {
  private readonly fixed: Unit[];
  private world?: World;

  constructor(private readonly scenario: Scenario) {
    const immobile = new Set(scenario.profiles.filter(isImmobile).map(({ id }) => id));
    this.fixed = scenario.units.filter(({ profile }) => immobile.has(profile));
  }

  /** The world with this unit in it, arrived if it is a reserve. It holds until the next call. */
  with({ arrives, ...unit }: Unit): World {
    const trial = { ...this.scenario, units: [...this.fixed, unit] };
    return (this.world = this.world?.update(trial) ?? worldOf(trial));
  }
}
