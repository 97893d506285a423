<script setup lang="ts">
import { computed } from 'vue';
import { boxCentre, boxOf } from '@shared/geometry/box';
import { round } from '@shared/geometry/vector';
import { inspectorText } from '@shared/locale/inspector';
import { pointsOf } from '@shared/scenario/edits';

import { useSelection } from '@renderer/document/selection';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import { move, rotate } from '../editing/commands';
import { ANGLE, patch, PLACE, SIZE } from '../fields';
import { angleOf, diameterOf, isLine, resized, sizeOf, withDiameter, type Drawn } from './outline';

/** Where the selection's middle is and how it is turned; and the size of one drawn thing. */
const props = defineProps<{ drawn?: Drawn }>();

const selection = useSelection();

const centre = computed(() => boxCentre(boxOf(selection.things.flatMap(pointsOf))));
const diameter = computed(() => props.drawn && diameterOf(props.drawn));
const angle = computed(() => {
  if (diameter.value) return undefined;
  if (props.drawn) return { label: inspectorText.angle, value: round(angleOf(props.drawn), 1) % 360 };
  if (selection.ids.length > 1) return { label: inspectorText.turnBy, value: 0 };
  return selection.units[0] && { label: inspectorText.facing, value: selection.units[0].facing ?? 0 };
});
</script>

<template>
  <NumberField
    v-if="drawn && diameter"
    v-bind="SIZE"
    :label="inspectorText.diameter"
    :model-value="diameter"
    @update:model-value="patch([drawn], withDiameter(drawn, $event))"
  />
  <div v-else-if="drawn" class="columns">
    <NumberField
      v-for="axis in isLine(drawn) ? ([0] as const) : ([0, 1] as const)"
      :key="axis"
      v-bind="SIZE"
      :label="axis ? inspectorText.width : inspectorText.length"
      :model-value="sizeOf(drawn)[axis]"
      @update:model-value="patch([drawn], resized(drawn, axis, $event))"
    />
  </div>
  <div class="columns">
    <NumberField
      v-bind="PLACE"
      :label="inspectorText.x"
      :model-value="centre[0]"
      @update:model-value="move([$event - centre[0], 0])"
    />
    <NumberField
      v-bind="PLACE"
      :label="inspectorText.y"
      :model-value="centre[1]"
      @update:model-value="move([0, $event - centre[1]])"
    />
    <NumberField
      v-if="angle"
      v-bind="ANGLE"
      :label="angle.label"
      :model-value="angle.value"
      @update:model-value="rotate($event - (drawn ? angleOf(drawn) : angle.value))"
    />
  </div>
</template>
