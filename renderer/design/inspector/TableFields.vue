<script setup lang="ts">
import { MousePointer2 } from '@lucide/vue';
import { commonText } from '@shared/locale/controls';
import { inspectorText } from '@shared/locale/inspector';
import { updateScenario } from '@shared/scenario/edits';
import { LIMITS } from '@shared/formats/limits';
import { useDocument } from '@renderer/document/document';
import ActionButton from '@renderer/ui/kit/ActionButton.vue';
import EmptyNote from '@renderer/ui/kit/EmptyNote.vue';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import PanelSection from '@renderer/ui/kit/PanelSection.vue';
import TextField from '@renderer/ui/kit/TextField.vue';
import GroundFields from './GroundFields.vue';

const document = useDocument();

function rename(title: string): void {
  document.edit((scenario) => updateScenario(scenario, { title }));
}

function resize(side: 'width' | 'depth', size: number): void {
  document.edit((scenario) => updateScenario(scenario, { table: { ...scenario.table, [side]: size } }));
}
</script>

<template>
  <PanelSection :title="inspectorText.table">
    <TextField
      :model-value="document.settled.title"
      :label="inspectorText.title"
      :placeholder="commonText.untitled"
      @update:model-value="rename"
    />
    <div class="columns">
      <NumberField
        v-for="side in ['width', 'depth'] as const"
        :key="side"
        unit="cm"
        :label="inspectorText[side]"
        :model-value="document.settled.table[side]"
        :min="1"
        :max="LIMITS.tableSize"
        :step="10"
        @update:model-value="resize(side, $event)"
      />
    </div>
    <GroundFields />
    <ActionButton action="exchange.picture" />
    <EmptyNote :icon="MousePointer2" :text="inspectorText.nothing" />
  </PanelSection>
</template>
