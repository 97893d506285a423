<script setup lang="ts">
import {
  computed,
  defineAsyncComponent,
  nextTick,
  onBeforeUnmount,
  onMounted,
  shallowRef,
  toRef,
  toValue,
  useTemplateRef,
  watch,
  watchEffect,
} from 'vue';
import type { Look } from '@shared/drawing/look';
import { dot, type Shape } from '@shared/drawing/shapes';
import type { Point } from '@shared/geometry/vector';
import { commonText } from '@shared/locale/controls';
import { mapText } from '@shared/locale/map';
import { pointsOf } from '@shared/scenario/edits/motion';
import { allItems } from '@shared/scenario/lists';
import type { Scenario } from '@shared/scenario/types';
import { useSettings } from '@renderer/platform/settings';
import type { Pointer, Tool } from './tool';
import { runAction } from '@renderer/ui/actions/table';
import ActionButton from '@renderer/ui/kit/ActionButton.vue';
import { t, type Text } from '@renderer/ui/i18n';
import { toast } from '@renderer/ui/toasts';
import { middleOf, toScreen, zoomed, type Camera } from './camera';
import type { MenuSections } from './MapMenu.vue';
import MapRuler from './MapRuler.vue';
import { RULER_SIZE } from './rulerTicks';
import { shownMap, type MapControls } from './shownMap';
import type { Surface } from './surface/surface';
import { useCamera } from './useCamera';
import { useMapInput } from './useMapInput';

/** What changes with every move of a drag is best given as a function, which spares rendering the page again. */
type Live<Value> = Value | (() => Value);

/** A scenario on a map with rulers. The slot lies over the map, for things that place themselves. */
const props = defineProps<{
  scenario: Live<Scenario>;
  /** With no tool, a drag pans. */
  tool?: Tool;
  /** Lists of shapes over everything. A list that keeps its identity costs nothing. */
  layers?: Live<readonly (readonly Shape[])[]>;
  /** The same, over the terrain and under the figures. */
  floors?: Live<readonly (readonly Shape[])[]>;
  /** Changes the look that the settings give. */
  look?: Partial<Look>;
  /** Pixels to keep free above the fitted table, for a bar. */
  headroom?: number;
  /** What the right-click menu offers at a place. By default, only the view's own actions. */
  menu?: (pointer: Pointer) => MenuSections;
  /** A reactive place for the camera, so that it outlives the map. */
  kept?: { camera: Camera | undefined };
}>();
const emit = defineEmits<{
  hint: [hint: Text | null];
  draft: [draft: Scenario | undefined];
  cursor: [at: Point | null];
  /** Escape, when the tool had nothing to cancel. */
  escape: [];
}>();

const settings = useSettings();
const stage = useTemplateRef('stage');
const surface = shallowRef<Surface>();
const tool = computed(() => props.tool);
const cameraState = useCamera(
  stage,
  computed(() => toValue(props.scenario).table),
  props.kept ? toRef(props.kept, 'camera') : shallowRef<Camera>(),
  props.headroom ?? 0,
);
const { camera, viewport } = cameraState;
const input = useMapInput(stage, cameraState, tool, { escape: () => emit('escape'), menu: openMenu });

const MapMenu = defineAsyncComponent(() => import('./MapMenu.vue'));
const openedMenu = shallowRef<{ at: Point; sections: MenuSections }>();

function openMenu(pointer: Pointer): void {
  openedMenu.value = { at: pointer.at, sections: props.menu?.(pointer) ?? [['view.fit', 'view.grid']] };
}

async function closeMenu(): Promise<void> {
  openedMenu.value = undefined;
  // An open menu holds on to the focus.
  await nextTick();
  controls.focus();
}

async function runFromMenu(id: string): Promise<void> {
  const { at } = openedMenu.value!;
  await closeMenu();
  await runAction(id, at);
}

const look = computed<Look>(() => {
  const { palette, language, grid } = settings;
  return { palette, language, grid, ...props.look };
});
const pixel = computed(() => 1 / camera.value.scale);
const toolView = computed(() => {
  void input.events.value;
  return tool.value?.view({ palette: look.value.palette, pixel: pixel.value }) ?? {};
});
const keyboardCursor = computed(() => {
  if (!input.byKeyboard.value || !input.at.value) return [];
  const { accent, halo } = look.value.palette;
  const at = input.at.value;
  return [
    dot(at, 9, { stroke: halo, width: 4 }),
    dot(at, 9, { stroke: accent, width: 2 }),
    dot(at, 1.5, { fill: accent }),
  ];
});
const cursor = computed(() => (input.panning.value ? 'grabbing' : (toolView.value.cursor ?? 'default')));

