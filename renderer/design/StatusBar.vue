<script setup lang="ts">
import { frameText } from '@shared/locale/frame';
import { say } from '@shared/locale/phrase';
import { amountText } from '@shared/locale/terms';
import { GRID_STEPS, useSettings } from '@renderer/platform/settings';
import ActionButton from '@renderer/ui/kit/ActionButton.vue';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import FloorFilter from './FloorFilter.vue';
import HintLine from './HintLine.vue';

const settings = useSettings();
const steps = GRID_STEPS.map((n) => ({ value: n, label: say(amountText.cm, { n }) }));
</script>

<template>
  <div class="status-bar row">
    <HintLine />
    <ActionButton v-for="id in ['view.grid', 'view.snap']" :key="id" :action="id" icon-only />
    <SelectField
      v-model="settings.gridStep"
      class="step"
      hide-label
      :label="frameText.gridStep"
      :options="steps"
      :disabled="!settings.snap"
    />
    <FloorFilter />
    <ActionButton action="view.section" icon-only />
    <ActionButton action="view.tilted" variant="ghost" />
  </div>
</template>

<style scoped>
.status-bar {
  --control: 24px;
  gap: 4px;
  height: 31px;
  contain: strict;
  padding: 0 6px 0 12px;
  border-top: 1px solid var(--line);
  font-size: 12px;
  white-space: nowrap;
}
.step {
  flex: 0 0 72px;
}
</style>
