<script setup lang="ts">
import { computed } from 'vue';
import { tapeFormText } from '@shared/locale/tapeDisputes';
import { buildOf } from '@shared/table/figure';
import type { Profile } from '@shared/scenario/types';
import { cm, t } from '@renderer/ui/i18n';

/** A figure beside an obstacle, from the side. With a `distance` from its axis, the discs that its parts sweep too. */
const props = defineProps<{ profile: Profile; height: number; distance?: number; legal: boolean }>();

const [WIDTH, HEIGHT, GROUND, WALL] = [760, 230, 196, 70];

const sketch = computed(() => {
  const { profile, height, distance } = props;
  const discs = buildOf(profile).discs.slice(0, distance === undefined ? 1 : undefined);
  const reach = Math.max(...discs.map((disc) => disc.reach));
  const face = distance ?? profile.baseRadius;
  const tallest = Math.max(height, ...discs.map(({ top }) => top));
  const span = reach + Math.max(face, reach);
  const scale = Math.min((WIDTH - 3 * WALL - 60) / span, (GROUND - 10) / tallest);
  const axis = (WIDTH - WALL - span * scale) / 2 + reach * scale;
  const box = (left: number, width: number, bottom: number, top: number): Record<string, number> => ({
    x: axis + left * scale,
    y: GROUND - top * scale,
    width,
    height: (top - bottom) * scale,
  });
  return {
    axis,
    discs: discs.map(({ reach: radius, bottom, top }) => box(-radius, 2 * radius * scale, bottom, top)),
    wall: box(face, WALL, 0, height),
    face: axis + face * scale,
    wallMiddle: GROUND - Math.max(12, (height * scale) / 2),
    bodyMiddle: GROUND - (profile.height * scale) / 2,
    left: axis - reach * scale,
  };
});
</script>

<template>
  <svg
    :viewBox="`0 0 ${WIDTH} ${HEIGHT}`"
    role="img"
    :aria-label="t(tapeFormText.sketch)"
    :class="legal ? 'good' : 'bad'"
  >
    <rect v-bind="sketch.wall" class="wall" />
    <rect
      v-for="(disc, index) in sketch.discs"
      :key="index"
      v-bind="disc"
      rx="3"
      class="disc"
      :class="{ body: index === 0 }"
    />
    <path :d="`M0 ${GROUND}H${WIDTH}`" />
    <text :x="sketch.face + WALL + 10" :y="sketch.wallMiddle">{{ cm(height) }}</text>
    <text :x="sketch.left - 10" :y="sketch.bodyMiddle" text-anchor="end">{{ cm(profile.height) }}</text>
    <template v-if="distance !== undefined">
      <path :d="`M${sketch.axis} 4V${GROUND}`" stroke-dasharray="4 5" />
      <path :d="`M${sketch.axis} ${GROUND}v9H${sketch.face}v-9`" />
      <text :x="(sketch.axis + sketch.face) / 2" :y="GROUND + 23" text-anchor="middle">{{ cm(distance) }}</text>
    </template>
  </svg>
</template>

<style scoped>
svg {
  max-height: 260px;
}
path {
  fill: none;
  stroke: var(--muted);
  stroke-width: 1.5;
}
text {
  fill: var(--text);
  font-size: 19px;
  dominant-baseline: central;
}
.wall {
  fill: var(--line-strong);
  stroke: var(--muted);
}
.disc {
  fill: var(--tone);
  fill-opacity: 0.16;
  stroke: var(--tone);
  stroke-width: 2;
}
.body {
  fill-opacity: 0.45;
}
</style>
