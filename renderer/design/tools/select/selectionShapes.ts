import type { Palette } from '@shared/drawing/palette';
import type { Shape } from '@shared/drawing/shapes';
import { itemsOf } from '@shared/scenario/edits';
import type { Item } from '@shared/scenario/lists';
import { useDocument } from '@renderer/document/document';
import { useSelection } from '@renderer/document/selection';
import { affordsRims, drawHighlight } from './highlight';

let drawn = { style: [] as unknown[], shapes: new WeakMap<Item, Shape[]>() };

export function selectionShapes(palette: Palette): Shape[] {
  const { scenario } = useDocument();
  const { profiles } = scenario;
  if (drawn.style[0] !== palette || drawn.style[1] !== profiles)
    drawn = { style: [palette, profiles], shapes: new WeakMap() };
  const { ids } = useSelection();
  const things = ids.length ? itemsOf(scenario, ids) : [];
  const rimmed = affordsRims(things);
  return things.flatMap((item) => {
    if (!drawn.shapes.has(item)) drawn.shapes.set(item, drawHighlight(item, profiles, palette.accent, 2, rimmed));
    return drawn.shapes.get(item)!;
  });
}
