<script setup lang="ts">
import { t, type Text } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { DIE_ICONS } from './dieIcons';

/** Six buttons, for the face that a real die shows. `asking` gives the label a line, shared with the faces `fallen` so far. */
defineProps<{ label: Text; chosen?: number; disabled?: boolean; asking?: boolean; fallen?: readonly number[] }>();
defineEmits<{ face: [face: number] }>();

const MOST_SHOWN = 8;
</script>

<template>
  <div class="faces row" :class="{ asking }" role="group" :aria-label="t(label)">
    <span :class="asking ? 'prompt row' : 'grow small muted'" aria-live="polite">
      {{ t(label) }}
      <span v-if="fallen?.length" class="fallen" data-fallen>{{ fallen.slice(-MOST_SHOWN).join(' ') }}</span>
    </span>
    <UiButton
      v-for="(icon, index) in DIE_ICONS"
      :key="index"
      :label="String(index + 1)"
      :icon
      :pressed="chosen === index + 1"
      :disabled="disabled && chosen !== index + 1"
      size="large"
      icon-only
      @click="disabled || $emit('face', index + 1)"
    />
    <slot />
  </div>
</template>

<style scoped>
.faces {
  gap: 2px;
}
.asking {
  flex-wrap: wrap;
  justify-content: space-between;
}
.prompt {
  width: 100%;
  justify-content: space-between;
  font-weight: 600;
}
.fallen {
  color: var(--accent);
  white-space: nowrap;
  word-spacing: 3px;
}
.faces :deep(svg) {
  width: 34px;
  height: 34px;
  stroke-width: 1.8;
}
</style>
