<script setup lang="ts">
import { Dice1, Dice2, Dice3, Dice4, Dice5, Dice6 } from '@lucide/vue';
import { t, type Text } from '../../ui/i18n';
import UiButton from '../../ui/kit/UiButton.vue';

/** Six buttons, for the face that a real die shows. `asking` gives the label a line of its own. */
defineProps<{ label: Text; chosen?: number; disabled?: boolean; asking?: boolean }>();
defineEmits<{ face: [face: number] }>();

const FACES = [Dice1, Dice2, Dice3, Dice4, Dice5, Dice6];
</script>

<template>
  <div class="faces row" :class="{ asking }" role="group" :aria-label="t(label)">
    <span :class="asking ? 'prompt' : 'grow small muted'" aria-live="polite">{{ t(label) }}</span>
    <UiButton
      v-for="(icon, index) in FACES"
      :key="index"
      :label="String(index + 1)"
      :icon
      :pressed="chosen === index + 1"
      :disabled="disabled && chosen !== index + 1"
      size="large"
      variant="ghost"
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
  font-weight: 600;
}
.faces :deep(svg) {
  width: 34px;
  height: 34px;
  stroke-width: 1.8;
}
</style>
