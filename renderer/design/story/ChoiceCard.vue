<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import { armyText } from '@shared/locale/army';
import { commonText } from '@shared/locale/controls';
import { missionText as text } from '@shared/locale/missionEditor';
import { say } from '@shared/locale/phrase';
import { nameOf } from '@shared/scenario/accessors';
import { removeEntry, updateEntry, type Patch } from '@shared/scenario/edits';
import { playingSides } from '@shared/scenario/mission';
import type { Choice, Scenario } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import TextField from '@renderer/ui/kit/TextField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { namedOptions } from '../fields';
import IdsField from './IdsField.vue';
import MissionCard from './MissionCard.vue';
import { choiceSentence } from './sentence';
import SentenceText from './SentenceText.vue';
import { openCard } from './state';

const props = defineProps<{ choice: Choice }>();
const document = useDocument();

const label = computed(() => say(text.choice, { name: nameOf(props.choice) }));
const put = (scenario: Scenario, patch: Patch<Choice>): Scenario =>
  updateEntry(scenario, 'choices', props.choice.id, patch);
const putZones = (scenario: Scenario, zones: string[]): Scenario => put(scenario, { zones });
const change = (patch: Patch<Choice>): unknown => document.edit((scenario) => put(scenario, patch));
const remove = (): unknown => document.edit((scenario) => removeEntry(scenario, 'choices', props.choice.id));
</script>

<template>
  <MissionCard :id="choice.id" :side="choice.side" :label :unfold="label">
    <SentenceText
      :sentence="choiceSentence(document.settled, choice)"
      model-value=""
      @update:model-value="openCard = choice.id"
    />
    <template #fields>
      <div class="row bottom">
        <SelectField
          class="grow"
          :label="armyText.side"
          :options="namedOptions(playingSides(document.settled))"
          :model-value="choice.side"
          @update:model-value="change({ side: $event })"
        />
        <TextField
          class="grow"
          :label="commonText.name"
          :model-value="choice.name"
          @update:model-value="change({ name: $event.trim() || undefined })"
        />
        <UiButton icon-only :icon="Trash2" :label="text.removeChoice" @click="remove" />
      </div>
      <IdsField wanted="exit" :label="text.zones" :ids="choice.zones" :put="putZones" />
    </template>
  </MissionCard>
</template>

<style scoped>
.bottom {
  align-items: end;
}
</style>
