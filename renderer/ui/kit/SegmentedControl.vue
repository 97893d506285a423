<script setup lang="ts" generic="Value">
import { useId } from 'vue';
import { t, type Text } from '../i18n';
import type { Option } from './option';

/** A few choices side by side. */
defineProps<{
  modelValue: Value | undefined;
  options: readonly Option<Value>[];
  label: Text;
  hideLabel?: boolean;
  disabled?: boolean;
}>();
defineEmits<{ 'update:modelValue': [value: Value] }>();
const name = useId();
</script>

<template>
  <div role="radiogroup" :aria-label="t(label)" class="segmented">
    <span v-if="!hideLabel" class="small muted" aria-hidden="true">{{ t(label) }}</span>
    <div class="segments">
      <label v-for="(option, index) in options" :key="index" class="segment">
        <input
          type="radio"
          :name
          :checked="option.value === modelValue"
          :disabled="disabled || option.disabled"
          @change="$emit('update:modelValue', option.value)"
        />
        <component :is="option.icon" v-if="option.icon" :size="16" aria-hidden="true" />
        {{ t(option.label) }}
      </label>
    </div>
  </div>
</template>

<style scoped>
.segmented {
  display: grid;
  gap: 2px;
  min-width: 0;
}
.segments {
  display: flex;
  min-height: var(--control);
  padding: 2px;
  border-radius: var(--radius);
  background: var(--sunken);
  box-shadow: inset 0 0 0 1px var(--line);
}
.segment {
  position: relative;
  display: flex;
  flex: auto;
  align-items: center;
  justify-content: center;
  gap: 6px;
  padding: 2px 8px;
  border-radius: 4px;
  color: var(--muted);
  line-height: 1.15;
  text-align: center;
}
.segment:has(:checked) {
  background: var(--raised);
  box-shadow: var(--shadow-small);
  color: var(--accent);
}
.segment:has(:disabled) {
  opacity: 0.5;
}
input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: inherit;
  appearance: none;
  cursor: pointer;
}
</style>
