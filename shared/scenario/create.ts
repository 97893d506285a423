import type { Scenario } from './types';

/** An empty table, with any of its fields given. */
export function createScenario(fields: Partial<Scenario> = {}): Scenario {
  return {
    format: 'parapet-scenario',
    version: 2,
    title: '',
    table: { width: 120, depth: 80 },
    sides: [],
    profiles: [],
    terrain: [],
    areas: [],
    units: [],
    squads: [],
    groups: [],
    zones: [],
    objectives: [],
    markers: [],
    choices: [],
    triggers: [],
    labels: [],
    markings: [],
    ...fields,
  };
}
