import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { ITEM_LISTS, type Item } from '@shared/scenario/lists';
import { among } from '@shared/scenario/places';
import { useDocument } from './document';
import { heldDuringDrag } from './dragPause';

/** The ids of the selected pieces, units, zones and labels. */
export const useSelection = defineStore('selection', () => {
  const document = useDocument();
  const chosen = shallowRef<ReadonlySet<string>>(new Set());

  // What is deleted drops out, and comes back selected on undo. The list keeps its identity during a drag.
  const ids = computed<readonly string[]>((before) => {
    const now = ITEM_LISTS.flatMap((list) => among<Item>(document.scenario[list], chosen.value)).map(({ id }) => id);
    return before?.length === now.length && before.every((id, index) => id === now[index]) ? before : now;
  });
  const idSet = computed<ReadonlySet<string>>(() => new Set(ids.value));

  /** The things themselves are for panels, so they wait for a drag to pause. */
  const scenario = heldDuringDrag(() => document.scenario);
  const terrain = computed(() => among(scenario.value.terrain, idSet.value));
  const units = computed(() => among(scenario.value.units, idSet.value));
  const zones = computed(() => among(scenario.value.zones, idSet.value));
  const labels = computed(() => among(scenario.value.labels, idSet.value));
  const things = computed(() => [...terrain.value, ...units.value, ...zones.value, ...labels.value]);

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
