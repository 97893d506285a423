import { shallowRef } from 'vue';
import type { Palette } from '@shared/drawing/palette';
import type { Shape } from '@shared/drawing/shapes';
import { itemsOf } from '@shared/scenario/lists';
import { useDocument } from '@renderer/document/document';
import { drawGlow } from '../tools/select/highlight';

/** The id of the objective, choice or trigger whose fields are unfolded. */
export const openCard = shallowRef<string | null>(null);

/** The things that the part of the mission under the pointer is about. */
export const lit = shallowRef<readonly string[]>([]);

/** Those of the part that is being changed. */
export const changing = shallowRef<readonly string[]>([]);

export function litShapes(palette: Palette): Shape[] {
  const ids = lit.value.length > 0 ? lit.value : changing.value;
  if (ids.length === 0) return [];
  const { scenario } = useDocument();
  return drawGlow(itemsOf(scenario, ids), scenario.profiles, palette);
}
