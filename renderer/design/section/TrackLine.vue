<script setup lang="ts">
import { computed } from 'vue';
import type { TrackPoint } from '@shared/table/movementTypes';
import type { SectionFrame } from './frame';

/** A move from the side: the line of the feet, and the band that the body passes through. */
const props = defineProps<{
  frame: SectionFrame;
  points: readonly (TrackPoint & { along: number })[];
  legal: boolean;
  height: number;
}>();

const raised = (cm: number): number[][] =>
  props.points.map(({ along, at }) => [props.frame.x(along), props.frame.y(at[2] + cm)]);
const feet = computed(() => raised(0));
</script>

<template>
  <g class="track" :class="legal ? 'good' : 'bad'" data-testid="side-track" aria-hidden="true">
    <polygon :points="[...feet, ...raised(height).reverse()].join(' ')" />
    <polyline :points="feet.join(' ')" />
    <path :transform="`translate(${feet.at(-1)})`" :d="legal ? 'M-5 -5L1 0L-5 5' : 'M-5 -5L5 5M-5 5L5 -5'" />
  </g>
</template>

<style scoped>
.track {
  fill: none;
  stroke: var(--tone);
  stroke-width: 2.5;
  stroke-linecap: round;
  stroke-linejoin: round;
  pointer-events: none;
}
polygon {
  fill: var(--tone);
  stroke: none;
  opacity: 0.14;
}
</style>
