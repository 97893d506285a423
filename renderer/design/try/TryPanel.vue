<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed } from 'vue';
import { tryMoveText, tryShotText, tryText } from '@shared/locale/try';
import { useTools } from '../tools/toolStore';
import ActionButton from '@renderer/ui/kit/ActionButton.vue';
import PanelSection from '@renderer/ui/kit/PanelSection.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import OverlayPicker from '../overlays/OverlayPicker.vue';
import MovePanel from './MovePanel.vue';
import ShotPanel from './ShotPanel.vue';

const PANELS = [
  { tool: 'try-move', title: tryMoveText.title, panel: MovePanel },
  { tool: 'try-shot', title: tryShotText.title, panel: ShotPanel },
];

const tools = useTools();
const inHand = computed(() => PANELS.find(({ tool }) => tool === tools.active));
</script>

<template>
  <div>
    <PanelSection v-if="inHand" :title="inHand.title">
      <template #actions>
        <UiButton size="small" icon-only :icon="X" :label="tryText.leave" @click="tools.pick()" />
      </template>
      <component :is="inHand.panel" />
    </PanelSection>
    <template v-else>
      <PanelSection>
        <div class="row wrap">
          <ActionButton
            v-for="id in ['try-move', 'try-shot', 'measure']"
            :key="id"
            class="tool"
            :action="`tool.${id}`"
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
