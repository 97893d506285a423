<script setup lang="ts">
import { computed, watch } from 'vue';
import type { Shape } from '@shared/drawing/shapes';
import type { Scenario } from '@shared/scenario/types';
import { useDrag } from '@renderer/document/dragPause';
import type { Verdict } from '@renderer/referee/takeoff/useRotationCheck';
import { useDesignCheck } from './designCheck';
import TakeoffCard from './TakeoffCard.vue';

/** The live rotation check on Design's map. It is loaded when first needed, so it hands up what is to be drawn. */
const emit = defineEmits<{ shapes: [shapes: Shape[]]; turned: [scenario: Scenario | undefined] }>();

const check = useDesignCheck();
const drag = useDrag();
// A change between legal and blocked shows at once; the numbers wait for the drag to pause.
const verdict = computed<Verdict | undefined>((before) => {
  const now = check.verdict.value;
  return drag.isMoving && now?.ruling.legal === before?.ruling.legal ? before : now;
});
watch(check.shapes, (shapes) => emit('shapes', shapes), { immediate: true });
watch(check.turned, (scenario) => emit('turned', scenario));
</script>

<template>
  <!-- Beside the map rather than on it, where it would hide a third of a small screen's table. -->
  <Teleport to=".right-column">
    <TakeoffCard v-if="verdict" :check="check" :verdict="verdict" />
  </Teleport>
</template>
