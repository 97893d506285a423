<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue';
import type { Palette } from '@shared/drawing/palette';
import { num } from '@renderer/ui/i18n';
import { RULER_SIZE, rulerTicks } from './rulerTicks';
import { MAP_FONT } from './surface/painter';

const props = defineProps<{
  upright?: boolean;
  /** Where the table's edge is along the ruler, and the ruler's length, in pixels. */
  origin: number;
  length: number;
  scale: number;
  ratio: number;
  palette: Palette;
}>();

const canvas = useTemplateRef('canvas');
const TICK_LENGTHS = { whole: RULER_SIZE / 2.6, half: 5, part: 3 };

watchPostEffect(() => {
  const { upright, origin, length, scale, ratio, palette } = props;
  const context = canvas.value?.getContext('2d', { willReadFrequently: true });
  if (!context) return;
  const [along, across] = [Math.round(length * ratio), Math.round(RULER_SIZE * ratio)];
  const [width, height] = upright ? [across, along] : [along, across];
  if (context.canvas.width !== width || context.canvas.height !== height)
    Object.assign(context.canvas, { width, height });
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  // The upright ruler is the level one turned to the left, so that it is read from the bottom up.
  if (upright) context.setTransform(0, -1, 1, 0, 0, 0);
  context.fillStyle = palette.mutedInk;
  context.font = `${9.5 * ratio}px ${MAP_FONT}`;
  context.textAlign = 'center';
  const pen = Math.max(1, Math.round(ratio));
  for (const { cm, at, rank } of rulerTicks(origin, scale, length)) {
    const x = Math.round(at * ratio - pen / 2);
    const tick = Math.round(TICK_LENGTHS[rank] * ratio);
    context.globalAlpha = rank === 'whole' ? 1 : 0.5;
    context.fillRect(upright ? -x - pen : x, across - tick, pen, tick);
    if (rank === 'whole') context.fillText(num(cm), upright ? -x : x, Math.round(10 * ratio));
  }
});
</script>

<template>
  <canvas ref="canvas" aria-hidden="true" />
</template>
