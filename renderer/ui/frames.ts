import { onScopeDispose, shallowRef, type ShallowRef } from 'vue';

/** About an eighth of a second. Counted in frames, a pause is not mistaken for one slow frame of an old laptop. */
export const FRAMES_IN_A_MOMENT = 8;

/** Runs something in a moment, unless the function that it returns is called first. */
export function inAMoment(run: () => void, frames = FRAMES_IN_A_MOMENT): () => void {
  let left = frames;
  let request = requestAnimationFrame(function count(): void {
    if (--left > 0) request = requestAnimationFrame(count);
    else run();
  });
  return () => cancelAnimationFrame(request);
}

/** False at first, and true a moment later: for a slow part of a screen that the rest need not wait for. */
export function useMomentLater(): Readonly<ShallowRef<boolean>> {
  const isLater = shallowRef(false);
  onScopeDispose(inAMoment(() => (isLater.value = true)));
  return isLater;
}
