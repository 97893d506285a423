<script setup lang="ts">
import type { Point } from '@shared/geometry/vector';
import type { SectionFrame } from './frame';

/** A move or a line of sight from the side. Its points are cm along the section, and heights. */
const props = defineProps<{
  frame: SectionFrame;
  points: readonly Point[];
  legal: boolean;
  /** It gets an arrow if the line is legal, and a cross if not. */
  end?: Point;
  /** Of the band that a body passes through. */
  height?: number;
}>();

const pixels = (points: readonly Point[], raised = 0): number[][] =>
  points.map(([along, height]) => [props.frame.x(along), props.frame.y(height + raised)]);
</script>

<template>
  <g class="line" :class="legal ? 'good' : 'bad'" aria-hidden="true">
    <polygon v-if="height" :points="[...pixels(points), ...pixels(points, height).reverse()].join(' ')" />
    <polyline :points="pixels(points).join(' ')" :stroke-dasharray="legal || height ? undefined : '5 5'" />
    <path
      v-if="end"
      :transform="`translate(${pixels([end])})`"
      :d="legal ? 'M-5 -5L1 0L-5 5' : 'M-5 -5L5 5M-5 5L5 -5'"
    />
  </g>
</template>

<style scoped>
.line {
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
