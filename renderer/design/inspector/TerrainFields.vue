<script setup lang="ts">
import { computed } from 'vue';
import { inspectorText } from '@shared/locale/inspector';
import { buildingsOf, setHeights } from '@shared/scenario/edits';
import { useDocument } from '@renderer/document/document';
import { useSelection } from '@renderer/document/selection';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import { HEIGHT, patch, shared, SIZE } from '../fields';
import MaterialFields from './MaterialFields.vue';
import ParapetSwitch from './ParapetSwitch.vue';

const document = useDocument();
const selection = useSelection();

const buildings = computed(() => buildingsOf(selection.terrain));
/** A building's thickness is that of the walls under its walk, and not its parapet's or its doors'. */
const walls = computed(() =>
  buildings.value
    .flatMap(({ pieces, top }) => pieces.filter((piece) => piece.top === top))
    .filter((piece) => piece.kind === 'wall'),
);
const blocks = computed(() => selection.terrain.filter((piece) => piece.kind === 'block'));

function setHeight(end: 'bottom' | 'top', height: number): void {
  const ids = selection.terrain.flatMap(({ id, locked }) => (locked ? [] : id));
  document.edit((scenario) => setHeights(scenario, ids, end, height));
}
</script>

<template>
  <div class="columns">
    <NumberField
      v-for="end in ['bottom', 'top'] as const"
      :key="end"
      v-bind="{ ...HEIGHT, ...shared(buildings, (building) => building[end]) }"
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
  <MaterialFields />
</template>
