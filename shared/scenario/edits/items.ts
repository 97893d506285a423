import { indicesOf, ITEM_LISTS, keepIndex, LISTS, withId } from '../lists';
import type { EntryList, EntryOf, Ids, Item, ItemList, ListName, Named } from '../lists';
import { isLastWord } from '../mission';
import { patched, revised, type Patch } from '../patch';
import { REFERENCES } from '../references';
import type { Scenario, Trigger } from '../types';
import { checked, checkedEntries } from './guard';
import { mended, withMarkersCarried } from './mend';

export type Additions = { readonly [List in ListName]?: readonly EntryOf<List>[] };

/** A source of ids that no list of these scenarios has, nor any earlier call gave: wall-1, wall-2 and so on. */
export function idMaker(...scenarios: Scenario[]): (stem: string) => string {
  const taken = new Set(scenarios.flatMap((scenario) => LISTS.flatMap((list) => scenario[list].map(({ id }) => id))));
  const counters = new Map<string, number>();
  return (typed) => {
    const stem = typed.replace(/-\d+$/, '') || 'item';
    let number = counters.get(stem) ?? 1;
    while (taken.has(`${stem}-${number}`)) number++;
    counters.set(stem, number + 1);
    return `${stem}-${number}`;
  };
}

export const freshId = (scenario: Scenario, stem: string): string => idMaker(scenario)(stem);

/** Patches the scenario's own fields: its title, table, rules, briefing, picture. */
export const updateScenario = (scenario: Scenario, patch: Patch<Scenario>): Scenario =>
  checked(scenario, patched(scenario, patch));

/** No rule after the one for when time runs out would be tried at the end, so new ones go before it. */
function withTriggers(old: readonly Trigger[], added: readonly Trigger[]): Trigger[] {
  const last = old.findIndex(isLastWord);
  return last < 0 ? [...old, ...added] : [...old.toSpliced(last, 1), ...added, old[last]!];
}

/** Appends entries, whose ids must be fresh. */
export function addItems(scenario: Scenario, additions: Additions): Scenario {
  const longer = LISTS.filter((list) => additions[list]?.length).map((list) => [
    list,
    list === 'triggers' ? withTriggers(scenario[list], additions[list]!) : [...scenario[list], ...additions[list]!],
  ]);
  return updateScenario(scenario, Object.fromEntries(longer));
}

const pointCount = (item: Patch<Item>): number => (item.points?.length ?? 0) + (item.outline?.length ?? 0);

/** Patches things on the table. All the others stay the very same objects. */
export function updateItems(
  scenario: Scenario,
  ids: Ids,
  patch: Patch<Item> | ((item: Item, list: ItemList) => Patch<Item>),
): Scenario {
  const wanted = new Set(ids);
  const lists: Partial<Record<ItemList, Item[]>> = {};
  const changed: [ItemList, number][] = [];
  // A drag changes no id and no reference, so it pays only for what it moves.
  let isLocal = true;
  for (const list of ITEM_LISTS) {
    const links = ['id', ...Object.keys(REFERENCES[list])] as (keyof Item)[];
    for (const index of indicesOf(scenario[list], wanted)) {
      const item: Item = scenario[list][index]!;
      const next = patched(item, typeof patch === 'function' ? patch(item, list) : patch);
      if (next === item) continue;
      (lists[list] ??= scenario[list].slice())[index] = next;
      changed.push([list, index]);
      isLocal &&= links.every((field) => next[field] === item[field]) && pointCount(next) <= pointCount(item);
    }
    if (lists[list] && isLocal) keepIndex(scenario[list], lists[list]);
  }
  if (changed.length === 0) return scenario;
  const after = { ...scenario, ...lists } as Scenario;
  return isLocal
    ? withMarkersCarried(scenario, checkedEntries(after, changed))
    : checked(scenario, mended(scenario, after));
}

export const updateItem = (scenario: Scenario, id: string, patch: Patch<Item>): Scenario =>
  updateItems(scenario, [id], patch);

export const setFlag = (scenario: Scenario, ids: Ids, flag: 'locked' | 'hidden', on: boolean): Scenario =>
  updateItems(scenario, ids, { [flag]: on || undefined });

/** Adds an entry to a list that has no place on the table, or replaces the one with its id. */
export function putEntry<List extends EntryList>(scenario: Scenario, list: List, entry: EntryOf<List>): Scenario {
  const entries: EntryOf<List>[] = scenario[list];
  const next = withId(entries, entry.id)
    ? revised(entries, (old) => (old.id === entry.id ? entry : old))
    : [...entries, entry];
  return checked(scenario, mended(scenario, patched(scenario, { [list]: next })));
}

export function updateEntry<List extends EntryList>(
  scenario: Scenario,
  list: List,
  id: string,
  patch: Patch<EntryOf<List>>,
): Scenario {
  const entry = withId<EntryOf<List>>(scenario[list], id);
  return entry ? putEntry(scenario, list, patched(entry, { ...patch, id })) : scenario;
}

function removeFrom(scenario: Scenario, lists: readonly ListName[], ids: Ids): Scenario {
  const doomed = new Set(ids);
  const shorter = lists.map((list) => [
    list,
    revised<Named>(scenario[list], (entry) => (doomed.has(entry.id) ? undefined : entry)),
  ]);
  return mended(scenario, patched(scenario, Object.fromEntries(shorter)));
}

export const removeItems = (scenario: Scenario, ids: Ids): Scenario => removeFrom(scenario, ITEM_LISTS, ids);

export const removeEntry = (scenario: Scenario, list: EntryList, id: string): Scenario =>
  removeFrom(scenario, [list], [id]);
