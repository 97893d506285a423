<script setup lang="ts">
import { computed, defineAsyncComponent, onBeforeUnmount, shallowRef, useTemplateRef, watch } from 'vue';
import type { Shape } from '@shared/drawing/shapes';
import type { Scenario } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { useSelection } from '@renderer/document/selection';
import { useSettings } from '@renderer/platform/settings';
import { useView } from '@renderer/document/view';
import { designContext } from './tools/designContext';
import { findTool, type ToolDefinition } from './toolList';
import type { Pointer, Tool } from '@renderer/map/tool';
import { useTools } from './tools/toolStore';
import { t } from '@renderer/ui/i18n';
import { FLOOR_LAYERS, TOP_LAYERS } from './layers';
import { useOverlay } from './overlays/overlayStore';
import { menuAt } from './mapMenu';
import type { MenuSections } from '@renderer/map/MapMenu.vue';
import MapView from '@renderer/map/MapView.vue';

const DesignCheck = defineAsyncComponent(() => import('./takeoff/DesignCheck.vue'));

const [document, selection, settings, view] = [useDocument(), useSelection(), useSettings(), useView()];
const tools = useTools();
const context = designContext();
const map = useTemplateRef('map');

const inHand = shallowRef<{ definition: ToolDefinition; tool: Tool }>();
watch(
  () => [tools.active, document.loads] as const,
  async ([id, loads], before) => {
    if (loads === before?.[1]) inHand.value?.tool.putAway?.();
    const definition = findTool(id);
    // Until the new tool has loaded, no click may go to the old one.
    inHand.value = undefined;
    const tool = await definition?.create(context);
    if (definition && tool && tools.active === id) inHand.value = { definition, tool };
  },
  { immediate: true },
);
const options = computed(() => {
  const load = inHand.value?.definition.options;
  return load && defineAsyncComponent(load);
});

const floorShapes = FLOOR_LAYERS.map((layer) => computed(() => layer(settings.palette)));
const topShapes = TOP_LAYERS.map((layer) => computed(() => layer(settings.palette)));
const floors = (): (readonly Shape[])[] => floorShapes.map(({ value }) => value);
const checkShapes = shallowRef<readonly Shape[]>([]);
/** The scenario while a dragon's turn is played. */
const turned = shallowRef<Scenario>();
const scenario = (): Scenario => turned.value ?? document.scenario;
const layers = (): (readonly Shape[])[] => [
  ...(turned.value ? [] : topShapes.map(({ value }) => value)),
  checkShapes.value,
];
const overlay = useOverlay();
const veiled = computed(() => !!overlay.kind && !!document.settled.table.ground);
const look = computed(() => ({
  floor: view.floor,
  veiled: veiled.value,
  omitHidden: true,
  reserves: true,
  secrets: true,
}));

/** Once needed, the check stays loaded. */
const isCheckNeeded = computed<boolean>((before) => before || selection.ids.length > 0 || !!tools.draft);

const menu = (pointer: Pointer): MenuSections => menuAt(context, pointer);

function escape(): void {
  if (tools.active === 'select') selection.clear();
  else tools.pick();
}

watch(
  () => tools.picks,
  () => map.value?.focus(),
);
watch(
  () => view.revealed,
  (revealed) => revealed && map.value?.goTo(revealed.ids),
);
onBeforeUnmount(() => (view.hint = view.cursor = null));
</script>

<template>
  <MapView
    ref="map"
    :scenario
    :tool="inHand?.tool"
    :floors
    :layers
    :look
    :headroom="30"
    :kept="tools"
    :menu
    :data-tool="inHand?.definition.id"
    @hint="view.hint = $event"
    @cursor="view.cursor = $event"
    @draft="tools.draft = $event"
    @escape="escape"
  >
    <div v-if="options && inHand" class="options floating" role="group" :aria-label="t(inHand.definition.name)">
      <component :is="options" :tool="inHand.tool" />
    </div>
    <DesignCheck v-if="isCheckNeeded" @shapes="checkShapes = $event" @turned="turned = $event" />
  </MapView>
</template>

<style scoped>
.options {
  position: absolute;
  top: 4px;
  left: 6px;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 14px;
  max-width: calc(100% - 12px);
  padding: 3px 10px;
}
.options:empty {
  display: none;
}
/* Labels go beside their fields here, so that the bar hides little of the table. */
.options :deep(:is(.field, .segmented)) {
  display: flex;
  flex-direction: row;
  align-items: center;
  gap: 6px;
  white-space: nowrap;
}
.options :deep(input.input) {
  width: 72px;
}
.options :deep(select) {
  max-width: 190px;
}
.options :deep(.switch) {
  width: auto;
}
</style>
