<script setup lang="ts">
import { computed } from 'vue';
import { LIMITS } from '@shared/formats/limits';
import { missionText as text } from '@shared/locale/missionEditor';
import type { Amount } from '@shared/scenario/mission';
import type { Text } from '@renderer/ui/i18n';
import SelectField from '@renderer/ui/kit/SelectField.vue';

/** A number of units, or a share of them. */
const props = defineProps<{ label: Text; among: number; optional?: boolean }>();
const amount = defineModel<Amount | undefined>();

const FEWEST_OFFERED = 10;

const options = computed(() => {
  const most = Math.min(LIMITS.units, Math.max(FEWEST_OFFERED, props.among, Number(amount.value) || 0));
  return [
    ...(props.optional ? [{ value: undefined, label: text.noLimit }] : []),
    ...(['all', 'half'] as const).map((value) => ({ value, label: text[value] })),
    ...Array.from({ length: most + 1 }, (_, value) => ({ value, label: String(value) })),
  ];
});
</script>

<template>
  <SelectField v-model="amount" :label :options />
</template>
