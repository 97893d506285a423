import type { Palette } from '@shared/drawing/palette';
import type { Shape } from '@shared/drawing/shapes';

/** The default export of a `*.layer.ts`: shapes on Design's map. */
export interface Layer {
  /** Colours the floors, under the figures, as an area overlay does. Otherwise it lies over everything. */
  onFloors?: boolean;
  /** Runs again when reactive state that it read changes. Shapes that stay the same objects cost no painting. */
  shapes(context: { palette: Palette }): readonly Shape[];
}

export const defineLayer = (layer: Layer): Layer => layer;
