<script setup lang="ts">
import { shallowRef } from 'vue';
import { t, type Text } from '../i18n';
import FieldFrame from './FieldFrame.vue';

/** Commits on Enter or on leaving; Escape takes the typing back. */
const props = defineProps<{
  modelValue: string | undefined;
  label: Text;
  hideLabel?: boolean;
  hint?: Text;
  placeholder?: Text;
  /** Makes it a text area of this many lines. */
  rows?: number;
  /** Commits every keystroke, as a search does. */
  live?: boolean;
  disabled?: boolean;
}>();
const emit = defineEmits<{ 'update:modelValue': [value: string] }>();

const typed = shallowRef<string | null>(null);

function commit(): void {
  if (typed.value !== null && typed.value !== (props.modelValue ?? '')) emit('update:modelValue', typed.value);
  typed.value = null;
}

function onInput(event: Event): void {
  typed.value = (event.target as HTMLInputElement).value;
  if (props.live) commit();
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key === 'Enter' && !props.rows) commit();
  if (event.key !== 'Escape' || typed.value === null) return;
  event.stopPropagation();
  // A paragraph is too much to lose to one key.
  if (props.rows) commit();
  else typed.value = null;
}
</script>

<template>
  <FieldFrame v-slot="{ id }" :label :hide-label :hint>
    <component
      :is="rows ? 'textarea' : 'input'"
      :id
      class="input"
      :rows
      :value="typed ?? modelValue ?? ''"
      :placeholder="placeholder && t(placeholder)"
      :disabled
      autocomplete="off"
      spellcheck="false"
      @input="onInput"
      @blur="commit"
      @keydown="onKeyDown"
    />
  </FieldFrame>
</template>

<style scoped>
textarea.input {
  height: auto;
  padding-block: 5px;
  resize: vertical;
}
</style>
