<script setup lang="ts">
import { ImageDown, Maximize, RotateCcw, RotateCw, ZoomIn, ZoomOut } from '@lucide/vue';
import { useElementSize, useTimeoutFn } from '@vueuse/core';
import { computed, onUnmounted, shallowRef, useTemplateRef, watch } from 'vue';
import { lookOn } from '@shared/drawing/ground';
import { growBox } from '@shared/geometry/box';
import { clamp, roundPoint, type Point } from '@shared/geometry/vector';
import { tiltedText } from '@shared/locale/design';
import { lookText } from '@shared/locale/look';
import { useDocument } from '@renderer/document/document';
import { useSettings } from '@renderer/platform/settings';
import { useView } from '@renderer/document/view';
import { language, t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';
import { paint } from '@renderer/ui/pictures';
import { saveFile } from '@renderer/ui/fileDialogs';
import FloorFilter from '../FloorFilter.vue';
import { buildModel } from './model';
import { along, fit, projectionOf, type Projection } from './projection';
import { coveredBy, rasterize, type Raster } from './raster';
import { lightUp, shade } from './shade';
import { paintSkins } from './skins';

const HOME = { turn: 24, tilt: 36, zoom: 1.05, shift: [0, 0] as Point };
/** How many pixels are drawn while the view moves, and once it rests. */
const MOVING_PIXELS = 360_000;
const RESTING_PIXELS = 2_800_000;
const SAVED_PIXELS = 7_000_000;
const SAVED_MARGIN = 60;
const REST_MS = 250;

const [document, settings, view] = [useDocument(), useSettings(), useView()];
const canvas = useTemplateRef('canvas');
const { width, height } = useElementSize(canvas);
const camera = shallowRef(HOME);

const look = computed(() => ({
  palette: settings.palette,
  language: language.value,
  floor: view.floor,
  omitHidden: true,
}));
const painted = computed(() => lookOn(document.scenario.table, look.value));
const model = computed(() => buildModel(document.world, painted.value));
const skins = computed(() => paintSkins(document.scenario, painted.value));
const lighting = computed(() => lightUp(model.value.faces, model.value.bounds));

function projection(density: number): Projection {
  const { turn, tilt, zoom, shift } = camera.value;
  const [across, down] = [Math.ceil(width.value * density), Math.ceil(height.value * density)];
  // The scale is that of the first view, so that the table does not breathe as it turns.
  const scale = fit(model.value.bounds, HOME, across, down).scale * zoom;
  const target = along(model.value.centre, [...shift, 0], 1);
  return projectionOf({ turn, tilt, scale, target }, across, down);
}

function draw(pixels: number): Raster | undefined {
  if (!canvas.value || !width.value || !height.value) return undefined;
  const { faces } = model.value;
  const seen = rasterize(faces, projection(Math.sqrt(pixels / (width.value * height.value))));
  const picture = new ImageData(shade(faces, seen, lighting.value, skins.value), seen.view.width);
  Object.assign(canvas.value, { width: picture.width, height: picture.height });
  canvas.value.getContext('2d')?.putImageData(picture, 0, 0);
  return seen;
}

async function savePicture(): Promise<void> {
  const seen = draw(SAVED_PIXELS);
  if (!seen) return;
  const { minX, minY, maxX, maxY } = growBox(coveredBy(seen), SAVED_MARGIN);
  // Drawn large and then reduced, its edges are smooth.
  const size = roundPoint([0.7 * (maxX - minX), 0.7 * (maxY - minY)], 0);
  const png = await paint(size, 'image/png', (context) => {
    context.fillStyle = settings.palette.surround;
    context.fillRect(0, 0, ...size);
    context.drawImage(canvas.value!, minX, minY, maxX - minX, maxY - minY, 0, 0, ...size);
  });
  await saveFile(lookText.savePicture, 'PNG', document.scenario.title, 'png', new Uint8Array(await png.arrayBuffer()));
}

const refine = useTimeoutFn(() => draw(RESTING_PIXELS), REST_MS, { immediate: false });
let frame = 0;
watch([camera, model, width, height], () => {
  cancelAnimationFrame(frame);
  refine.stop();
  frame = requestAnimationFrame(() => {
    draw(MOVING_PIXELS);
    refine.start();
  });
});
onUnmounted(() => cancelAnimationFrame(frame));

function orbit(turn: number, tilt = 0): void {
  camera.value = { ...camera.value, turn: camera.value.turn + turn, tilt: clamp(camera.value.tilt + tilt, 8, 90) };
}

function zoomBy(factor: number): void {
  camera.value = { ...camera.value, zoom: clamp(camera.value.zoom * factor, 0.5, 16) };
}

function pan(x: number, y: number): void {
  const { right, down, scale, toward } = projection(1);
  const [shiftX, shiftY] = along(
    along([...camera.value.shift, 0], right, -x / scale),
    down,
    -y / scale / toward[2] ** 2,
  );
  camera.value = { ...camera.value, shift: [shiftX, shiftY] };
}

function drag(x: number, y: number, panning: boolean): void {
  if (panning) pan(x, y);
  else orbit(-x * 0.4, y * 0.3);
}

function onPointerMove(event: PointerEvent): void {
  if (event.buttons) drag(event.movementX, event.movementY, event.shiftKey || event.buttons > 1);
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-30, 0],
  ArrowRight: [30, 0],
  ArrowUp: [0, -20],
  ArrowDown: [0, 20],
};

function onKeyDown(event: KeyboardEvent): void {
  const arrow = ARROWS[event.key];
  if (arrow) drag(...arrow, event.shiftKey);
  else if (['+', '=', '-'].includes(event.key)) zoomBy(event.key === '-' ? 0.8 : 1.25);
}
</script>

<template>
  <UiDialog :title="tiltedText.title" :width="1600" :height="1000" flush>
    <canvas
      ref="canvas"
      tabindex="0"
      role="img"
      data-autofocus
      :aria-label="t(tiltedText.title)"
      @pointerdown="canvas?.setPointerCapture($event.pointerId)"
      @pointermove="onPointerMove"
      @wheel.prevent="zoomBy(Math.exp(-$event.deltaY / ($event.ctrlKey && Math.abs($event.deltaY) < 50 ? 100 : 500)))"
      @keydown="onKeyDown"
    />
    <template #footer>
      <p class="grow muted">{{ t(tiltedText.hint) }}</p>
      <FloorFilter />
      <UiButton icon-only variant="plain" :icon="RotateCcw" :label="tiltedText.left" @click="orbit(45)" />
      <UiButton icon-only variant="plain" :icon="RotateCw" :label="tiltedText.right" @click="orbit(-45)" />
      <UiButton icon-only variant="plain" :icon="ZoomOut" :label="tiltedText.farther" @click="zoomBy(0.8)" />
      <UiButton icon-only variant="plain" :icon="ZoomIn" :label="tiltedText.nearer" @click="zoomBy(1.25)" />
      <UiButton icon-only variant="plain" :icon="Maximize" :label="tiltedText.reset" @click="camera = HOME" />
      <UiButton :icon="ImageDown" :label="lookText.savePicture" @click="savePicture" />
    </template>
  </UiDialog>
</template>

<style scoped>
canvas {
  flex: 1 1 0;
  width: 100%;
  min-height: 0;
  outline: none;
  background: var(--backdrop);
  cursor: grab;
  touch-action: none;
}
</style>
