import { defineStore } from 'pinia';
import { computed, onWatcherCleanup, shallowRef, watch, type ComputedRef } from 'vue';
import { FRAMES_IN_A_MOMENT, inAMoment } from '@renderer/ui/frames';
import { useDocument } from './document';

/** Counts the half moments of a drag, and is 0 between drags. */
const useDragBeat = defineStore('dragBeat', () => {
  const document = useDocument();
  const count = shallowRef(0);
  watch(
    () => !!document.gestureBase,
    (isDragging) => (count.value = isDragging ? 1 : 0),
    { flush: 'sync', immediate: true },
  );
  watch(count, (now) => now > 0 && onWatcherCleanup(inAMoment(() => count.value++, FRAMES_IN_A_MOMENT / 2)), {
    immediate: true,
  });
  return { count };
});

/**
 * A value for text beside the map. During a drag its source is read a few times a second: nobody can read faster, and
 * laying out text costs more than drawing the map. At any other time it is the source itself.
 * The inspector is `offBeat`, between the beats of everything else, so that no one frame lays out all of it.
 */
export function atReadablePace<Value>(source: () => Value, { offBeat = false } = {}): ComputedRef<Value> {
  const beat = useDragBeat();
  const live = computed(source);
  const paced = shallowRef<{ value: Value }>();
  const isDragging = computed(() => beat.count > 0);
  watch(
    () => (isDragging.value ? Math.floor((beat.count + (offBeat ? 2 : 1)) / 2) : 0),
    (count) => (paced.value = count > 0 ? { value: live.value } : undefined),
  );
  return computed(() => ((isDragging.value && paced.value) || live).value);
}
