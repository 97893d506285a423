<script setup lang="ts">
import { ChevronDown, ChevronRight, EyeOff, Plus } from '@lucide/vue';
import { computed, nextTick, useTemplateRef, watch } from 'vue';
import { LIGHT, sideColour } from '@shared/drawing/palette';
import { objectiveKindText, storyText as text } from '@shared/locale/story';
import { addItems, freshId } from '@shared/scenario/edits';
import { objectiveTask, objectiveWorth } from '@shared/scenario/objectives';
import type { Objective } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { sideChoices } from '../tools/unit/choices';
import { language, t } from '@renderer/ui/i18n';
import EmptyNote from '@renderer/ui/kit/EmptyNote.vue';
import { optionsFrom } from '@renderer/ui/kit/option';
import PanelSection from '@renderer/ui/kit/PanelSection.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiMenu from '@renderer/ui/kit/UiMenu.vue';
import { fieldsFor, openObjective } from './objectives';
import ObjectiveFields from './ObjectiveFields.vue';

const document = useDocument();
const story = computed(() => document.settled);
const sideName = ({ side }: Objective): string => story.value.sides.find(({ id }) => id === side)?.name || side;

let justAdded = false;

function add(kind: Objective['kind']): void {
  const { scenario } = document;
  const tasksOf = (side: string): number => scenario.objectives.filter((objective) => objective.side === side).length;
  const newSides = scenario.sides.length > 0 ? [] : sideChoices(scenario, language.value);
  const side = [...scenario.sides, ...newSides].sort((a, b) => tasksOf(a.id) - tasksOf(b.id))[0]!.id;
  const id = freshId(scenario, 'objective');
  const { zone } = fieldsFor(scenario, { id, kind, side }, kind);
  document.edit(() => addItems(scenario, { sides: newSides, objectives: [{ id, kind, side, ...(zone && { zone }) }] }));
  openObjective.value = id;
  justAdded = true;
}

const cards = useTemplateRef('cards');

/** On a low screen the fields would unfold out of sight. */
function showOpen(block: 'start' | 'nearest'): void {
  const card = cards.value?.find((each) => each.querySelector('[aria-expanded=true]'));
  card?.querySelector('button')?.focus({ preventScroll: true });
  card?.scrollIntoView({ block });
}
watch(openObjective, () => showOpen('nearest'), { flush: 'post' });

/** The menu gives the focus back to its button as it closes, which would scroll away from a new objective. */
async function passFocusOn(): Promise<void> {
  if (!justAdded) return;
  justAdded = false;
  await nextTick();
  showOpen('start');
}

const kinds = optionsFrom(objectiveKindText).map(({ value, label }) => ({ label, run: () => add(value) }));
</script>

<template>
  <PanelSection :title="text.objectives">
    <template #actions>
      <UiMenu :items="kinds">
        <UiButton size="small" variant="ghost" :icon="Plus" :label="text.addObjective" @focus="passFocusOn" />
      </UiMenu>
    </template>
    <EmptyNote v-if="story.objectives.length === 0" :text="text.noObjectives" />
    <div
      v-for="objective in story.objectives"
      :key="objective.id"
      ref="cards"
      class="objective"
      :style="{ borderLeftColor: sideColour(story, objective.side, LIGHT) }"
    >
      <button
        type="button"
        class="list-row summary"
        :aria-expanded="openObjective === objective.id"
        @click="openObjective = openObjective === objective.id ? null : objective.id"
      >
        <span class="grow">
          <span class="task">{{ objective.text || t(objectiveTask(story, objective)) }}</span>
          <span class="muted small">{{ sideName(objective) }} · {{ t(objectiveWorth(objective)) }}</span>
        </span>
        <span v-if="objective.secret" class="badge"><EyeOff :size="12" />{{ t(text.secret) }}</span>
        <component :is="openObjective === objective.id ? ChevronDown : ChevronRight" :size="14" />
      </button>
      <ObjectiveFields v-if="openObjective === objective.id" class="fields" :objective="objective" />
    </div>
  </PanelSection>
</template>

<style scoped>
.objective {
  border: 1px solid var(--line);
  border-left-width: 3px;
  border-radius: var(--radius);
  background: var(--raised);
}
.summary {
  padding-block: 4px;
  overflow-wrap: anywhere;
}
.task {
  display: block;
}
.fields {
  padding: 4px 8px 8px;
}
</style>
