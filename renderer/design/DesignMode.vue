<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
import { useSettings } from '@renderer/platform/settings';
import { useView } from '@renderer/document/view';
import DesignMap from './DesignMap.vue';
import { useOverlay } from './overlays/overlayStore';
import { usePanelsReady } from './panels';
import RightColumn from './RightColumn.vue';
import StatusBar from './StatusBar.vue';
import ToolRail from './ToolRail.vue';

const OverlayLegend = defineAsyncComponent(() => import('./overlays/OverlayLegend.vue'));
const SideSection = defineAsyncComponent(() => import('./section/SideSection.vue'));

const hasPanels = usePanelsReady();
const [overlay, settings, view] = [useOverlay(), useSettings(), useView()];
</script>

<template>
  <div class="design">
    <ToolRail />
    <div class="middle">
      <div class="table">
        <DesignMap /><OverlayLegend v-if="overlay.kind" :key="overlay.kind" :kind="overlay.kind" />
      </div>
      <div v-if="settings.section || view.sideTrack" class="section"><SideSection v-if="hasPanels" /></div>
    </div>
    <RightColumn :filled="hasPanels" />
    <StatusBar class="status" />
  </div>
</template>

<style scoped>
.design {
  display: grid;
  grid-template: minmax(0, 1fr) auto / auto minmax(0, 1fr) 368px;
}
.section {
  display: grid;
  height: clamp(128px, 19vh, 220px);
  border-top: 1px solid var(--line);
}
.middle,
.table {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}
.table {
  position: relative;
  overflow: hidden;
  background: var(--backdrop);
}
.status {
  grid-column: 1 / -1;
}
</style>
