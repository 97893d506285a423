<script setup lang="ts">
import { computed } from 'vue';
import { armyText as text } from '@shared/locale/army';
import { say } from '@shared/locale/phrase';
import { nameOf } from '@shared/scenario/accessors';
import { useDocument } from '@renderer/document/document';
import { sideChoices } from '../tools/unit/choices';
import { unitOptions } from '../tools/unit/options';
import { language } from '@renderer/ui/i18n';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import { namedOptions } from '../fields';
import { availableProfiles, availableSquads, chosenSquad, squadOptions } from './placing';

defineOptions({ inheritAttrs: false });
const document = useDocument();

const choices = computed(() => [
  ...namedOptions(availableSquads.value),
  ...availableProfiles.value.map((list) => ({
    value: `list ${list.id}`,
    label: say(text.allAlike, { name: nameOf(list) }),
  })),
]);
const sides = computed(() => namedOptions(sideChoices(document.scenario, language.value)));
const among = (options: { value: string }[], id?: string): string | undefined =>
  (options.find(({ value }) => value === id) ?? options[0])?.value;
</script>

<template>
  <SelectField
    :label="text.men"
    :options="choices"
    :model-value="chosenSquad.id"
    @update:model-value="squadOptions.choice = $event"
  />
  <SelectField
    :label="text.side"
    :options="sides"
    :model-value="among(sides, unitOptions.side)"
    @update:model-value="unitOptions.side = $event"
  />
  <NumberField
    v-if="!chosenSquad.name"
    v-model="squadOptions.count"
    live
    integer
    :min="1"
    :max="50"
    :label="text.count"
  />
  <NumberField v-model="squadOptions.ranks" live integer :min="1" :max="10" :label="text.ranks" />
</template>
