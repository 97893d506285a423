<script setup lang="ts">
import { useId } from 'vue';
import { t, type Text } from '../i18n';

/** A control with its label above, and a hint or an error below. */
defineProps<{ label: Text; hideLabel?: boolean; hint?: Text; error?: Text }>();
const id = useId();
</script>

<template>
  <div class="field">
    <label :for="id" class="small muted" :class="{ 'visually-hidden': hideLabel }">{{ t(label) }}</label>
    <slot :id />
    <p v-if="error" class="small error" role="alert">{{ t(error) }}</p>
    <p v-else-if="hint" class="small muted">{{ t(hint) }}</p>
  </div>
</template>

<style scoped>
.field {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 2px;
  min-width: 0;
}
/* It floats, so that the field beside it stays in line. */
.error {
  position: absolute;
  top: calc(100% + 2px);
  z-index: 2;
  min-width: 100%;
  padding: 2px 6px;
  border-radius: 4px;
  background: var(--bad-soft);
  color: var(--bad);
  pointer-events: none;
}
</style>
