<script setup lang="ts">
import { computed } from 'vue';
import type { Fire } from './fire';
import type { SectionFrame } from './frame';

/** A line of sight from the side, with a cross where it is stopped. */
const props = defineProps<{ frame: SectionFrame; fire: Fire }>();

const pixel = ([along, height]: readonly [number, number]): number[] => [props.frame.x(along), props.frame.y(height)];
const ends = computed(() => props.fire.ends.map(pixel).join(' '));
</script>

<template>
  <g class="fire" :class="fire.clear ? 'good' : 'bad'" data-testid="side-fire" aria-hidden="true">
    <polyline :points="ends" :stroke-dasharray="fire.clear ? undefined : '5 4'" />
    <path v-if="fire.stop" :transform="`translate(${pixel(fire.stop)})`" d="M-5 -5L5 5M-5 5L5 -5" />
  </g>
</template>

<style scoped>
.fire {
  fill: none;
  stroke: var(--tone);
  stroke-width: 2;
  stroke-linecap: round;
  pointer-events: none;
}
</style>
