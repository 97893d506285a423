<script setup lang="ts">
import { computed } from 'vue';
import { boxOf } from '@shared/geometry/box';
import { profileEditorText as text } from '@shared/locale/army';
import { buildOf } from '@shared/table/figure';
import type { Profile } from '@shared/scenario/types';
import { num, t } from '@renderer/ui/i18n';

/** The figure from its left, with the band that each part sweeps and the heights that decide a take-off. */
const props = defineProps<{ profile: Profile; active: number | null }>();

const ASPECT = 2.5;

const build = computed(() => buildOf(props.profile));
const half = computed(() => Math.max(build.value.reach * 1.3, build.value.top * ASPECT * 0.62));
const tall = computed(() => (2 * half.value) / ASPECT);
const bands = computed(() =>
  build.value.discs.map(({ part, reach, bottom, top }, rank) => {
    const { minY, maxY } = part ? boxOf(part.outline) : { minY: -reach, maxY: reach };
    const classes = part ? { part: true, active: rank - 1 === props.active } : { body: true };
    return { reach, classes, x: minY, width: maxY - minY, y: -top, height: top - bottom };
  }),
);
const heights = computed(() => {
  const all = build.value.discs.flatMap(({ bottom, top }) => [bottom, top]).sort((a, b) => b - a);
  const apart = (kept: number[], z: number): number[] =>
    z > 0 && (kept.at(-1) ?? Infinity) - z > tall.value / 12 ? [...kept, z] : kept;
  return all.reduce(apart, []);
});
</script>

<template>
  <svg
    class="figure-view"
    role="img"
    :aria-label="t(text.sideView)"
    :viewBox="`${-half} ${-0.92 * tall} ${2 * half} ${tall}`"
  >
    <g v-for="z in heights" :key="z">
      <path class="grid" :d="`M${-0.86 * half} ${-z}H${half}`" />
      <text :x="-0.88 * half" :y="-z" :font-size="tall / 12">{{ num(z, 'cm') }}</text>
    </g>
    <g v-for="({ reach, classes, x, width, y, height }, rank) in bands" :key="rank">
      <rect v-if="rank > 0" class="sweep" :x="-reach" :width="2 * reach" :y :height />
      <rect :class="classes" :x :width :y :height />
    </g>
    <path class="ground" :d="`M${-half} 0H${half}`" />
  </svg>
</template>

<style scoped src="./figureView.css"></style>
