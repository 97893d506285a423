<script setup lang="ts">
import { computed } from 'vue';
import { measure, resizeTerrain } from '@shared/box/resize';
import { scale, type Point } from '@shared/geometry/vector';
import { inspectorText } from '@shared/locale/inspector';
import { useDocument } from '@renderer/document/document';
import { useSelection } from '@renderer/document/selection';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import { SIZE } from '../fields';

/** The size of a building that is made of several pieces. */
const document = useDocument();
const selection = useSelection();

const whole = computed(() => measure(selection.terrain));

function resize(size: Point): void {
  document.edit((scenario) => resizeTerrain(scenario, selection.ids, size));
}
</script>

<template>
  <NumberField
    v-if="whole.isRound"
    v-bind="SIZE"
    :label="inspectorText.diameter"
    :model-value="whole.size[1]"
    @update:model-value="resize(scale(whole.size, $event / whole.size[1]))"
  />
  <div v-else class="columns">
    <NumberField
      v-bind="SIZE"
      :label="inspectorText.length"
      :model-value="whole.size[0]"
      @update:model-value="resize([$event, whole.size[1]])"
    />
    <NumberField
      v-bind="SIZE"
      :label="inspectorText.width"
      :model-value="whole.size[1]"
      @update:model-value="resize([whole.size[0], $event])"
    />
  </div>
</template>
