<script setup lang="ts">
import { commonText } from '@shared/locale/controls';
import type { Text } from '@renderer/ui/i18n';
import NumberField from '@renderer/ui/kit/NumberField.vue';

/** A length from the table, which outranks the map. Emptied, it leaves the matter to the map again. */
defineProps<{ label: Text; value: number | undefined; min?: number }>();
defineEmits<{ measured: [cm: number | undefined] }>();
</script>

<template>
  <NumberField
    :model-value="value"
    :label
    :unit="commonText.cm"
    :min="min ?? 0"
    :max="10000"
    optional
    @update:model-value="$emit('measured', $event)"
    @clear="$emit('measured', undefined)"
  />
</template>
