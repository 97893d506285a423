import { defineStore } from 'pinia';
import { computed, markRaw, shallowRef, triggerRef, watch } from 'vue';
import { worldOf } from '@shared/rules/ruleSets';
import { createScenario } from '@shared/scenario/create';
import type { EditRefused } from '@shared/scenario/edits';
import type { Scenario } from '@shared/scenario/types';
import { toast } from '@renderer/ui/toasts';
import { createHistory, type EditOptions } from './history';

// By name, since importing the edits would load the schema library at start-up.
const isRefusal = (error: unknown): error is EditRefused => error instanceof Error && error.name === 'EditRefused';

/** The open scenario: immutable JSON, changed only by pure edits. */
export const useDocument = defineStore('document', () => {
  const { present: scenario, reset, endMerge, ...history } = createHistory(createScenario());
  const saved = shallowRef<Scenario | null>(scenario.value);
  /** Counts the scenarios opened, so that a view can tell another table from an edit. */
  const loads = shallowRef(0);

  /** One object that follows every edit. Read it inside a computed or a watcher, and that will follow too. */
  const world = shallowRef(markRaw(worldOf(scenario.value)));
  watch(
    scenario,
    (next) => {
      world.value.update(next);
      triggerRef(world);
    },
    { flush: 'sync' },
  );

  /** Returns false if the edit was refused. The user is told why, except in a drag, which keeps its last good state. */
  function edit(change: (scenario: Scenario) => Scenario, options?: EditOptions): boolean {
    try {
      history.edit(change, options);
      return true;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (!history.gestureBase.value) toast(error.reason, { tone: 'warn' });
      return false;
    }
  }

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
    world,
    edit,
    loads,
    /** The scenario without the running gesture, for work that is too slow to follow a drag. */
    settled: computed(() => history.gestureBase.value ?? scenario.value),
    isOpen: computed(() => loads.value > 0),
    dirty: computed(() => scenario.value !== saved.value),
    load,
    markSaved,
  };
});
