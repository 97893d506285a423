import { watchThrottled } from '@vueuse/core';
import { computed, shallowRef, type ComputedRef } from 'vue';
import { useDocument } from './document';

const READABLE_MS = 120;

/**
 * A value for text beside the map. During a drag it changes a few times a second: nobody can read faster, and
 * laying out text costs more than drawing the map. At any other time it is the source itself.
 */
export function atReadablePace<Value>(source: () => Value): ComputedRef<Value> {
  const document = useDocument();
  const live = computed(source);
  const paced = shallowRef(live.value);
  watchThrottled(live, (value) => (paced.value = value), { throttle: READABLE_MS });
  return computed(() => (document.gestureBase ? paced.value : live.value));
}
