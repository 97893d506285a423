<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { PAPER } from '@shared/drawing/palette';
import { drawScenario } from '@shared/drawing/scene';
import { svgDocument } from '@shared/drawing/svg';
import { clamp, type Point } from '@shared/geometry/vector';
import { printText } from '@shared/locale/print';
import { withoutSecrets } from '@shared/scenario/objectives';
import type { Scenario } from '@shared/scenario/types';
import type { Area } from '@shared/sheets/page/request';
import { t } from '@renderer/ui/i18n';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import SvgPicture from '@renderer/ui/kit/SvgPicture.vue';

const props = defineProps<{ scenario: Scenario }>();
const area = defineModel<Area>({ required: true });

const [MOST_WIDTH, MOST_HEIGHT] = [272, 160];
const FIELDS = [
  [
    { field: 'x', label: printText.fromLeft, min: 0 },
    { field: 'y', label: printText.fromTop, min: 0 },
  ],
  [
    { field: 'width', label: printText.width, min: 1 },
    { field: 'depth', label: printText.depth, min: 1 },
  ],
] as const;

const table = computed(() => props.scenario.table);
const pixel = computed(() => Math.max(table.value.width / MOST_WIDTH, table.value.depth / MOST_HEIGHT));
const picture = computed(() => {
  const shapes = drawScenario(withoutSecrets(props.scenario), {
    palette: PAPER,
    language: 'en',
    text: false,
    picture: false,
  });
  return svgDocument(shapes, { view: { at: [0, 0], ...table.value }, pixel: pixel.value * 0.6 });
});

const drag = shallowRef<{ from: Point; to: Point } | null>(null);
const dragged = computed((): Area | null => {
  if (!drag.value) return null;
  const { from, to } = drag.value;
  const [width, depth] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  return width && depth ? { x: Math.min(from[0], to[0]), y: Math.min(from[1], to[1]), width, depth } : null;
});
const shown = computed(() => dragged.value ?? area.value);
const pixels = (cm: number): string => `${cm / pixel.value}px`;

function placeOf({ clientX, clientY, currentTarget }: PointerEvent): Point {
  const { left, top } = (currentTarget as HTMLElement).getBoundingClientRect();
  const cm = (offset: number, most: number): number => clamp(Math.round(offset * pixel.value), 0, most);
  return [cm(clientX - left, table.value.width), cm(clientY - top, table.value.depth)];
}

function start(event: PointerEvent): void {
  (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
  drag.value = { from: placeOf(event), to: placeOf(event) };
}

function finish(): void {
  area.value = shown.value;
  drag.value = null;
}
</script>

<template>
  <div
    class="table"
    data-testid="tile-area"
    :style="{ width: pixels(table.width), height: pixels(table.depth) }"
    @pointerdown.left="start"
    @pointermove="drag &&= { from: drag.from, to: placeOf($event) }"
    @pointerup="finish"
    @pointercancel="drag = null"
  >
    <SvgPicture :svg="picture" />
    <div
      class="chosen"
      :style="{ left: pixels(shown.x), top: pixels(shown.y), width: pixels(shown.width), height: pixels(shown.depth) }"
    />
  </div>
  <p class="small muted">{{ t(printText.dragArea) }}</p>
  <div v-for="(pair, row) in FIELDS" :key="row" class="columns">
    <NumberField
      v-for="{ field, label, min } in pair"
      :key="field"
      :model-value="shown[field]"
      :label
      :min
      unit="cm"
      @update:model-value="area = { ...area, [field]: $event }"
    />
  </div>
</template>

<style scoped>
.table {
  position: relative;
  align-self: center;
  overflow: hidden;
  outline: 1px solid var(--line-strong);
  cursor: crosshair;
  touch-action: none;
}
.table > img {
  display: block;
  width: 100%;
  height: 100%;
}
.chosen {
  position: absolute;
  border: 2px solid var(--accent);
  box-shadow: 0 0 0 400px rgb(0 0 0 / 30%);
}
</style>
