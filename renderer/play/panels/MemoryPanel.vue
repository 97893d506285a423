<script setup lang="ts">
import { playText } from '@shared/locale/play';
import { optionsFrom } from '@renderer/ui/kit/option';
import UiTabs from '@renderer/ui/kit/UiTabs.vue';
import TurnNotices from '../mission/TurnNotices.vue';
import { useFocus } from '../interaction/focus';
import EventLog from './EventLog.vue';
import ForcesList from './ForcesList.vue';
import ObjectivesList from './ObjectivesList.vue';

const TABS = { forces: ForcesList, objectives: ObjectivesList, log: EventLog };

const focus = useFocus();
</script>

<template>
  <div class="memory">
    <TurnNotices />
    <UiTabs
      v-model="focus.tab"
      class="tabs"
      :options="optionsFrom(playText, ['forces', 'objectives', 'log'])"
      :label="playText.memory"
    >
      <component :is="TABS[focus.tab]" />
    </UiTabs>
  </div>
</template>

<style scoped>
.memory {
  display: flex;
  flex-direction: column;
}
.tabs {
  flex: 1;
  min-height: 0;
}
</style>
