<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed } from 'vue';
import { tryMoveText, tryShotText, tryText } from '@shared/locale/try';
import { useTools } from '../tools/toolStore';
import PanelSection from '@renderer/ui/kit/PanelSection.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import OverlayPicker from '../overlays/OverlayPicker.vue';
import measureTool from './measure.tool';
import moveTool from './move.tool';
import MovePanel from './MovePanel.vue';
import shotTool from './shot.tool';
import ShotPanel from './ShotPanel.vue';

const PANELS = [
  { tool: moveTool, title: tryMoveText.title, panel: MovePanel },
  { tool: shotTool, title: tryShotText.title, panel: ShotPanel },
];

const tools = useTools();
const inHand = computed(() => PANELS.find(({ tool }) => tool.id === tools.active));
</script>

<template>
  <div>
    <PanelSection v-if="inHand" :title="inHand.title">
      <template #actions>
        <UiButton variant="ghost" size="small" icon-only :icon="X" :label="tryText.leave" @click="tools.pick()" />
      </template>
      <component :is="inHand.panel" />
    </PanelSection>
    <template v-else>
      <PanelSection>
        <div class="row wrap">
          <UiButton
            v-for="{ id, name, icon } in [moveTool, shotTool, measureTool]"
            :key="id"
            class="tool"
            :icon="icon"
            :label="name"
            :pressed="tools.active === id"
            @click="tools.pick(id)"
          />
        </div>
      </PanelSection>
      <OverlayPicker />
    </template>
  </div>
</template>

<style scoped>
.tool {
  flex: auto;
}
</style>
