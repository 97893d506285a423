<script setup lang="ts">
import { computed } from 'vue';
import { buildOf } from '@shared/table/figure';
import { bodyRings } from '../bodyRings';
import type { Cut } from './cut';
import type { SectionFrame } from './frame';

/** A figure from the side. A selected dragon on the ground also shows the room that its turn needs. */
const props = defineProps<{ shown: Cut['figures'][number]; frame: SectionFrame; colour: string; selected: boolean }>();

const axis = computed(() => (props.shown.body.from + props.shown.body.to) / 2);

const outline = computed(() => {
  const { figure, body } = props.shown;
  const rings = bodyRings(figure.profile, body.bottom, body.top);
  const side = (way: number): number[][] =>
    rings.map(([radius, z]) => [props.frame.x(axis.value + way * radius), props.frame.y(z)]);
  return [...side(-1), ...side(1).reverse()].join(' ');
});

const sweeps = computed(() => {
  const { profile, traits, flight, elevation } = props.shown.figure;
  if (!props.selected || traits.flies !== 'levels' || flight !== 'ground') return [];
  return buildOf(profile)
    .discs.slice(1)
    .map(({ reach, bottom, top }) => ({
      from: axis.value - reach,
      to: axis.value + reach,
      bottom: elevation + bottom,
      top: elevation + top,
    }));
});
</script>

<template>
  <g :fill="colour">
    <rect v-for="(sweep, index) in sweeps" :key="index" class="sweep" v-bind="frame.rect(sweep)" />
    <g opacity="0.45" stroke="none">
      <rect v-for="(part, index) in shown.parts" :key="index" v-bind="frame.rect(part)" />
    </g>
    <polygon :points="outline" :class="{ selected }" />
  </g>
</template>

<style scoped>
.sweep {
  fill: none;
  stroke: var(--accent);
  stroke-dasharray: 4 3;
}
polygon {
  stroke-width: 0.75;
}
.selected {
  stroke: var(--accent);
  stroke-width: 2;
}
</style>
