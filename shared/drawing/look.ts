import type { Language } from '../locale/phrase';
import type { Palette } from './palette';
import type { Shape } from './shapes';

/** How a scenario is to be drawn. */
export interface Look {
  palette: Palette;
  language: Language;
  /** False leaves out all lettering, for a page that places its own. */
  text?: boolean;
  /** Draws the 10 cm grid, and finer lines where there is room. */
  grid?: boolean;
  /** False leaves out the scenario's picture. */
  picture?: boolean;
  /** The floor filter: what begins above this height is left out. */
  floor?: number | null;
  /** Leaves out what the designer has hidden. It is still on the table, so Play and paper show it. */
  omitHidden?: boolean;
  /** Draws reserves, as ghosts where they will enter. */
  reserves?: boolean;
  /** Draws the places of secret objectives too. */
  secrets?: boolean;
  /** Units whose place is in doubt. */
  faded?: ReadonlySet<string>;
}

/** Shapes that lie at one depth of the drawing. A higher `order` is drawn later. */
export interface Batch {
  order: number;
  shapes: readonly Shape[];
}

const BAND = 100_000;

/** The drawing's bands from the bottom up. Within a band, a thing adds its height. */
export const ORDER = {
  table: 0,
  zones: BAND,
  terrain: 2 * BAND,
  /** For overlays that colour the floors, under the figures. */
  floors: 3 * BAND,
  heights: 4 * BAND,
  units: 5 * BAND,
  lettering: 6 * BAND,
} as const;
