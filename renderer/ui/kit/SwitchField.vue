<script setup lang="ts">
import { t, type Text } from '../i18n';

defineProps<{ modelValue: boolean | undefined; label: Text; hint?: Text; disabled?: boolean }>();
defineEmits<{ 'update:modelValue': [value: boolean] }>();
</script>

<template>
  <button
    type="button"
    role="switch"
    class="switch"
    :aria-checked="!!modelValue"
    :disabled
    @click="$emit('update:modelValue', !modelValue)"
  >
    <span class="track" />
    <span class="grow">
      {{ t(label) }}
      <span v-if="hint" class="hint small muted">{{ t(hint) }}</span>
    </span>
  </button>
</template>

<style scoped>
.switch {
  display: flex;
  gap: 8px;
  padding: 3px 0;
  border-radius: var(--radius);
  outline-offset: 1px;
  text-align: left;
}
.switch:disabled {
  opacity: 0.5;
}
.track {
  flex: none;
  width: 28px;
  height: 16px;
  margin-top: 1px;
  padding: 2px;
  border-radius: 8px;
  background: var(--line-strong);
}
.track::after {
  display: block;
  width: 12px;
  height: 12px;
  border-radius: 50%;
  background: var(--raised);
  content: '';
  transition: translate 0.1s;
}
[aria-checked='true'] .track {
  background: var(--accent);
}
[aria-checked='true'] .track::after {
  translate: 12px;
}
.hint {
  display: block;
}
</style>
