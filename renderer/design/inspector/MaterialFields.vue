<script setup lang="ts">
import { computed } from 'vue';
import { hasBattlements, isParapet } from '@shared/drawing/materials';
import { lookText, materialText } from '@shared/locale/look';
import { useDocument } from '@renderer/document/document';
import { useSelection } from '@renderer/document/selection';
import { optionsFrom } from '@renderer/ui/kit/option';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import { patch, shared } from '../fields';

const MATERIALS = [{ value: undefined, label: lookText.automatic }, ...optionsFrom(materialText)];

const document = useDocument();
const selection = useSelection();

/** Of a rampart or a tower, only the parapet takes battlements. A plain diagram shows none. */
const crest = computed(() => {
  const walls = selection.terrain
    .filter((piece) => piece.kind === 'wall')
    .filter(({ material }) => material ?? document.settled.table.ground);
  return walls.some(isParapet) ? walls.filter(isParapet) : walls;
});
</script>

<template>
  <SelectField
    v-bind="shared(selection.terrain, (piece) => piece.material)"
    :label="lookText.material"
    :options="MATERIALS"
    @update:model-value="patch(selection.terrain, { material: $event })"
  />
  <SwitchField
    v-if="crest.length"
    :label="lookText.battlements"
    :model-value="crest.every(hasBattlements)"
    @update:model-value="patch(crest, { battlements: $event })"
  />
</template>
