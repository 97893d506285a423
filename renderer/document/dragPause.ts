import { useTimeoutFn } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, watch, type ComputedRef } from 'vue';
import { useDocument } from './document';

const PAUSE_MS = 150;

// The map follows every step of a drag. The panels beside it wait until the pointer pauses: nobody reads
// numbers that race, and laying them out costs more than drawing the map.

export const useDrag = defineStore('drag', () => {
  const document = useDocument();
  const recentEdit = useTimeoutFn(() => undefined, PAUSE_MS, { immediate: false });
  watch(
    () => document.scenario,
    () => document.gestureBase && recentEdit.start(),
    { flush: 'sync' },
  );
  return { isMoving: computed(() => !!document.gestureBase && recentEdit.isPending.value) };
});

/** Like `computed`, but while a drag is moving it keeps the value that it had. */
export function heldDuringDrag<Value>(source: () => Value): ComputedRef<Value> {
  const drag = useDrag();
  return computed((before) => (drag.isMoving && before !== undefined ? before : source()));
}
