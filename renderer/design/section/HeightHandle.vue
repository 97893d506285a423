<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { computed, onUnmounted, shallowRef } from 'vue';
import { clamp, round } from '@shared/geometry/vector';
import { sectionText } from '@shared/locale/design';
import { nameOf } from '@shared/scenario/accessors';
import { setHeights } from '@shared/scenario/edits';
import { LIMITS } from '@shared/formats/limits';
import type { Scenario, Terrain } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { useSettings } from '@renderer/platform/settings';
import { t } from '@renderer/ui/i18n';
import type { SectionFrame } from './frame';
import { useSection } from './store';

/** The top or the bottom of a piece in the section, to drag or to step with the arrow keys. */
const props = defineProps<{
  piece: Terrain;
  end: 'top' | 'bottom';
  from: number;
  to: number;
  frame: SectionFrame;
  selected: boolean;
}>();

const SNAP_CM = 0.5;
const FINE_CM = 0.1;
const LEAST_PIXELS = 14;

const document = useDocument();
const section = useSection();
const settings = useSettings();

const height = computed(() => props.piece[props.end] ?? 0);
/** A balcony's underside follows its top. */
const lowestTop = ({ kind, bottom = 0, top }: Terrain): number =>
  (kind === 'balcony' && bottom ? top - bottom : bottom) + FINE_CM;
const range = computed((): [number, number] =>
  props.end === 'top' ? [lowestTop(props.piece), LIMITS.length] : [0, props.piece.top - FINE_CM],
);
const width = computed(() => Math.max(LEAST_PIXELS, props.frame.x(props.to) - props.frame.x(props.from)));
const grab = shallowRef<{ y: number; height: number } | null>(null);

const withHeight = (scenario: Scenario, cm: number): Scenario =>
  setHeights(scenario, [props.piece.id], props.end, round(clamp(cm, ...range.value)));

function onPointerDown(event: PointerEvent): void {
  if (event.button !== 0) return;
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  grab.value = { y: event.clientY, height: height.value };
  section.draggingHeight = true;
  document.beginGesture();
}

function onPointerMove({ clientY, altKey }: PointerEvent): void {
  const base = document.gestureBase;
  if (!grab.value || !base || clientY === grab.value.y) return;
  const step = settings.snap && !altKey ? SNAP_CM : FINE_CM;
  const cm = grab.value.height + props.frame.heightAt(clientY) - props.frame.heightAt(grab.value.y);
  document.edit(() => withHeight(base, Math.round(cm / step) * step));
}

function release(keep: boolean): void {
  if (!grab.value) return;
  grab.value = null;
  section.draggingHeight = false;
  if (keep) document.commitGesture();
  else document.cancelGesture();
}

function stepBy(cm: number): void {
  document.edit((scenario) => withHeight(scenario, height.value + cm), { merge: `${props.end} ${props.piece.id}` });
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key !== 'Escape') return;
  event.preventDefault();
  release(false);
}

useEventListener(() => (grab.value ? window : null), 'keydown', onKeyDown, { capture: true });
onUnmounted(() => release(true));
</script>

<template>
  <g
    class="handle"
    :class="{ selected }"
    role="slider"
    aria-orientation="vertical"
    :tabindex="selected ? 0 : -1"
    :aria-label="t(sectionText[end], { name: nameOf(piece) })"
    :aria-valuenow="height"
    :aria-valuemin="range[0]"
    :aria-valuemax="range[1]"
    :transform="`translate(${frame.x((from + to) / 2)} ${frame.y(height)})`"
    @pointerdown="onPointerDown"
    @pointermove="onPointerMove"
    @pointerup="release(true)"
    @pointercancel="release(false)"
    @keydown.up.prevent="stepBy(SNAP_CM)"
    @keydown.down.prevent="stepBy(-SNAP_CM)"
  >
    <!-- Each reaches mostly outward, so that both can be caught on a thin balcony. -->
    <rect :x="-width / 2" :y="end === 'top' ? -7 : 0" :width height="8" fill="transparent" />
    <rect class="grip" x="-7" :y="end === 'top' ? -3 : -1" width="14" height="4" rx="2" />
  </g>
</template>

<style scoped>
.handle {
  outline: none;
  cursor: ns-resize;
  touch-action: none;
}
.grip {
  fill: var(--raised);
  stroke: var(--accent);
  stroke-width: 1.5;
  opacity: 0;
}
.handle:is(.selected, :hover) .grip {
  opacity: 1;
}
.handle:is(:hover, :focus-visible) .grip {
  fill: var(--accent);
}
.handle:focus-visible .grip {
  stroke-width: 4;
}
</style>
