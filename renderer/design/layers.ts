import type { Palette } from '@shared/drawing/palette';
import type { Shape } from '@shared/drawing/shapes';
import { balanceShapes } from './balance/outlets';
import { useOverlay } from './overlays/overlayStore';
import { sectionShapes } from './section/store';
import { litShapes } from './story/state';
import { selectionShapes } from './tools/select/selectionShapes';

/** Runs again when reactive state that it read changes. Shapes that stay the same objects cost no painting. */
type Layer = (palette: Palette) => readonly Shape[];

/** What colours the floors of Design's map, under the figures. */
export const FLOOR_LAYERS: readonly Layer[] = [() => useOverlay().shapes, () => balanceShapes.value];

/** What lies over everything, lowest first. */
export const TOP_LAYERS: readonly Layer[] = [sectionShapes, selectionShapes, litShapes];
