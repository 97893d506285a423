import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { Label, Terrain, Unit, Zone } from '@shared/scenario/types';
import { useDocument } from './document';

/** The ids of the selected pieces, units, zones and labels. */
export const useSelection = defineStore('selection', () => {
  const document = useDocument();
  const chosen = shallowRef<ReadonlySet<string>>(new Set());

  const among = <T extends { id: string }>(list: readonly T[]): T[] =>
    chosen.value.size > 0 ? list.filter(({ id }) => chosen.value.has(id)) : [];
  const terrain = computed<Terrain[]>(() => among(document.scenario.terrain));
  const units = computed<Unit[]>(() => among(document.scenario.units));
  const zones = computed<Zone[]>(() => among(document.scenario.zones));
  const labels = computed<Label[]>(() => among(document.scenario.labels));
  const things = computed(() => [...terrain.value, ...units.value, ...zones.value, ...labels.value]);

  // What is deleted drops out, and comes back selected on undo. The list keeps its identity during a drag.
  const ids = computed<readonly string[]>((before) => {
    const now = things.value.map(({ id }) => id);
    return before?.length === now.length && before.every((id, index) => id === now[index]) ? before : now;
  });
  const idSet = computed<ReadonlySet<string>>(() => new Set(ids.value));

  function set(next: Iterable<string>): void {
    chosen.value = new Set(next);
  }
  const has = (id: string): boolean => idSet.value.has(id);
  const clear = (): void => set([]);
  const add = (more: Iterable<string>): void => set([...ids.value, ...more]);

  /** Removes these if all are selected, and adds them otherwise. */
  function toggle(some: readonly string[]): void {
    if (some.every(has)) set(ids.value.filter((id) => !some.includes(id)));
    else add(some);
  }

  watch(() => document.loads, clear, { flush: 'sync' });

  return { ids, idSet, things, terrain, units, zones, labels, has, set, add, toggle, clear };
});
