<script setup lang="ts" generic="Key extends string">
import type { Text } from '@renderer/ui/i18n';
import { optionsFrom } from '@renderer/ui/kit/option';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';

/** A switch for each entry of a catalogue, except those left out. */
defineProps<{ texts: Readonly<Record<Key, Text>>; without?: Key }>();
const chosen = defineModel<readonly Key[]>({ required: true });

function set(key: Key, on: boolean): void {
  chosen.value = on ? [...chosen.value, key] : chosen.value.filter((other) => other !== key);
}
</script>

<template>
  <SwitchField
    v-for="{ value, label } in optionsFrom(texts).filter((option) => option.value !== without)"
    :key="value"
    :label
    :model-value="chosen.includes(value)"
    @update:model-value="set(value, $event)"
  />
</template>
