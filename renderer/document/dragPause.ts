import { useTimeoutFn } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, shallowRef, watch, type ComputedRef } from 'vue';
import { useDocument } from './document';

const PAUSE_MS = 150;
/** On a slow machine one frame may outlast the pause, though the pointer never stopped. */
const PAUSE_FRAMES = 3;

// The map follows every step of a drag. The panels beside it wait until the pointer pauses: nobody reads
// numbers that race, and laying them out costs more than drawing the map.

export const useDrag = defineStore('drag', () => {
  const document = useDocument();
  const recentEdit = useTimeoutFn(() => undefined, PAUSE_MS, { immediate: false });
  const framesLeft = shallowRef(0);
  function countFrame(): void {
    if (--framesLeft.value > 0) requestAnimationFrame(countFrame);
  }
  watch(
    () => document.scenario,
    () => {
      if (!document.gestureBase) return;
      recentEdit.start();
      if (framesLeft.value === 0) requestAnimationFrame(countFrame);
      framesLeft.value = PAUSE_FRAMES;
    },
    { flush: 'sync' },
  );
  return { isMoving: computed(() => !!document.gestureBase && (recentEdit.isPending.value || framesLeft.value > 0)) };
});

/** Like `computed`, but while a drag is moving it keeps the value that it had. */
export function heldDuringDrag<Value>(source: () => Value): ComputedRef<Value> {
  const drag = useDrag();
  return computed((before) => (drag.isMoving && before !== undefined ? before : source()));
}
