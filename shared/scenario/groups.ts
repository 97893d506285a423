import type { Item } from './lists';
import type { Group } from './types';

/** The groups that hold something, however deep. */
export function groupsOver(items: readonly Item[], groups: readonly Group[]): Set<string> {
  const parents = new Map(groups.map((group) => [group.id, group.parent]));
  const found = new Set<string>();
  for (const item of items) {
    for (let id = item.group; id !== undefined && parents.has(id) && !found.has(id); id = parents.get(id))
      found.add(id);
  }
  return found;
}

export const squadOf = (item: Item): string | undefined => ('profile' in item ? item.squad : undefined);
