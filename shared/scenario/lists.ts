import { LIMITS } from '../formats/limits';
import type { Label, Scenario, Terrain, Unit, Zone } from './types';

/** The lists of things on the table. They share one set of ids, so an id alone selects one. */
export const ITEM_LISTS = ['terrain', 'units', 'zones', 'labels'] as const;
/** The lists that have no place on the table; each has its own ids. */
export const ENTRY_LISTS = ['sides', 'profiles', 'squads', 'groups', 'objectives'] as const;

export type ItemList = (typeof ITEM_LISTS)[number];
export type EntryList = (typeof ENTRY_LISTS)[number];
export type ListName = ItemList | EntryList;
export type Item = Terrain | Unit | Zone | Label;
export type EntryOf<List extends ListName> = Scenario[List][number];

export const longestOf = (list: ListName): number =>
  list === 'terrain' ? LIMITS.pieces : list === 'units' ? LIMITS.units : LIMITS.entries;
