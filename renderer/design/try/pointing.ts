import type { Palette } from '@shared/drawing/palette';
import { circle, text, type Shape } from '@shared/drawing/shapes';
import type { Point } from '@shared/geometry/vector';
import type { Figure } from '@shared/table/figure';
import { itemsAt } from '@renderer/map/hit';
import type { Pointer, ToolContext } from '@renderer/map/tool';

/** The id of the unit under the pointer. */
export const unitAt = (context: ToolContext, pointer: Pointer): string | undefined =>
  itemsAt(context, pointer).find(({ id }) => context.world.figures.has(id))?.id;

export const selectedUnits = ({ selection, world }: ToolContext): string[] =>
  selection.filter((id) => world.figures.has(id));

/** Words on a plate, some pixels above a place. */
export const tag = (at: Point, words: string, palette: Palette, plate = palette.ink, above = 18): Shape =>
  text(at, words, { size: 12, bold: true, fill: palette.halo, plate, offset: [0, -above] });

export const ring = ({ at, profile }: Figure, stroke: string, pixel: number): Shape =>
  circle(at, profile.baseRadius + 4 * pixel, { stroke, width: 2 });
