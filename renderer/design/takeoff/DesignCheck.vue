<script setup lang="ts">
import { watch } from 'vue';
import type { Shape } from '@shared/drawing/shapes';
import type { Scenario } from '@shared/scenario/types';
import { atReadablePace } from '@renderer/document/readable';
import { useDesignCheck } from './designCheck';
import VerdictCard from './TakeoffCard.vue';

/** The live rotation check on Design's map. It is loaded when first needed, so it hands up what is to be drawn. */
const emit = defineEmits<{ shapes: [shapes: Shape[]]; turned: [scenario: Scenario | undefined] }>();

const check = useDesignCheck();
const verdict = atReadablePace(() => check.verdict.value);
watch(check.shapes, (shapes) => emit('shapes', shapes), { immediate: true });
watch(check.turned, (scenario) => emit('turned', scenario));
</script>

<template>
  <!-- Beside the map rather than on it, where it would hide a third of a small screen's table. -->
  <Teleport to=".right-column">
    <VerdictCard v-if="verdict" :check="check" :verdict="verdict" />
  </Teleport>
</template>
