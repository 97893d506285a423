import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { Palette } from '@shared/drawing/palette';
import type { Shape } from '@shared/drawing/shapes';
import type { Segment } from '@shared/geometry/polygon';
import { useDocument } from '@renderer/document/document';
import { useDrag } from '@renderer/document/dragPause';
import { useSelection } from '@renderer/document/selection';
import { useView } from '@renderer/document/view';
import { useSettings } from '@renderer/platform/settings';
import type { Fire } from './fire';
import { naturalLine, lineShapes } from './line';

/** The line of the side section, for the section itself and for its mark on the map. */
export const useSection = defineStore('section', () => {
  const [document, selection, view] = [useDocument(), useSelection(), useView()];

  const draggingHeight = shallowRef(false);
  const drag = useDrag();
  /** A drag on the map needs the whole of each frame, so the section waits for the pointer to pause. */
  const waiting = computed(() => drag.isMoving && !draggingHeight.value);

  /** The shot that is being tried, which the section shows while there is one. */
  const fire = shallowRef<Fire>();

  const line = computed<Segment>(
    (before) =>
      (waiting.value && before) || (fire.value?.line ?? view.sectionLine ?? naturalLine(document.world, selection)),
  );
  return { line, fire, waiting, draggingHeight };
});

/** The section's line on the map. */
export function sectionShapes(palette: Palette): readonly Shape[] {
  const view = useView();
  if (!useSettings().section || view.sideTrack || useSection().fire) return [];
  return lineShapes(useSection().line, palette, view.sectionLine ? 0.9 : 0.35);
}
