import { computed, shallowRef, type ComputedRef, type ShallowRef } from 'vue';

export interface EditOptions {
  /** Edits in a row that name the same key make one step, as when an arrow key is held. */
  merge?: string;
}

/** Undo for an immutable value: a stack of versions that share their structure. */
export interface History<T> {
  readonly present: Readonly<ShallowRef<T>>;
  /** The value as it was when the running gesture began; null between gestures. */
  readonly gestureBase: Readonly<ShallowRef<T | null>>;
  /** What an undo would go back to. */
  readonly previous: ComputedRef<T | undefined>;
  readonly canUndo: ComputedRef<boolean>;
  readonly canRedo: ComputedRef<boolean>;
  edit(change: (value: T) => T, options?: EditOptions): void;
  /** Makes the next edit a step of its own, whatever its merge key. */
  endMerge(): void;
  /** Until the gesture ends, edits show at once but make no steps. */
  beginGesture(): void;
  commitGesture(): void;
  cancelGesture(): void;
  undo(): void;
  redo(): void;
  reset(value: T): void;
}

const MOST_STEPS = 1000;

export function createHistory<T extends object>(first: T): History<T> {
  const present = shallowRef(first) as ShallowRef<T>;
  const gestureBase = shallowRef(null) as ShallowRef<T | null>;
  const past = shallowRef<readonly T[]>([]);
  const future = shallowRef<readonly T[]>([]);
  let mergeKey: string | undefined;

  function record(before: T, merge?: string): void {
    if (merge === undefined || merge !== mergeKey) past.value = [...past.value.slice(1 - MOST_STEPS), before];
    future.value = [];
    mergeKey = merge;
  }

  function edit(change: (value: T) => T, { merge }: EditOptions = {}): void {
    const next = change(present.value);
    if (next === present.value) return;
    if (!gestureBase.value) record(present.value, merge);
    present.value = next;
  }

  function endMerge(): void {
    mergeKey = undefined;
  }

  function commitGesture(): void {
    const base = gestureBase.value;
    gestureBase.value = null;
    if (base && base !== present.value) record(base);
  }

  function beginGesture(): void {
    commitGesture();
    gestureBase.value = present.value;
  }

  function cancelGesture(): void {
    if (gestureBase.value) present.value = gestureBase.value;
    gestureBase.value = null;
  }

  function step(from: typeof past, to: typeof past): void {
    const next = from.value.at(-1);
    if (!next || gestureBase.value) return;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, present.value];
    present.value = next;
    endMerge();
  }

  function reset(value: T): void {
    gestureBase.value = null;
    past.value = [];
    future.value = [];
    present.value = value;
    endMerge();
  }

  return {
    present,
    gestureBase,
    previous: computed(() => past.value.at(-1)),
    canUndo: computed(() => past.value.length > 0 && !gestureBase.value),
    canRedo: computed(() => future.value.length > 0 && !gestureBase.value),
    edit,
    endMerge,
    beginGesture,
    commitGesture,
    cancelGesture,
    undo: () => step(past, future),
    redo: () => step(future, past),
    reset,
  };
}
