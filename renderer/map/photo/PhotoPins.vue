<script setup lang="ts" generic="Pins extends readonly Point[]">
import { useElementSize } from '@vueuse/core';
import { computed, shallowRef, useId, useTemplateRef } from 'vue';
import { add, clamp, distance, scale, type Point } from '@shared/geometry/vector';
import { photoText } from '@shared/locale/exchange';
import { t } from '@renderer/ui/i18n';
import type { Photo } from './photo';

/** A picture with pins. Clicks place them in turn, a drag or the arrow keys move one. All is in its pixels. */
const props = defineProps<{
  photo: Photo;
  opacity?: number;
  /** Drawn between the pins. */
  lines: readonly (readonly Point[])[];
  /** Drawn dashed. */
  guides?: readonly (readonly Point[])[];
}>();
const pins = defineModel<Pins>({ required: true });

const GRIP = 14;
/** The magnifier's side in the screen's pixels, and its power. */
const LOUPE = { side: 120, power: 4 };
const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const imageId = useId();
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
/** The place under the pointer, or of the pin that the keys moved. */
const aimed = shallowRef<Point>();
const loupe = computed(() => {
  if (!aimed.value) return undefined;
  const [[x, y], side] = [aimed.value, (LOUPE.side * unit.value) / LOUPE.power];
  // It keeps to the other side, out of the way.
  const corner = x < props.photo.pixels[0] / 2 ? { right: 0 } : { left: 0 };
  return {
    viewBox: `${x - side / 2} ${y - side / 2} ${side} ${side}`,
    cross: `M${x - side} ${y}H${x + side}M${x} ${y - side}V${y + side}`,
    style: { ...corner, width: `${LOUPE.side}px`, height: `${LOUPE.side}px` },
  };
});
const pathOf = (runs: readonly (readonly Point[])[] = []): string => runs.map((run) => `M${run.join('L')}`).join('');

function place(index: number, [x, y]: Point): void {
  const at: Point = [clamp(x, 0, props.photo.pixels[0]), clamp(y, 0, props.photo.pixels[1])];
  pins.value = pins.value.with(index, at) as readonly Point[] as Pins;
  aimed.value = at;
}

function pointOf(event: PointerEvent): Point {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.value!.getScreenCTM()!.inverse());
  return [x, y];
}

function onDown(event: PointerEvent): void {
  const at = pointOf(event);
  const gripped = pins.value.findIndex((pin) => distance(pin, at) <= GRIP * unit.value);
  held = gripped < 0 ? nextToPlace : gripped;
  nextToPlace = (held + 1) % pins.value.length;
  svg.value!.setPointerCapture(event.pointerId);
  place(held, at);
}

function onMove(event: PointerEvent): void {
  if (held === undefined) aimed.value = pointOf(event);
  else place(held, pointOf(event));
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
  <div ref="frame" class="frame">
    <svg
      ref="svg"
      :viewBox="`0 0 ${photo.pixels.join(' ')}`"
      @pointerdown="onDown"
      @pointermove="onMove"
      @pointerleave="aimed = undefined"
      @lostpointercapture="release"
    >
      <image :id="imageId" :href="photo.data" :width="photo.pixels[0]" :height="photo.pixels[1]" :opacity />
      <g v-for="layer in ['halo', 'ink']" :key="layer" :class="layer">
        <path class="guide" :d="pathOf(guides)" />
        <path :d="pathOf(lines)" />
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
        <circle class="tag" :cx="pin[0] > photo.pixels[0] / 2 ? -20 : 20" cy="18" r="9" />
        <text :x="pin[0] > photo.pixels[0] / 2 ? -20 : 20" y="22">{{ index + 1 }}</text>
      </g>
    </svg>
    <svg v-if="loupe" class="loupe floating" :viewBox="loupe.viewBox" :style="loupe.style" aria-hidden="true">
      <use :href="`#${imageId}`" />
      <path :d="loupe.cross" />
    </svg>
  </div>
</template>

<style scoped>
.frame {
  position: relative;
}
svg {
  display: block;
  width: 100%;
  height: 100%;
  overflow: visible;
  cursor: crosshair;
  touch-action: none;
  user-select: none;
}
.loupe {
  position: absolute;
  top: 0;
  overflow: hidden;
  pointer-events: none;
  stroke: var(--accent);
}
path {
  fill: none;
  pointer-events: none;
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
.halo .guide {
  stroke-width: 2;
  opacity: 0.6;
}
.ink .guide {
  stroke: var(--text);
  stroke-width: 1;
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
