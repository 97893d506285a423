<script setup lang="ts">
import { Dice1, Dice2, Dice3, Dice4, Dice5, Dice6 } from '@lucide/vue';
import { t, type Text } from '../../ui/i18n';
import UiButton from '../../ui/kit/UiButton.vue';

/** Six buttons, for the face that a real die shows. */
defineProps<{ label: Text; chosen?: number; disabled?: boolean }>();
defineEmits<{ face: [face: number] }>();

const FACES = [Dice1, Dice2, Dice3, Dice4, Dice5, Dice6];
</script>

<template>
  <div class="faces row" role="group" :aria-label="t(label)">
    <span class="grow small muted">{{ t(label) }}</span>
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
.faces :deep(svg) {
  width: 34px;
  height: 34px;
  stroke-width: 1.8;
}
</style>
