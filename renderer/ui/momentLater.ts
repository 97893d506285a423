import { useRafFn } from '@vueuse/core';
import { shallowRef, type ShallowRef } from 'vue';

/** Counted in frames, so that a slow machine has drawn the rest by then too. */
const FRAMES = 8;

/** False at first, and true a moment later: for a slow part of a screen that the rest need not wait for. */
export function useMomentLater(): Readonly<ShallowRef<boolean>> {
  const isLater = shallowRef(false);
  let frames = 0;
  const { pause } = useRafFn(() => {
    isLater.value = ++frames >= FRAMES;
    if (isLater.value) pause();
  });
  return isLater;
}
