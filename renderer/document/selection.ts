import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { among, idsOf, itemsOf } from '@shared/scenario/lists';
import { useDocument } from './document';
import { heldDuringDrag } from './dragPause';

/** The ids of the selected things on the table. */
export const useSelection = defineStore('selection', () => {
  const document = useDocument();
  const chosen = shallowRef<ReadonlySet<string>>(new Set());

  // What is deleted drops out, and comes back selected on undo. The list keeps its identity during a drag.
  const ids = computed<readonly string[]>((before) => {
    const now = idsOf(itemsOf(document.scenario, chosen.value));
    return before?.length === now.length && before.every((id, index) => id === now[index]) ? before : now;
  });
  const idSet = computed<ReadonlySet<string>>(() => new Set(ids.value));

  /** The things themselves are for panels, so they wait for a drag to pause. */
  const scenario = heldDuringDrag(() => document.scenario);
  const terrain = computed(() => among(scenario.value.terrain, idSet.value));
  const units = computed(() => among(scenario.value.units, idSet.value));
  const zones = computed(() => among(scenario.value.zones, idSet.value));
  const labels = computed(() => among(scenario.value.labels, idSet.value));
  const markers = computed(() => among(scenario.value.markers, idSet.value));
  const areas = computed(() => among(scenario.value.areas, idSet.value));
  const markings = computed(() => among(scenario.value.markings, idSet.value));
  const things = computed(() => itemsOf(scenario.value, idSet.value));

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

  return { ids, idSet, things, terrain, units, zones, areas, markers, labels, markings, has, set, add, toggle, clear };
});
