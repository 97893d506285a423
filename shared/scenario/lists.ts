import { LIMITS } from '../formats/limits';
import type { Group, Scenario } from './types';

/** The lists of things on the table. They share one set of ids, so an id alone selects one. */
export const ITEM_LISTS = ['terrain', 'units', 'zones', 'areas', 'markers', 'labels', 'markings'] as const;
/** The lists that say how the game is won. */
export const MISSION_LISTS = ['objectives', 'choices', 'triggers'] as const;
/** The lists that have no place on the table; each has its own ids. */
export const ENTRY_LISTS = ['sides', 'profiles', 'squads', 'groups', ...MISSION_LISTS] as const;
export const LISTS = [...ENTRY_LISTS, ...ITEM_LISTS] as const;

export type ItemList = (typeof ITEM_LISTS)[number];
export type EntryList = (typeof ENTRY_LISTS)[number];
export type ListName = ItemList | EntryList;
export type EntryOf<List extends ListName> = Scenario[List][number];
export type Item = EntryOf<ItemList>;
export type Ids = readonly string[] | ReadonlySet<string>;

export interface Named {
  id: string;
  name?: string;
}

const LONGEST: Partial<Record<ListName, number>> = {
  terrain: LIMITS.pieces,
  units: LIMITS.units,
  triggers: LIMITS.triggers,
};
export const longestOf = (list: ListName): number => LONGEST[list] ?? LIMITS.entries;

// Lists are immutable, so each is indexed once, and a drag does not search one in every frame.
const indexes = new WeakMap<readonly Named[], { length: number; ids: Map<string, number> }>();

function indexOf(list: readonly Named[]): ReadonlyMap<string, number> {
  // One that is still being built may have grown, and one from a broken file may have gaps.
  if (indexes.get(list)?.length !== list.length)
    indexes.set(list, { length: list.length, ids: new Map(list.map((entry, index) => [entry?.id, index])) });
  return indexes.get(list)!.ids;
}

/** Hands the index on to a new version of a list, which has the same ids in the same order. */
export function keepIndex(before: readonly Named[], after: readonly Named[]): void {
  if (indexes.has(before)) indexes.set(after, indexes.get(before)!);
}

/** Where some ids are in a list, in its order. */
export const indicesOf = (list: readonly Named[], ids: ReadonlySet<string>): number[] =>
  [...ids].flatMap((id) => indexOf(list).get(id) ?? []).sort((a, b) => a - b);

export const among = <T extends Named>(list: readonly T[], ids: ReadonlySet<string>): T[] =>
  indicesOf(list, ids).map((index) => list[index]!);

export const withId = <T extends Named>(list: readonly T[], id: string | undefined): T | undefined =>
  id === undefined ? undefined : list[indexOf(list).get(id) ?? -1];

/** The entry with an id, from the first of some lists that has one. */
export const findIn = (scenario: Scenario, lists: readonly ListName[], id: string): Named | undefined =>
  lists.reduce<Named | undefined>((found, list) => found ?? withId<Named>(scenario[list], id), undefined);

export const idsOf = (entries: readonly Named[]): string[] => entries.map(({ id }) => id);

export const allItems = (scenario: Scenario): Item[] => ITEM_LISTS.flatMap((list): Item[] => scenario[list]);

export function itemsOf(scenario: Scenario, ids: Ids): Item[] {
  const wanted = new Set(ids);
  return ITEM_LISTS.flatMap((list) => among<Item>(scenario[list], wanted));
}

export const findItem = (scenario: Scenario, id: string): Item | undefined => itemsOf(scenario, [id])[0];

export const squadOf = (item: Item): string | undefined => ('profile' in item ? item.squad : undefined);

/** The groups that hold something, however deep. */
export function groupsOver(items: readonly Item[], groups: readonly Group[]): Set<string> {
  const found = new Set<string>();
  for (const item of items) {
    for (let group = withId(groups, item.group); group && !found.has(group.id); group = withId(groups, group.parent))
      found.add(group.id);
  }
  return found;
}
