import { defineStore } from 'pinia';
import { shallowRef, watch } from 'vue';
import type { Shape } from '@shared/drawing/shapes';
import type { overlayNameText } from '@shared/locale/overlays';
import { USUAL_DIE } from '@shared/rules/fantasy/steps';
import { useDocument } from '@renderer/document/document';
import { useSelection } from '@renderer/document/selection';

export type OverlayKind = keyof typeof overlayNameText;

/** Which overlay is on. What works it out is loaded only once one is. */
export const useOverlay = defineStore('overlay', () => {
  const [document, selection] = [useDocument(), useSelection()];
  const kind = shallowRef<OverlayKind>();
  /** Where it does not suit the overlay, the first unit that does is taken. */
  const unitId = shallowRef<string>();
  /** Shared with the tried move, so that its route and the reach agree. */
  const die = shallowRef(USUAL_DIE);
  const level = shallowRef<'ground' | 'low'>('ground');
  const weapon = shallowRef<string>();
  const shapes = shallowRef<readonly Shape[]>([]);

  function show(next?: OverlayKind): void {
    kind.value = next;
    unitId.value = selection.units[0]?.id ?? unitId.value;
  }

  watch(
    () => document.loads,
    () => (kind.value = unitId.value = undefined),
  );

  return { kind, unitId, die, level, weapon, shapes, show };
});
