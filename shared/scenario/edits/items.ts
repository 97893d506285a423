import { ENTRY_LISTS, ITEM_LISTS, type Item, type ItemList, type ListName } from '../lists';
import { among, keepPlaces, placesOf } from '../places';
import type { Scenario } from '../types';
import { checked, checkedEntries } from './guard';
import { patched, type Patch } from './patch';

export type Ids = readonly string[] | ReadonlySet<string>;
export type Additions = { readonly [List in ListName]?: readonly Scenario[List][number][] };

export const allItems = (scenario: Scenario): Item[] => ITEM_LISTS.flatMap((list): Item[] => scenario[list]);

export function itemsOf(scenario: Scenario, ids: Ids): Item[] {
  const wanted = new Set(ids);
  return ITEM_LISTS.flatMap((list) => among<Item>(scenario[list], wanted));
}

/** The piece, unit, zone or label with an id. */
export const findItem = (scenario: Scenario, id: string): Item | undefined => itemsOf(scenario, [id])[0];

/** Appends entries, whose ids must be fresh. */
export function addItems(scenario: Scenario, additions: Additions): Scenario {
  const lists = [...ENTRY_LISTS, ...ITEM_LISTS].filter((list) => additions[list]?.length);
  const longer = lists.map((list) => [list, [...scenario[list], ...additions[list]!]]);
  return checked(scenario, patched(scenario, Object.fromEntries(longer)));
}

/** Patches pieces, units, zones and labels. All the others stay the very same objects. */
export function updateItems(
  scenario: Scenario,
  ids: Ids,
  patch: Patch<Item> | ((item: Item, list: ItemList) => Patch<Item>),
): Scenario {
  const wanted = new Set(ids);
  const lists: Partial<Record<ItemList, Item[]>> = {};
  const changed: [ItemList, number][] = [];
  let isLocal = true;
  for (const list of ITEM_LISTS) {
    let keepsIds = true;
    for (const index of placesOf(scenario[list], wanted)) {
      const item: Item = scenario[list][index]!;
      const next = patched(item, typeof patch === 'function' ? patch(item, list) : patch);
      if (next === item) continue;
      (lists[list] ??= scenario[list].slice())[index] = next;
      changed.push([list, index]);
      keepsIds &&= next.id === item.id;
      isLocal &&= keepsIds && pointCount(next) <= pointCount(item);
    }
    if (lists[list] && keepsIds) keepPlaces(scenario[list], lists[list]);
  }
  if (changed.length === 0) return scenario;
  const after = { ...scenario, ...lists } as Scenario;
  return isLocal ? checkedEntries(after, changed) : checked(scenario, after);
}

const pointCount = (item: Patch<Item>): number => (item.points?.length ?? 0) + (item.outline?.length ?? 0);

export const updateItem = (scenario: Scenario, id: string, patch: Patch<Item>): Scenario =>
  updateItems(scenario, [id], patch);

export const setLocked = (scenario: Scenario, ids: Ids, locked: boolean): Scenario =>
  updateItems(scenario, ids, { locked: locked || undefined });

export const setHidden = (scenario: Scenario, ids: Ids, hidden: boolean): Scenario =>
  updateItems(scenario, ids, { hidden: hidden || undefined });