watchEffect(() =>
  surface.value?.show({
    scenario: toolView.value.draft ?? toValue(props.scenario),
    look: look.value,
    camera: camera.value,
    viewport: viewport.value,
    floors: toValue(props.floors) ?? [],
    layers: [...(toValue(props.layers) ?? []), toolView.value.shapes ?? [], keyboardCursor.value],
  }),
);
watch(
  () => toolView.value.hint ?? null,
  (hint) => emit('hint', hint),
  { immediate: true },
);
watch(
  () => toolView.value.draft,
  (draft) => emit('draft', draft),
);
watch(input.at, (at) => emit('cursor', at));

function pointsOfTargets(targets: readonly (string | Point)[]): Point[] {
  const [scenario, ids] = [toValue(props.scenario), new Set(targets)];
  const named = allItems(scenario).filter(({ id }) => ids.has(id));
  return [...named.flatMap(pointsOf), ...targets.filter((target) => typeof target !== 'string')];
}

const controls: MapControls = {
  fit: cameraState.fit,
  zoomBy: (factor) => cameraState.move((from) => zoomed(from, factor, middleOf(viewport.value))),
  goTo: (targets) => cameraState.show(pointsOfTargets(targets)),
  focus: () => stage.value?.focus({ preventScroll: true }),
};
defineExpose(controls);

onMounted(async () => {
  shownMap.value = controls;
  const { Surface } = await import('./surface/surface');
  if (!stage.value) return;
  surface.value = new Surface(stage.value, () => toast(mapText.badPicture, { tone: 'warn' }));
  await surface.value.start();
});
onBeforeUnmount(() => {
  if (shownMap.value === controls) shownMap.value = undefined;
  tool.value?.cancel?.();
  surface.value?.destroy();
  surface.value = undefined;
});
</script>

<template>
  <div class="map" :style="{ '--ruler': `${RULER_SIZE}px` }">
    <span class="corner muted" aria-hidden="true">{{ t(commonText.cm) }}</span>
    <MapRuler
      class="ruler level"
      :origin="camera.x"
      :length="viewport.width"
      :scale="camera.scale"
      :ratio="viewport.ratio"
      :palette="look.palette"
    />
    <MapRuler
      class="ruler upright"
      upright
      :origin="camera.y"
      :length="viewport.height"
      :scale="camera.scale"
      :ratio="viewport.ratio"
      :palette="look.palette"
    />
    <div
      ref="stage"
      class="stage"
      role="application"
      tabindex="0"
      :aria-label="t(mapText.map)"
      :aria-description="t(mapText.keys)"
      :data-camera="`${camera.x} ${camera.y} ${camera.scale}`"
      :style="{ cursor, background: look.palette.surround }"
    />
    <div class="over">
      <div class="zoom floating">
        <ActionButton v-for="name in ['zoomOut', 'zoomIn', 'fit']" :key="name" :action="`view.${name}`" icon-only />
      </div>
      <slot />
      <MapMenu
        v-if="openedMenu"
        :at="toScreen(camera, openedMenu.at)"
        :sections="openedMenu.sections"
        @run="runFromMenu"
        @close="closeMenu"
      />
    </div>
  </div>
</template>

<style scoped>
.map {
  position: relative;
  min-width: 0;
  min-height: 0;
  height: 100%;
  overflow: hidden;
  background: var(--surface);
  user-select: none;
}
.map > * {
  position: absolute;
}
.corner {
  width: var(--ruler);
  font-size: 9px;
  line-height: var(--ruler);
  text-align: center;
}
.level {
  left: var(--ruler);
  width: calc(100% - var(--ruler));
  height: var(--ruler);
}
.upright {
  top: var(--ruler);
  width: var(--ruler);
  height: calc(100% - var(--ruler));
}
.stage,
.over {
  inset: var(--ruler) 0 0 var(--ruler);
  contain: strict;
}
.stage {
  outline: none;
  touch-action: none;
}
.stage :deep(canvas) {
  display: block;
  width: 100%;
  height: 100%;
}
.over {
  pointer-events: none;
}
.stage:focus-visible + .over {
  box-shadow: inset 0 0 0 1px var(--accent);
}
.over > :deep(*) {
  pointer-events: auto;
}
.zoom {
  position: absolute;
  right: 10px;
  bottom: 10px;
  display: flex;
  padding: 2px;
}
</style>
