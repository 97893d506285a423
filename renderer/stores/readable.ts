import { defineStore } from 'pinia';
import { computed, onWatcherCleanup, shallowRef, watch, type ComputedRef } from 'vue';
import { inAMoment } from '../ui/frames';
import { useDocument } from './document';

/** Counts the moments of a drag, and is 0 between drags. All text keeps this one beat, so it is laid out together. */
const useDragBeat = defineStore('dragBeat', () => {
  const document = useDocument();
  const count = shallowRef(0);
  watch(
    () => !!document.gestureBase,
    (isDragging) => (count.value = isDragging ? 1 : 0),
    { flush: 'sync', immediate: true },
  );
  watch(count, (now) => now > 0 && onWatcherCleanup(inAMoment(() => count.value++)), { immediate: true });
  return { count };
});

/**
 * A value for text beside the map. During a drag its source is read a few times a second: nobody can read faster, and
 * laying out text costs more than drawing the map. At any other time it is the source itself.
 */
export function atReadablePace<Value>(source: () => Value): ComputedRef<Value> {
  const beat = useDragBeat();
  const live = computed(source);
  const paced = shallowRef<{ value: Value }>();
  watch(
    () => beat.count,
    (count) => (paced.value = count > 0 ? { value: live.value } : undefined),
  );
  return computed(() => ((beat.count > 0 && paced.value) || live).value);
}
