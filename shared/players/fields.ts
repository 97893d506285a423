import type { Scenario } from '../scenario/types';
import { Field } from './field';

const fields = new WeakMap<Scenario, Field>();

/** The same field for as long as a scenario lives, so that a worker fills its tables once. */
export function fieldOf(scenario: Scenario): Field {
  if (!fields.has(scenario)) fields.set(scenario, new Field(scenario));
  return fields.get(scenario)!;
}
