<script setup lang="ts">
import { computed } from 'vue';
import { edgeText, storyText as text, turnOrderText } from '@shared/locale/story';
import { say } from '@shared/locale/phrase';
import { nameOf } from '@shared/scenario/accessors';
import { updateEntry, updateScenario, type Patch } from '@shared/scenario/edits';
import { patched } from '@shared/scenario/patch';
import { playingSides } from '@shared/scenario/mission';
import type { Scenario } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import { optionsFrom } from '@renderer/ui/kit/option';
import PanelSection from '@renderer/ui/kit/PanelSection.vue';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import TextField from '@renderer/ui/kit/TextField.vue';
import MissionSection from './MissionSection.vue';
import { namedOptions } from '../fields';

const document = useDocument();
const story = computed(() => document.settled);

const change = (patch: Patch<Scenario>): unknown => document.edit((scenario) => updateScenario(scenario, patch));
/** Saved as it is typed, so that a recovery copy has the half-written paragraph too; one undo takes it all back. */
const write = (field: 'briefing' | 'specialRules', words: string): unknown =>
  document.edit((scenario) => updateScenario(scenario, { [field]: words || undefined }), { merge: field });
const brief = (side: string, words: string): unknown =>
  document.edit((scenario) => updateEntry(scenario, 'sides', side, { briefing: words || undefined }), {
    merge: `briefing ${side}`,
  });

function nameEdge(edge: keyof typeof edgeText, name: string): void {
  const { table } = document.scenario;
  change({ table: { ...table, edges: patched(table.edges ?? {}, { [edge]: name || undefined }) } });
}
</script>

<template>
  <div>
    <MissionSection />
    <PanelSection>
      <div class="row">
        <TextField
          class="title"
          :label="text.title"
          :model-value="story.title"
          @update:model-value="change({ title: $event })"
        />
        <TextField
          class="grow"
          :label="text.author"
          :model-value="story.author"
          @update:model-value="change({ author: $event.trim() || undefined })"
        />
      </div>
      <TextField
        live
        :rows="3"
        :label="text.briefing"
        :placeholder="text.briefingExample"
        :model-value="story.briefing"
        @update:model-value="write('briefing', $event)"
      />
    </PanelSection>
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
          :options="[{ value: undefined, label: text.notChosen }, ...namedOptions(playingSides(story))]"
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
    <PanelSection v-if="playingSides(story).length" :title="text.ownSheets">
      <TextField
        v-for="side in playingSides(story)"
        :key="side.id"
        live
        :rows="2"
        :label="say(text.forSide, { name: nameOf(side) })"
        :model-value="side.briefing"
        @update:model-value="brief(side.id, $event)"
      />
    </PanelSection>
    <PanelSection :title="text.edges">
      <div class="edges">
        <TextField
          v-for="(label, edge) in edgeText"
          :key="edge"
          :label
          :model-value="story.table.edges?.[edge]"
          @update:model-value="nameEdge(edge, $event)"
        />
      </div>
    </PanelSection>
  </div>
</template>

<style scoped>
.title {
  flex: 1.6;
  min-width: 0;
}
.edges {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 8px;
}
</style>
