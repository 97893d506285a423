<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, useId, useTemplateRef } from 'vue';
import { heightColour, sideColour } from '@shared/drawing/palette';
import { sectionText } from '@shared/locale/design';
import type { Terrain } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { useSelection } from '@renderer/document/selection';
import { useSettings } from '@renderer/platform/settings';
import { num, t } from '@renderer/ui/i18n';
import type { Cut, Slab } from './cut';
import { frameFor } from './frame';
import HeightHandle from './HeightHandle.vue';
import SectionFigure from './SectionFigure.vue';
import { useSection } from './store';

/** A cut, drawn over its rulers. The slot draws more in the same frame, up to `reach` cm high. */
const props = defineProps<{ cut: Cut; reach: number }>();

const LABEL_PIXELS = 22;

const [document, selection, settings] = [useDocument(), useSelection(), useSettings()];
const section = useSection();
const clip = useId();
const { width, height } = useElementSize(useTemplateRef('box'));

// The scale holds still during a drag, or a top would run away from the pointer.
const tallest = computed<number>((before) => {
  if (section.draggingHeight && before) return before;
  const { solids, figures, ladders } = props.cut;
  return [...solids, ...ladders, ...figures.map(({ body }) => body)].reduce(
    (most, { top }) => Math.max(most, top),
    props.reach,
  );
});
const frame = computed(() => frameFor(props.cut.length, tallest.value, width.value, height.value));

const fillOf = ({ kind, top }: Terrain): string =>
  heightColour(settings.palette[kind === 'balcony' ? 'timber' : 'stone'], top);

/** Keyed by piece, so that a handle outlives the edits of its own drag. The selected come last, on top. */
const slabs = computed(() => {
  const seen = new Map<string, number>();
  const spans = props.cut.ladders.map((ladder) => ({ ...ladder, from: ladder.to }));
  return [...props.cut.solids, ...spans]
    .map((slab) => {
      const { id } = slab.piece;
      seen.set(id, (seen.get(id) ?? 0) + 1);
      return {
        ...slab,
        key: `${seen.get(id)} ${id}`,
        selected: selection.has(id),
        alone: selection.has(id) && selection.ids.length === 1,
      };
    })
    .sort((a, b) => Number(a.selected) - Number(b.selected));
});
const solids = computed(() => slabs.value.filter(({ piece }) => piece.kind !== 'ladder'));
const editable = computed(() => slabs.value.filter(({ piece }) => !piece.locked));

/** Heights over the tops, for as many as have room: a piece selected alone first, then the tallest. */
const labels = computed(() => {
  const placed: { key: string; x: number; y: number; text: string }[] = [];
  const things = [...props.cut.solids, ...props.cut.figures.map(({ body }) => body)];
  for (const { key, from, to, top, alone } of slabs.value.toSorted(
    (a, b) => Number(b.alone) - Number(a.alone) || b.top - a.top,
  )) {
    const [x, y] = [frame.value.x((from + to) / 2), Math.max(9, frame.value.y(top) - 5)];
    const isCovered = (other: Slab): boolean =>
      other.top > top &&
      other.bottom < frame.value.heightAt(y - 9) &&
      frame.value.x(other.from) < x + 8 &&
      frame.value.x(other.to) > x - 8;
    if (!alone && things.some(isCovered)) continue;
    if (placed.every((other) => Math.abs(other.x - x) > LABEL_PIXELS || Math.abs(other.y - y) > 12))
      placed.push({ key, x, y, text: num(top, 'cm') });
  }
  return placed;
});
</script>

<template>
  <div ref="box" class="picture">
    <svg v-if="width" :width :height role="group" :aria-label="t(sectionText.title)">
      <clipPath :id="clip">
        <rect :x="frame.x(0) - 1" :width="frame.x(cut.length) - frame.x(0) + 2" :height />
      </clipPath>
      <g aria-hidden="true">
        <g v-for="tick in frame.heightTicks" :key="tick" :transform="`translate(0 ${Math.round(frame.y(tick)) + 0.5})`">
          <line :class="tick ? 'level' : 'ground'" :x1="frame.x(0)" :x2="frame.x(cut.length)" />
          <text :x="frame.x(0) - 7" y="3" text-anchor="end">{{ tick }}</text>
        </g>
        <text v-for="tick in frame.lengthTicks" :key="tick" :x="frame.x(tick)" :y="height - 4">{{ tick }}</text>
        <g :clip-path="`url(#${clip})`" :stroke="settings.palette.outline">
          <rect
            v-for="slab in solids"
            :key="slab.key"
            v-bind="frame.rect(slab)"
            class="thing"
            :class="{ selected: slab.selected }"
            :fill="fillOf(slab.piece)"
            @click="selection.set([slab.piece.id])"
          />
          <line
            v-for="{ piece, from, to, bottom, top } in cut.ladders"
            :key="piece.id"
            class="thing ladder"
            :stroke="settings.palette.timber[1]"
            :x1="frame.x(from)"
            :y1="frame.y(bottom)"
            :x2="frame.x(to)"
            :y2="frame.y(top)"
            @click="selection.set([piece.id])"
          />
          <SectionFigure
            v-for="shown in cut.figures"
            :key="shown.figure.id"
            class="thing"
            :shown
            :frame
            :colour="sideColour(document.settled, shown.figure.unit.side, settings.palette)"
            :selected="selection.has(shown.figure.id)"
            @click="selection.set([shown.figure.id])"
          />
        </g>
        <text v-for="label in labels" :key="label.key" class="height" :x="label.x" :y="label.y">{{ label.text }}</text>
      </g>
      <slot :frame />
      <template v-for="{ key, piece, from, to, alone: selected } in editable" :key>
        <HeightHandle
          v-if="piece.kind !== 'ladder' && (selected || piece.bottom)"
          end="bottom"
          v-bind="{ piece, from, to, selected, frame }"
        />
        <HeightHandle end="top" v-bind="{ piece, from, to, selected, frame }" />
      </template>
    </svg>
  </div>
</template>

<style scoped>
.picture {
  position: relative;
  overflow: hidden;
}
svg {
  position: absolute;
  font-size: 10px;
  text-anchor: middle;
}
text {
  fill: var(--muted);
  pointer-events: none;
}
.level {
  stroke: var(--line);
}
.ground {
  stroke: var(--muted);
}
.thing {
  cursor: pointer;
}
rect.selected {
  stroke: var(--accent);
  stroke-width: 2;
}
.ladder {
  stroke-width: 4;
  stroke-dasharray: 3 2;
}
.height {
  fill: var(--text);
  stroke: var(--surface);
  stroke-width: 3;
  paint-order: stroke;
  font-weight: 600;
}
</style>
