<script setup lang="ts" generic="Value">
import { computed } from 'vue';
import { fieldText } from '@shared/locale/controls';
import { t, type Text } from '../i18n';
import FieldFrame from './FieldFrame.vue';
import type { Option } from './option';

/** Its values may be of any type, undefined included. */
const props = defineProps<{
  modelValue: Value | undefined;
  options: readonly Option<Value>[];
  label: Text;
  hideLabel?: boolean;
  hint?: Text;
  /** Shown while the value is none of the options. */
  placeholder?: Text;
  mixed?: boolean;
  disabled?: boolean;
}>();
const emit = defineEmits<{ 'update:modelValue': [value: Value] }>();

const chosen = computed(() => (props.mixed ? -1 : props.options.findIndex(({ value }) => value === props.modelValue)));

function onChange(event: Event): void {
  const select = event.target as HTMLSelectElement;
  const option = props.options[select.selectedIndex - (chosen.value < 0 ? 1 : 0)];
  // The parent decides what is shown, and it may refuse.
  select.selectedIndex = Math.max(0, chosen.value);
  if (option) emit('update:modelValue', option.value);
}
</script>

<template>
  <FieldFrame v-slot="{ id }" :label :hide-label :hint>
    <select :id class="input truncate" :disabled :selectedIndex.prop="Math.max(0, chosen)" @change="onChange">
      <option v-if="chosen < 0" disabled value="">{{ t(mixed ? fieldText.mixed : (placeholder ?? '—')) }}</option>
      <option v-for="(option, index) in options" :key="index" :value="String(option.value)" :disabled="option.disabled">
        {{ t(option.label) }}
      </option>
    </select>
  </FieldFrame>
</template>

<style scoped>
select {
  padding-inline: 4px;
}
</style>
