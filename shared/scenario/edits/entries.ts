import type { EntryList, EntryOf } from '../lists';
import type { Scenario } from '../types';
import { checked } from './guard';
import { patched, revised, type Patch } from './patch';
import { withoutLooseEnds } from './remove';

/** Patches the scenario's own fields: its title, table, rules, briefing, picture. */
export const updateScenario = (scenario: Scenario, patch: Patch<Scenario>): Scenario =>
  checked(scenario, patched(scenario, patch));

/** Adds a side, profile, squad, group or objective, or replaces the one with its id. */
export function putEntry<List extends EntryList>(scenario: Scenario, list: List, entry: EntryOf<List>): Scenario {
  const entries: EntryOf<List>[] = scenario[list];
  const next = entries.some(({ id }) => id === entry.id)
    ? revised(entries, (old) => (old.id === entry.id ? entry : old))
    : [...entries, entry];
  return checked(scenario, withoutLooseEnds(scenario, patched(scenario, { [list]: next })));
}

export function updateEntry<List extends EntryList>(
  scenario: Scenario,
  list: List,
  id: string,
  patch: Patch<EntryOf<List>>,
): Scenario {
  const entry = (scenario[list] as EntryOf<List>[]).find((other) => other.id === id);
  return entry ? putEntry(scenario, list, patched(entry, { ...patch, id })) : scenario;
}
