<script setup lang="ts">
import { round } from '@shared/geometry/vector';
import { toolText } from '@shared/locale/tools';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import type { Heights } from './options';

/** A bottom and a top. One that would pass the other pushes it along. */
const props = defineProps<{
  heights: Heights;
  /** The top is a floor, and the bottom always keeps its distance under it. */
  slab?: boolean;
}>();
const emit = defineEmits<{ change: [heights: Heights] }>();

function setBottom(bottom: number): void {
  const { top, bottom: before } = props.heights;
  emit('change', { bottom, top: bottom < top ? top : round(bottom + top - before) });
}

function setTop(top: number): void {
  const { bottom, top: before } = props.heights;
  emit('change', { top, bottom: top > bottom && !props.slab ? bottom : round(Math.max(0, bottom + top - before)) });
}
</script>

<template>
  <NumberField
    :model-value="heights.bottom"
    :label="toolText.bottom"
    unit="cm"
    :min="0"
    :max="1000"
    @update:model-value="setBottom"
  />
  <NumberField
    :model-value="heights.top"
    :label="slab ? toolText.floor : toolText.top"
    unit="cm"
    :min="0.1"
    :max="1000"
    @update:model-value="setTop"
  />
</template>
