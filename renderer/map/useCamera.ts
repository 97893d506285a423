import { useResizeObserver } from '@vueuse/core';
import { computed, shallowRef, type ComputedRef, type Ref } from 'vue';
import { boxContains, boxCorners, boxOf, growBox } from '@shared/geometry/box';
import { add, type Point } from '@shared/geometry/vector';
import type { Scenario } from '@shared/scenario/types';
import { fitted, middleOf, onWholePixels, panned, toScreen, toTable, type Camera, type Viewport } from './camera';

const FIT_MARGIN = 14;
/** `show` leaves this much of the table around a place, in cm. */
const SURROUNDINGS = 12;
/** Below this many pixels to the cm, a place is too small to be called shown. */
const LEGIBLE_SCALE = 4;

export interface CameraState {
  camera: ComputedRef<Camera>;
  viewport: Readonly<Ref<Viewport>>;
  move(change: (camera: Camera) => Camera): void;
  /** The point of the table in the middle of the view. */
  middle(): Point;
  fit(): void;
  show(points: readonly Point[]): void;
}

/** A camera that keeps the whole table in view, through resizes too, until the user moves it. */
export function useCamera(
  element: Ref<HTMLElement | null>,
  table: Ref<Scenario['table']>,
  /** Where the user has put it; none while it is fitted. */
  moved: Ref<Camera | undefined>,
  headroom: number,
): CameraState {
  const viewport = shallowRef<Viewport>({ width: 0, height: 0, ratio: 1 });
  const exact = computed(() => {
    const area = { minX: 0, minY: 0, maxX: table.value.width, maxY: table.value.depth };
    if (moved.value) return moved.value;
    const below = { ...viewport.value, height: viewport.value.height - headroom };
    return panned(fitted(area, below, FIT_MARGIN), [0, headroom]);
  });
  const camera = computed(() => onWholePixels(exact.value, viewport.value.ratio));

  // The size in device pixels also changes when the window goes to a display of another scale.
  useResizeObserver(
    element,
    ([entry]) => {
      const ratio = window.devicePixelRatio;
      const { inlineSize, blockSize } = entry!.devicePixelContentBoxSize[0]!;
      viewport.value = { width: inlineSize / ratio, height: blockSize / ratio, ratio };
    },
    { box: 'device-pixel-content-box' },
  );

  function show(points: readonly Point[]): void {
    if (!points.length || !viewport.value.width) return;
    const area = boxOf(points);
    const screen = { minX: 0, minY: 0, maxX: viewport.value.width, maxY: viewport.value.height };
    const inView = boxCorners(area).every((corner) => boxContains(screen, toScreen(camera.value, corner), -FIT_MARGIN));
    if (inView && camera.value.scale >= LEGIBLE_SCALE) return;
    const closest = Math.max(camera.value.scale, 2 * LEGIBLE_SCALE);
    moved.value = fitted(growBox(area, SURROUNDINGS), viewport.value, FIT_MARGIN, closest);
  }

  return {
    camera,
    viewport,
    move: (change) => (moved.value = change(exact.value)),
    middle: () => toTable(camera.value, add(middleOf(viewport.value), [0, headroom / 2])),
    fit: () => (moved.value = undefined),
    show,
  };
}
