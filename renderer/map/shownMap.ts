import { shallowRef } from 'vue';
import type { Point } from '@shared/geometry/vector';

export interface MapControls {
  /** Shows the whole table. */
  fit(): void;
  zoomBy(factor: number): void;
  /** Brings pieces, units, zones and labels into view by their ids, or some points. */
  goTo(targets: readonly (string | Point)[]): void;
  focus(): void;
}

/** The map on screen, in any mode, for the actions that move its camera. */
export const shownMap = shallowRef<MapControls>();
