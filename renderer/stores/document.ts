import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { createScenario } from '@shared/scenario/create';
import type { Scenario } from '@shared/scenario/types';
import { createHistory } from './history';

/** The open scenario: immutable JSON, changed only by pure edits. */
export const useDocument = defineStore('document', () => {
  const { present: scenario, reset, endMerge, ...history } = createHistory(createScenario());
  const saved = shallowRef<Scenario | null>(scenario.value);
  /** Counts the scenarios opened, so that a view can tell another table from an edit. */
  const loads = shallowRef(0);

  /** Replaces the document and forgets its history. `unsaved` is for work that is in no file, such as a recovery. */
  function load(next: Scenario, { unsaved = false } = {}): void {
    saved.value = unsaved ? null : next;
    reset(next);
    loads.value++;
  }

  /** Takes the version that was written, since edits may have gone on during the write. */
  function markSaved(written: Scenario | null): void {
    saved.value = written;
    endMerge();
  }

  return {
    ...history,
    scenario,
    loads,
    /** The scenario without the running gesture, for work that is too slow to follow a drag. */
    settled: computed(() => history.gestureBase.value ?? scenario.value),
    isOpen: computed(() => loads.value > 0),
    dirty: computed(() => scenario.value !== saved.value),
    load,
    markSaved,
  };
});
