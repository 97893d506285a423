<script setup lang="ts">
import { LayoutGrid, Plus } from '@lucide/vue';
import { computed, onBeforeUnmount, shallowRef, useTemplateRef, watch } from 'vue';
import { withRules, type TemplateId } from '@shared/catalogue/missionTemplates';
import { missionText as text } from '@shared/locale/missionEditor';
import { objectiveKindText } from '@shared/locale/story';
import { addItems, freshId } from '@shared/scenario/edits';
import { MISSION_LISTS } from '@shared/scenario/lists';
import { BLANK } from '@shared/scenario/references';
import { playingSides } from '@shared/scenario/mission';
import type { Objective } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { t } from '@renderer/ui/i18n';
import { optionsFrom } from '@renderer/ui/kit/option';
import PanelSection from '@renderer/ui/kit/PanelSection.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiMenu, { type MenuItem } from '@renderer/ui/kit/UiMenu.vue';
import ChoiceCard from './ChoiceCard.vue';
import ObjectiveCard from './ObjectiveCard.vue';
import { fieldsFor } from './objectives';
import { usePicking } from './picking';
import { withPlayers } from './players';
import { lit, openCard } from './state';
import TemplateGallery from './TemplateGallery.vue';
import TemplateSteps from './TemplateSteps.vue';
import TriggerCard from './TriggerCard.vue';

const [document, picking] = [useDocument(), usePicking()];
const story = computed(() => document.settled);
const isEmpty = computed(() => MISSION_LISTS.every((list) => story.value[list].length === 0));

/** What stands under the cards: the templates, or the one that is being filled in. */
const adding = shallowRef<TemplateId | 'gallery'>();
const gallery = useTemplateRef('gallery');
watch(adding, (now) => now && gallery.value?.scrollIntoView({ block: 'nearest' }), { flush: 'post' });

function addObjective(kind: Objective['kind']): void {
  const scenario = withPlayers(document.scenario);
  const tasksOf = (side: string): number => scenario.objectives.filter((objective) => objective.side === side).length;
  const side = playingSides(scenario).sort((a, b) => tasksOf(a.id) - tasksOf(b.id))[0]!.id;
  const id = freshId(scenario, 'objective');
  const { zone } = fieldsFor(scenario, { id, kind, side }, kind);
  document.edit(() => addItems(scenario, { objectives: [{ id, kind, side, ...(zone && { zone }) }] }));
  openCard.value = id;
}

/** It starts with a blank, so that it decides nothing until it has been looked at. */
function addRule(): void {
  const scenario = withPlayers(document.scenario);
  const side = playingSides(scenario)[0]!.id;
  document.edit(() =>
    withRules(scenario, [{ if: [{ kind: 'present', units: { side }, zone: BLANK }], then: [{ kind: 'win', side }] }]),
  );
  openCard.value = document.scenario.triggers.find((trigger) => !scenario.triggers.includes(trigger))?.id ?? null;
}

const additions: MenuItem[] = [
  { label: text.ownRule, run: addRule },
  { heading: text.objectives },
  ...optionsFrom(objectiveKindText).map(({ value, label }) => ({ label, run: () => addObjective(value) })),
];

onBeforeUnmount(() => {
  lit.value = [];
  picking.stop();
});
</script>

<template>
  <PanelSection class="mission" :title="text.title">
    <template #actions>
      <UiButton
        v-if="!isEmpty"
        size="small"
        variant="ghost"
        :icon="LayoutGrid"
        :label="text.template"
        :pressed="!!adding"
        @click="adding = adding ? undefined : 'gallery'"
      />
      <UiMenu :items="additions"><UiButton size="small" variant="ghost" :icon="Plus" :label="text.addOwn" /></UiMenu>
    </template>
    <ObjectiveCard v-for="objective in story.objectives" :key="objective.id" :objective />
    <ChoiceCard v-for="choice in story.choices" :key="choice.id" :choice />
    <TriggerCard v-for="(trigger, index) in story.triggers" :key="trigger.id" :trigger :index />
    <TemplateSteps v-if="adding && adding !== 'gallery'" :id="adding" @close="adding = undefined" />
    <div v-else-if="adding || isEmpty" ref="gallery" class="stack">
      <p v-if="isEmpty" class="small muted">{{ t(text.invitation) }}</p>
      <TemplateGallery @choose="adding = $event" />
    </div>
  </PanelSection>
</template>

<style scoped>
/* The buttons stay where they are as cards come and grow, so that a second click finds them. */
.mission > :deep(.heading) {
  position: sticky;
  z-index: 1;
  top: 0;
  margin: -10px -12px -6px;
  padding: 8px 6px 6px 12px;
  background: var(--surface);
}
.mission > :deep(*) {
  scroll-margin: 40px 0 6px;
}
</style>
