<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import { clamp, round } from '@shared/geometry/vector';
import { commonText, fieldText } from '@shared/locale/controls';
import type { Phrase } from '@shared/locale/phrase';
import { num, t, type Text } from '../i18n';
import { readField, type Notation } from '../numberInput';
import FieldFrame from './FieldFrame.vue';

/** Commits on Enter or on leaving, and only a valid number; Escape takes the typing back. */
const props = defineProps<{
  modelValue: number | null | undefined;
  label: Text;
  hideLabel?: boolean;
  hint?: Text;
  /** `cm` is translated. */
  unit?: Text;
  min?: number;
  max?: number;
  /** What the arrow keys add; ten times that with Shift. */
  step?: number;
  integer?: boolean;
  notation?: Notation;
  placeholder?: Text;
  /** May be emptied, which emits `clear`. */
  optional?: boolean;
  /** Stands for several different values. */
  mixed?: boolean;
  /** Commits every valid keystroke. */
  live?: boolean;
  disabled?: boolean;
}>();
const emit = defineEmits<{ 'update:modelValue': [value: number]; clear: [] }>();

const typed = shallowRef<string | null>(null);
const error = shallowRef<Phrase>();
const shown = computed(
  () => typed.value ?? (typeof props.modelValue === 'number' ? (props.notation?.write ?? num)(props.modelValue) : ''),
);
const plain = (text: string): string => props.notation?.read(text) ?? text;

function revert(): void {
  typed.value = null;
  error.value = undefined;
}

/** Emits what is typed, or returns its fault. */
function offer(text: string): Phrase | undefined {
  if (props.optional && !text.trim()) return void emit('clear');
  const value = readField(plain(text), props);
  if (typeof value !== 'number') return value;
  if (value !== props.modelValue) emit('update:modelValue', value);
  return undefined;
}

function commit(): void {
  if (typed.value === null) return;
  error.value = offer(typed.value);
  if (!error.value) revert();
}

function onInput(event: Event): void {
  typed.value = (event.target as HTMLInputElement).value;
  error.value = undefined;
  if (props.live) offer(typed.value);
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key === 'Enter') {
    commit();
    if (error.value) event.preventDefault();
  } else if (event.key === 'Escape' && typed.value !== null) {
    event.stopPropagation();
    revert();
  } else if ((event.key === 'ArrowUp' || event.key === 'ArrowDown') && !props.mixed) {
    event.preventDefault();
    const from = typed.value === null ? props.modelValue : readField(plain(typed.value));
    const by = (props.step ?? 1) * (event.shiftKey ? 10 : 1) * (event.key === 'ArrowUp' ? 1 : -1);
    const next = round((typeof from === 'number' ? from : 0) + by, 4);
    typed.value = String(clamp(next, props.min ?? -Infinity, props.max ?? Infinity));
    commit();
  }
}

// What one field's limits refused, a change in another field may allow.
watch([() => props.min, () => props.max], () => error.value && commit());
watch(
  () => props.modelValue,
  () => (error.value || !props.live) && revert(),
);
</script>

<template>
  <FieldFrame v-slot="{ id }" :label :hide-label :hint :error>
    <div class="number">
      <input
        :id
        class="input"
        :class="{ 'has-unit': unit }"
        inputmode="decimal"
        autocomplete="off"
        :value="shown"
        :placeholder="t(mixed ? fieldText.mixed : (placeholder ?? ''))"
        :disabled
        :aria-invalid="!!error"
        @focus="($event.target as HTMLInputElement).select()"
        @input="onInput"
        @blur="commit"
        @keydown="onKeyDown"
      />
      <span v-if="unit" class="unit small muted" aria-hidden="true">{{ t(unit === 'cm' ? commonText.cm : unit) }}</span>
    </div>
  </FieldFrame>
</template>

<style scoped>
.number {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
  font-variant-numeric: tabular-nums;
}
.number > * {
  grid-area: 1 / 1;
}
.has-unit {
  padding-right: 26px;
}
.unit {
  justify-self: end;
  margin-right: 7px;
  pointer-events: none;
}
</style>
