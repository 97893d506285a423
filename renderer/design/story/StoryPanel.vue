<script setup lang="ts">
import { computed } from 'vue';
import { edgeText, storyText as text, turnOrderText } from '@shared/locale/story';
import { updateScenario, type Patch } from '@shared/scenario/edits';
import { patched } from '@shared/scenario/patch';
import type { Scenario } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import { optionsFrom } from '@renderer/ui/kit/option';
import PanelSection from '@renderer/ui/kit/PanelSection.vue';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import TextField from '@renderer/ui/kit/TextField.vue';
import ObjectivesSection from './ObjectivesSection.vue';
import { namedOptions } from '../fields';

const document = useDocument();
const story = computed(() => document.settled);

const change = (patch: Patch<Scenario>): unknown => document.edit((scenario) => updateScenario(scenario, patch));
/** Saved as it is typed, so that a recovery copy has the half-written paragraph too; one undo takes it all back. */
const write = (field: 'briefing' | 'specialRules', words: string): unknown =>
  document.edit((scenario) => updateScenario(scenario, { [field]: words || undefined }), { merge: field });

function nameEdge(edge: keyof typeof edgeText, name: string): void {
  const { table } = document.scenario;
  change({ table: { ...table, edges: patched(table.edges ?? {}, { [edge]: name || undefined }) } });
}
</script>

<template>
  <div>
    <PanelSection>
      <TextField :label="text.title" :model-value="story.title" @update:model-value="change({ title: $event })" />
      <TextField
        live
        :rows="5"
        :label="text.briefing"
        :placeholder="text.briefingExample"
        :model-value="story.briefing"
        @update:model-value="write('briefing', $event)"
      />
    </PanelSection>
    <ObjectivesSection />
    <PanelSection :title="text.turns">
      <div class="columns">
        <NumberField
          optional
          integer
          :min="1"
          :max="1000"
          :label="text.turnLimit"
          :placeholder="text.noLimit"
          :model-value="story.turnLimit"
          @update:model-value="change({ turnLimit: $event })"
          @clear="change({ turnLimit: undefined })"
        />
        <SelectField
          :label="text.firstSide"
          :options="[{ value: undefined, label: text.notChosen }, ...namedOptions(story.sides)]"
          :model-value="story.firstSide"
          @update:model-value="change({ firstSide: $event })"
        />
      </div>
      <SegmentedControl
        :label="text.turnOrder"
        :options="optionsFrom(turnOrderText)"
        :model-value="story.turnOrder ?? 'alternating'"
        @update:model-value="change({ turnOrder: $event })"
      />
      <TextField
        live
        :rows="4"
        :label="text.specialRules"
        :model-value="story.specialRules"
        @update:model-value="write('specialRules', $event)"
      />
    </PanelSection>
    <PanelSection :title="text.edges">
      <div class="edges">
        <TextField
          v-for="(label, edge) in edgeText"
          :key="edge"
          :label="label"
          :model-value="story.table.edges?.[edge]"
          @update:model-value="nameEdge(edge, $event)"
        />
      </div>
    </PanelSection>
  </div>
</template>

<style scoped>
.edges {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 8px;
}
</style>
