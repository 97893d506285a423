<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { armyText as text } from '@shared/locale/army';
import { addItems, freshId, updateScenario } from '@shared/scenario/edits';
import { useDocument } from '@renderer/document/document';
import { sideChoices } from '../tools/unit/choices';
import { language, t } from '@renderer/ui/i18n';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import PanelSection from '@renderer/ui/kit/PanelSection.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import ListsSection from './ListsSection.vue';
import SideSection from './SideSection.vue';

const document = useDocument();

const setLimit = (pointsLimit?: number): unknown =>
  document.edit((scenario) => updateScenario(scenario, { pointsLimit }));

function addSide(): void {
  const { scenario } = document;
  const n = scenario.sides.length + 1;
  const side = sideChoices(scenario, language.value)[n - 1] ?? {
    id: freshId(scenario, 'side'),
    name: t(text.newSide, { n }),
  };
  document.edit(() => addItems(scenario, { sides: [side] }));
}
</script>

<template>
  <div>
    <PanelSection>
      <div class="columns">
        <NumberField
          optional
          :min="0"
          :max="1000000"
          :step="10"
          placeholder="∞"
          :label="text.limit"
          :model-value="document.settled.pointsLimit"
          @update:model-value="setLimit"
          @clear="setLimit()"
        />
        <UiButton :icon="Plus" :label="text.addSide" @click="addSide" />
      </div>
    </PanelSection>
    <SideSection v-for="side in document.settled.sides" :key="side.id" :side />
    <ListsSection />
  </div>
</template>
