<script setup lang="ts">
import { computed } from 'vue';
import type { Wording } from '@shared/locale/phrase';
import { toolText } from '@shared/locale/tools';
import { nameOf } from '@shared/scenario/accessors';
import { availableProfiles } from './placing';
import { useDocument } from '@renderer/document/document';
import { language } from '@renderer/ui/i18n';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import FloorPicker from '../tools/FloorPicker.vue';
import { chosenAmong, sideChoices } from '../tools/unit/choices';
import { unitOptions as options } from '../tools/unit/options';

defineOptions({ inheritAttrs: false });

const document = useDocument();
const fields = computed(
  (): { name: 'profile' | 'side'; label: Wording; choices: readonly { id: string; name?: string }[] }[] => [
    { name: 'profile', label: toolText.figure, choices: availableProfiles.value },
    { name: 'side', label: toolText.side, choices: sideChoices(document.scenario, language.value) },
  ],
);
</script>

<template>
  <SelectField
    v-for="{ name, label, choices } in fields"
    :key="name"
    :model-value="chosenAmong(choices, options[name]).id"
    :options="choices.map((entry) => ({ value: entry.id, label: nameOf(entry) }))"
    :label
    @update:model-value="options[name] = $event"
  />
  <FloorPicker />
</template>
