import type { Language } from '../locale/phrase';
import type { Ground } from '../scenario/types';
import type { Palette } from './palette';
import type { Shape } from './shapes';

/** How a scenario is to be drawn. */
export interface Look {
  palette: Palette;
  language: Language;
  /** False leaves out all lettering, for a page that places its own. */
  text?: boolean;
  /** Names figures, squads and pieces on a plain diagram too, as on a ground. */
  names?: boolean;
  /** Draws the 10 cm grid, and finer lines where there is room. */
  grid?: boolean;
  /** Pales a painted ground, so that an overlay's colours are not taken for grass or water. */
  veiled?: boolean;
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
  /** The table's own ground and seed, which `lookOn` fills in. With no ground, the map is a plain diagram. */
  ground?: Ground;
  seed?: number;
}

/** Black and white prints keep the plain look, whatever the ground. */
export const isPainted = ({ ground, palette }: Look): boolean => !!ground && !palette.paper;

export const hasTags = ({ ground, names, text }: Look): boolean => (!!ground || !!names) && text !== false;

/** Shapes that lie at one depth of the drawing. A higher `order` is drawn later. */
export interface Batch {
  order: number;
  shapes: readonly Shape[];
  /** Fine work over the shapes and within their extent, which is made only when it is first seen. */
  detail?: () => readonly Shape[];
}

export interface BatchChange {
  removed: Batch[];
  added: Batch[];
}

/** Which name keeps its place when two meet. A squad's never moves, since in Play it is the squad's handle. */
export const RANK = { fixed: 0, marker: 1, unit: 2, zone: 3, piece: 4, area: 5 } as const;

/** A plain diagram's lettering stays where it is. */
export const rankIn = (look: Look, thing: keyof typeof RANK): number | undefined =>
  hasTags(look) ? RANK[thing] : undefined;

/** Below this many pixels to the cm, masonry and grass are only noise. */
const DETAIL_SCALE = 3.2;

export function withDetail(batch: Batch, draw: () => Shape[]): Batch {
  let made: Shape[] | undefined;
  const visible = (shape: Shape): Shape => ({ ...shape, minScale: Math.max(shape.minScale ?? 0, DETAIL_SCALE) });
  const isEmpty = (shape: Shape): boolean =>
    ('rings' in shape ? shape.rings : 'lines' in shape ? shape.lines : [shape]).length === 0;
  return {
    ...batch,
    detail: () =>
      (made ??= draw()
        .filter((shape) => !isEmpty(shape))
        .map(visible)),
  };
}

/** A batch's shapes, with its detail if that can show at a scale. */
export const shapesOf = ({ shapes, detail }: Batch, scale = Infinity): readonly Shape[] =>
  detail && scale >= DETAIL_SCALE ? [...shapes, ...detail()] : shapes;

/** Batches as one list of shapes, from the lowest up. */
export const stacked = (batches: readonly Batch[], scale?: number): Shape[] =>
  batches.toSorted((a, b) => a.order - b.order).flatMap((batch) => shapesOf(batch, scale));

const BAND = 100_000;

/** The drawing's bands from the bottom up. Within a band, a thing adds its height. */
export const ORDER = {
  table: 0,
  areas: 100,
  grid: 200,
  zones: BAND,
  terrain: 2 * BAND,
  /** For overlays that colour the floors, under the figures. */
  floors: 3 * BAND,
  heights: 4 * BAND,
  units: 5 * BAND,
  lettering: 6 * BAND,
} as const;
