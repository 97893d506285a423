<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import type { Box } from '@shared/geometry/box';
import { add, clamp, distance, scale, type Point } from '@shared/geometry/vector';
import { photoText } from '@shared/locale/exchange';
import { t } from '@renderer/ui/i18n';
import type { Photo } from './photo';

/** A picture with two pins. Clicks place them in turn, a drag or the arrow keys move one. All is in its pixels. */
const props = defineProps<{ photo: Photo; table?: Box; opacity: number }>();
const pins = defineModel<readonly [Point, Point]>({ required: true });

const GRIP = 14;
const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const frame = useTemplateRef('frame');
const svg = useTemplateRef('svg');
const room = useElementSize(frame);
/** The picture's pixels to one of the screen's. */
const unit = computed(() => {
  const [width, height] = props.photo.pixels;
  return Math.max(width / (room.width.value || 1), height / (room.height.value || 1));
});

let nextToPlace = 0;
let held: number | undefined;

function place(index: number, [x, y]: Point): void {
  const at: Point = [clamp(x, 0, props.photo.pixels[0]), clamp(y, 0, props.photo.pixels[1])];
  pins.value = index === 0 ? [at, pins.value[1]] : [pins.value[0], at];
}

function pointOf(event: PointerEvent): Point {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.value!.getScreenCTM()!.inverse());
  return [x, y];
}

function onDown(event: PointerEvent): void {
  const at = pointOf(event);
  const gripped = pins.value.findIndex((pin) => distance(pin, at) <= GRIP * unit.value);
  held = gripped < 0 ? nextToPlace : gripped;
  nextToPlace = 1 - held;
  svg.value!.setPointerCapture(event.pointerId);
  place(held, at);
}

function onMove(event: PointerEvent): void {
  if (held !== undefined) place(held, pointOf(event));
}

function release(): void {
  held = undefined;
}

function onKey(index: number, event: KeyboardEvent): void {
  const step = ARROWS[event.key];
  if (!step) return;
  event.preventDefault();
  place(index, add(pins.value[index]!, scale(step, event.shiftKey ? 10 * unit.value : Math.min(1, unit.value))));
}
</script>

<template>
  <div ref="frame">
    <svg
      ref="svg"
      :viewBox="`0 0 ${photo.pixels.join(' ')}`"
      @pointerdown="onDown"
      @pointermove="onMove"
      @lostpointercapture="release"
    >
      <image :href="photo.data" :width="photo.pixels[0]" :height="photo.pixels[1]" :opacity="opacity" />
      <g v-for="layer in ['halo', 'ink']" :key="layer" :class="layer">
        <rect
          v-if="table"
          :x="table.minX"
          :y="table.minY"
          :width="table.maxX - table.minX"
          :height="table.maxY - table.minY"
        />
        <path :d="`M${pins.join('L')}`" />
      </g>
      <g
        v-for="(pin, index) in pins"
        :key="index"
        class="pin"
        :transform="`translate(${pin}) scale(${unit})`"
        tabindex="0"
        role="button"
        :aria-label="t(photoText.pin, { n: index + 1 })"
        @keydown="onKey(index, $event)"
      >
        <circle class="ring" r="11" />
        <path d="M-11 0h8M3 0h8M0-11v8M0 3v8" />
        <circle class="tag" :cx="index ? -20 : 20" cy="18" r="9" />
        <text :x="index ? -20 : 20" y="22">{{ index + 1 }}</text>
      </g>
    </svg>
  </div>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
  height: 100%;
  overflow: visible;
  cursor: crosshair;
  touch-action: none;
  user-select: none;
}
rect,
path {
  fill: none;
  vector-effect: non-scaling-stroke;
}
.halo {
  stroke: var(--surface);
  stroke-width: 4;
}
.ink,
.pin path {
  stroke: var(--accent);
  stroke-width: 2;
}
.ink rect {
  stroke: var(--text);
  stroke-dasharray: 6 5;
}
.pin {
  cursor: grab;
  outline: none;
}
.ring {
  fill: var(--surface);
  fill-opacity: 0.45;
  stroke: var(--accent);
  stroke-width: 2;
}
.pin:focus-visible .ring {
  stroke-width: 5;
}
.tag {
  fill: var(--accent);
}
text {
  fill: var(--on-accent);
  font-size: 12px;
  font-weight: 600;
  text-anchor: middle;
}
</style>
