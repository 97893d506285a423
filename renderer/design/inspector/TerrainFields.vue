<script setup lang="ts">
import { computed } from 'vue';
import { inspectorText } from '@shared/locale/inspector';
import { setHeights } from '@shared/scenario/edits';
import { sameHeight } from '@shared/table/world';
import { restsOn, solidsAmong } from '@shared/scenario/edits/carried';
import { useDocument } from '@renderer/document/document';
import { useSelection } from '@renderer/document/selection';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import { HEIGHT, patch, shared, SIZE } from '../fields';
import ParapetSwitch from './ParapetSwitch.vue';

const document = useDocument();
const selection = useSelection();

/** Past this many it is a selection of many things, and no longer one building. */
const MOST_IN_BUILDING = 16;

/** A parapet selected with its tower follows the tower's top, so the fields are the tower's alone. */
const pieces = computed(() => {
  if (selection.terrain.length > MOST_IN_BUILDING) return selection.terrain;
  const solids = solidsAmong(selection.terrain);
  return selection.terrain.filter(
    (piece) =>
      piece.kind === 'ladder' ||
      !restsOn(
        piece,
        solids.filter(({ top }) => sameHeight(top, piece.bottom ?? 0)),
      ),
  );
});
const walls = computed(() => pieces.value.filter((piece) => piece.kind === 'wall'));
const blocks = computed(() => selection.terrain.filter((piece) => piece.kind === 'block'));

function setHeight(end: 'bottom' | 'top', height: number): void {
  const ids = pieces.value.flatMap(({ id, locked }) => (locked ? [] : id));
  document.edit((scenario) => ids.reduce((next, id) => setHeights(next, id, { [end]: height }), scenario));
}
</script>

<template>
  <div class="columns">
    <NumberField
      v-for="end in ['bottom', 'top'] as const"
      :key="end"
      v-bind="{ ...HEIGHT, ...shared(pieces, (piece) => piece[end] ?? 0) }"
      :label="inspectorText[end]"
      @update:model-value="setHeight(end, $event)"
    />
    <NumberField
      v-if="walls.length"
      v-bind="{ ...SIZE, ...shared(walls, (wall) => wall.thickness) }"
      :label="inspectorText.thickness"
      @update:model-value="patch(walls, { thickness: $event })"
    />
  </div>
  <SwitchField
    v-if="blocks.length"
    :label="inspectorText.ledge"
    :hint="inspectorText.ledgeHint"
    :model-value="blocks.every(({ ledge }) => ledge)"
    @update:model-value="patch(blocks, { ledge: $event || undefined })"
  />
  <ParapetSwitch />
</template>
