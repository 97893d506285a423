import { scenarioProblems } from './check';
import type { FileText } from '../formats/decode';
import { defineFormat } from '../formats/format';
import { readDocument } from '../formats/read';
import type { Reading } from '../formats/reading';
import { writeDocument } from '../formats/write';
import { respellReferences } from './references';
import { SCENARIO_FORMAT, SCENARIO_VERSION, scenarioSchema } from './schema';
import { tidyScenario } from './tidy';
import type { Scenario } from './types';

export type { Reading } from '../formats/reading';

export const scenarioFormat = defineFormat<Scenario>({
  name: SCENARIO_FORMAT,
  version: SCENARIO_VERSION,
  schema: scenarioSchema,
  // Version 2 only adds optional fields; its number keeps an older Parapet from scoring a mission wrongly.
  migrations: { 1: (old) => old },
  respell: respellReferences,
  check: scenarioProblems,
  tidy: tidyScenario,
});

export const readScenario = (input: FileText): Reading<Scenario> => readDocument(input, scenarioFormat);

// Tidied as the reader would, so that opening the file and saving it again changes no byte.
export const writeScenario = (scenario: Scenario): string => writeDocument(tidyScenario(scenario), scenarioFormat);

/** A copy to hand out. */
export function withoutUnusedProfiles(scenario: Scenario): Scenario {
  const used = new Set(scenario.units.map((unit) => unit.profile));
  return { ...scenario, profiles: scenario.profiles.filter((profile) => used.has(profile.id)) };
}
