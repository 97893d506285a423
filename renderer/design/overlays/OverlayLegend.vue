<script setup lang="ts">
import { LoaderCircle, X } from '@lucide/vue';
import { watchThrottled } from '@vueuse/core';
import { computed, onBeforeUnmount, shallowRef, watch, watchEffect } from 'vue';
import { CellDrawing } from '@shared/drawing/cells';
import { overlayKeys } from '@shared/drawing/overlayKeys';
import { polygon, rectangle, type Paint } from '@shared/drawing/shapes';
import { svgDocument } from '@shared/drawing/svg';
import { analysisText } from '@shared/locale/analysis';
import { overlayNameText, overlayText } from '@shared/locale/overlays';
import type { Wording } from '@shared/locale/phrase';
import type { Scenario } from '@shared/scenario/types';
import type { InputOf } from '@renderer/platform/analysis/protocol';
import { useAnalysis } from '@renderer/platform/analysis/useAnalysis';
import FaultNote from '@renderer/referee/FaultNote.vue';
import { weaponIn } from '@renderer/referee/weaponOptions';
import { useDocument } from '@renderer/document/document';
import { useSelection } from '@renderer/document/selection';
import { useSettings } from '@renderer/platform/settings';
import { useView } from '@renderer/document/view';
import { t } from '@renderer/ui/i18n';
import SvgPicture from '@renderer/ui/kit/SvgPicture.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useOverlay, type OverlayKind } from './overlayStore';
import { subjectOf, SUBJECTS, targetFor } from './subject';

/** Keeps one overlay worked out and on the map for as long as it is mounted, and explains it. */
const props = defineProps<{ kind: OverlayKind }>();
const [document, overlay, settings, view] = [useDocument(), useOverlay(), useSettings(), useView()];

const subject = computed(() => subjectOf(document.world, props.kind, overlay.unitId));
const name = computed(() => subject.value && document.world.nameOf(subject.value.id));

// It follows the selection, but a unit that does not suit it leaves it as it is.
const selection = useSelection();
watch(
  () => selection.units[0]?.id,
  (id = '') => {
    const figure = document.world.figures.get(id);
    if (figure && SUBJECTS[props.kind].suits(figure)) overlay.unitId = id;
  },
);

function question(isRough: boolean): { scenario: Scenario; input: InputOf<'overlay'> } | null {
  if (!subject.value) return null;
  const { height, baseRadius } = targetFor(document.world, overlay.level);
  const sight = {
    level: overlay.level,
    target: { height, baseRadius },
    weapon: weaponIn(subject.value.profile, overlay.weapon),
  };
  return {
    scenario: document.scenario,
    input: {
      kind: props.kind,
      unit: subject.value.id,
      die: overlay.die,
      upTo: view.floor ?? undefined,
      isRough,
      sight,
    },
  };
}

/** Repainting an overlay takes much of a frame, so it follows a drag only a few times a second. */
const REFRESH_MS = 250;

// Sight is the slow one: a coarse picture follows a drag, and stands in until the fine one is ready.
const hasRough = props.kind === 'sight';
const rough = useAnalysis('overlay', () => (hasRough ? question(true) : null));
const wanted = computed(() => (hasRough && document.scenario !== document.settled ? null : question(false)));
const asked = shallowRef(wanted.value);
watchThrottled(wanted, () => (asked.value = wanted.value), { throttle: REFRESH_MS });
const fine = useAnalysis('overlay', () => asked.value);
const { fault } = fine;
const busy = computed(
  () => document.scenario !== document.settled || asked.value !== wanted.value || fine.busy.value || rough.busy.value,
);
const result = computed(() =>
  fine.busy.value ? (rough.result.value ?? fine.result.value) : (fine.result.value ?? rough.result.value),
);

const keys = computed(() => overlayKeys(props.kind, settings.palette));
const swatches = computed(() => keys.value.map((key) => key && { label: key.label, svg: swatch(key.paint) }));
const isKnown = computed(() => !!result.value);
// The list keeps its identity while the same classes show, so that a drag does not lay out the legend again.
const shownKeys = computed<{ label: Wording; svg: string }[]>((before) => {
  const now = swatches.value.flatMap((key, value) => (key && result.value?.values.includes(value) ? [key] : []));
  return before?.length === now.length && before.every((key, index) => key === now[index]) ? before : now;
});

const drawing = new CellDrawing();
watchEffect(() => {
  const paints = keys.value.map((key) => key?.paint);
  overlay.shapes = result.value ? drawing.update(result.value, paints) : [];
});
onBeforeUnmount(() => (overlay.shapes = []));

function swatch(paint: Paint = {}): string {
  const square = rectangle([0, 0], [22, 16]);
  const shapes = [polygon(square, { fill: settings.palette.table }), polygon(square, paint)];
  return svgDocument(shapes, { pixel: 1, view: { at: [0, 0], width: 22, depth: 16 } });
}
</script>

<template>
  <section class="legend floating small" :aria-label="t(overlayText.title)" :aria-busy="busy">
    <div class="row head">
      <strong class="grow truncate">{{ t(overlayNameText[kind]) }}</strong>
      <LoaderCircle :size="14" class="muted" :class="{ idle: !busy }" aria-hidden="true" />
      <UiButton variant="ghost" size="small" icon-only :icon="X" :label="overlayText.hide" @click="overlay.show()" />
    </div>
    <p v-if="name !== undefined" class="muted truncate name">{{ name }}</p>
    <p v-if="name === undefined">{{ t(SUBJECTS[kind].lacking) }}</p>
    <FaultNote v-else-if="fault" :fault />
    <p v-else-if="!isKnown" class="muted">{{ t(analysisText.working) }}</p>
    <span v-for="{ label, svg } in shownKeys" :key="label.en" class="row" data-key>
      <SvgPicture class="swatch" :svg />{{ t(label) }}
    </span>
    <p v-if="kind === 'reach' && isKnown" class="muted rough">
      {{ subject?.traits.moves === 'steps' ? t(overlayText.die, { die: overlay.die }) : '' }}
      {{ t(overlayText.approximate) }}
    </p>
  </section>
</template>

<style scoped>
.legend {
  position: absolute;
  top: 28px;
  right: 6px;
  max-width: 260px;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 3px;
  padding: 2px 8px 8px;
}
/* A tool's options take the top of the map. */
:has(> * .options > *) > .legend {
  top: 68px;
}
.swatch {
  width: 22px;
  height: 16px;
  border: 1px solid var(--line-strong);
  border-radius: 3px;
}
.head {
  margin-right: -6px;
}
.name {
  margin-top: -7px;
}
.idle {
  visibility: hidden;
}
.rough {
  max-width: 190px;
}
</style>
