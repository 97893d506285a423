<script setup lang="ts">
import DesignMap from './DesignMap.vue';
import { useSettings } from '@renderer/platform/settings';
import { useView } from '@renderer/document/view';
import OverlayCorner from './overlays/OverlayCorner.vue';
import RightColumn from './RightColumn.vue';
import SideSection from './section/SideSection.vue';
import StatusBar from './StatusBar.vue';
import ToolRail from './ToolRail.vue';

const settings = useSettings();
const view = useView();
</script>

<template>
  <div class="design">
    <ToolRail />
    <div class="middle">
      <div class="table"><DesignMap /><OverlayCorner /></div>
      <SideSection v-if="settings.section || view.sideTrack" />
    </div>
    <RightColumn />
    <StatusBar class="status" />
  </div>
</template>

<style scoped>
.design {
  display: grid;
  grid-template: minmax(0, 1fr) auto / auto minmax(0, 1fr) 352px;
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
