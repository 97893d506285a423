import { allItems, ITEM_LISTS, itemsOf, squadOf, type Ids, type Item } from '../lists';
import { patched, revised } from '../patch';
import type { Scenario } from '../types';
import { checked } from './guard';
import { freshId } from './items';
import { mended } from './mend';

/** Gives the outermost group around an item. */
export function topGroupFinder(scenario: Scenario): (item: Item) => string | undefined {
  const parents = new Map(scenario.groups.map((group) => [group.id, group.parent]));
  return (item) => {
    let id = item.group;
    while (id !== undefined && parents.get(id) !== undefined) id = parents.get(id);
    return id;
  };
}

function topGroupsOf(scenario: Scenario, ids: Ids): Set<string | undefined> {
  const tops = new Set(itemsOf(scenario, ids).map(topGroupFinder(scenario)));
  tops.delete(undefined);
  return tops;
}

/** The items, with everything that is selected as one with them: their groups and their squads. */
export function withGroupMates(scenario: Scenario, ids: Ids): string[] {
  const chosen = new Set(ids);
  const tops = topGroupsOf(scenario, chosen);
  const squads = new Set(itemsOf(scenario, chosen).flatMap((item) => squadOf(item) ?? []));
  if (tops.size + squads.size === 0) return [...chosen];
  const topOf = topGroupFinder(scenario);
  for (const item of allItems(scenario)) {
    if (tops.has(topOf(item)) || squads.has(squadOf(item) ?? '')) chosen.add(item.id);
  }
  return [...chosen];
}

function reviseItems(scenario: Scenario, revise: (item: Item) => Item): Scenario {
  return patched(scenario, Object.fromEntries(ITEM_LISTS.map((list) => [list, revised<Item>(scenario[list], revise)])));
}

/** Puts items in a new group. Groups that they are in already go inside it whole. */
export function groupItems(scenario: Scenario, ids: Ids, name?: string): Scenario {
  const loose = new Set(itemsOf(scenario, ids).flatMap((item) => (item.group === undefined ? [item.id] : [])));
  const tops = topGroupsOf(scenario, ids);
  if (loose.size + tops.size < 2) return scenario;
  const id = freshId(scenario, 'group');
  const groups = revised(scenario.groups, (group) => (tops.has(group.id) ? { ...group, parent: id } : group));
  const next = reviseItems(scenario, (item) => (loose.has(item.id) ? { ...item, group: id } : item));
  return checked(scenario, { ...next, groups: [...groups, patched({ id }, { name })] });
}

/** Undoes the outermost grouping of items; groups inside it stay. */
export function ungroupItems(scenario: Scenario, ids: Ids): Scenario {
  const tops = topGroupsOf(scenario, ids);
  const groups = revised(scenario.groups, (group) => (tops.has(group.id) ? undefined : group));
  return mended(scenario, patched(scenario, { groups }));
}
