<script setup lang="ts">
import { computed, shallowRef, useTemplateRef } from 'vue';
import { add, scale, type Point } from '@shared/geometry/vector';
import { profileEditorText as text } from '@shared/locale/army';
import { buildOf } from '@shared/table/figure';
import { shapeProblems } from '@shared/scenario/check';
import type { Profile } from '@shared/scenario/types';
import { t } from '@renderer/ui/i18n';
import { addCorner, middleAfter, moveCorner, removeCorner, twinOf } from './outlineEdits';

/** The figure from above on a centimetre grid. The corners of the `active` part can be moved. */
const props = defineProps<{ profile: Profile; active: number | null }>();
const emit = defineEmits<{ outline: [outline: Point[]] }>();

const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const svg = useTemplateRef('svg');
// The scale holds still during a drag, or the corner would run away from the pointer.
const drag = shallowRef<{ index: number; twin: number; extent: number } | null>(null);
const build = computed(() => buildOf(props.profile));
const extent = computed(() => drag.value?.extent ?? Math.ceil(build.value.reach * 1.1 + 0.5));
const outline = computed(() => (props.active === null ? [] : (props.profile.parts?.[props.active]?.outline ?? [])));
const lowestFirst = computed(() => build.value.discs.toSorted((a, b) => a.bottom - b.bottom || a.top - b.top));
const grid = computed(() => {
  const e = extent.value;
  return Array.from({ length: 2 * e + 1 }, (_, n) => `M${n - e} ${-e}V${e}M${-e} ${n - e}H${e}`).join('');
});

/** An outline that would cross itself is not taken: the corner waits at its last good place. */
function offer(next: Point[]): void {
  if (shapeProblems({ outline: next }, []).next().done) emit('outline', next);
}

const twinFor = (index: number, event: { altKey: boolean }): number =>
  event.altKey ? -1 : twinOf(outline.value, index);

function grab(index: number, event: PointerEvent): void {
  drag.value = { index, twin: twinFor(index, event), extent: extent.value };
  svg.value!.setPointerCapture(event.pointerId);
}

function follow({ clientX, clientY }: PointerEvent): void {
  if (!drag.value) return;
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.value!.getScreenCTM()!.inverse());
  offer(moveCorner(outline.value, drag.value.index, [x, y], drag.value.twin));
}

function onKey(index: number, event: KeyboardEvent): void {
  const arrow = ARROWS[event.key];
  const twin = twinFor(index, event);
  if (arrow)
    offer(moveCorner(outline.value, index, add(outline.value[index]!, scale(arrow, event.shiftKey ? 1 : 0.1)), twin));
  else if (event.key === 'Delete' || event.key === 'Backspace') offer(removeCorner(outline.value, index, twin));
  else if (event.key === 'Enter' || event.key === ' ') offer(addCorner(outline.value, index));
  else return;
  event.preventDefault();
}
</script>

<template>
  <svg
    ref="svg"
    class="figure-view"
    role="group"
    :aria-label="t(text.topView)"
    :viewBox="`${-extent} ${-extent} ${2 * extent} ${2 * extent}`"
    @pointermove="follow"
    @lostpointercapture="drag = null"
  >
    <path class="grid" :d="grid" />
    <template v-for="({ part, reach }, rank) in lowestFirst" :key="rank">
      <circle v-if="!part" class="body" :r="reach" />
      <template v-else>
        <circle class="sweep" :r="reach" />
        <polygon class="part" :class="{ active: part.outline === outline }" :points="part.outline.join(' ')" />
      </template>
    </template>
    <circle class="axis" :r="extent / 70" />
    <circle
      v-for="(_, index) in outline"
      :key="`middle ${index}`"
      class="middle"
      :cx="middleAfter(outline, index)[0]"
      :cy="middleAfter(outline, index)[1]"
      :r="extent / 65"
      @click="offer(addCorner(outline, index))"
    />
    <circle
      v-for="([x, y], index) in outline"
      :key="index"
      class="corner"
      role="button"
      tabindex="0"
      :aria-label="t(text.corner, { n: index + 1, x, y })"
      :cx="x"
      :cy="y"
      :r="extent / 36"
      @pointerdown="grab(index, $event)"
      @keydown="onKey(index, $event)"
    />
  </svg>
</template>

<style scoped src="./figureView.css"></style>
