<script setup lang="ts">
import { effectText } from '@shared/locale/attacks';
import { t } from '@renderer/ui/i18n';
import { DIE_ICONS } from './dieIcons';

defineProps<{ faces: readonly number[]; size: number }>();
</script>

<template>
  <span
    v-for="(face, index) in faces"
    :key="index"
    class="die row"
    role="img"
    :aria-label="t(effectText.face, { face })"
  >
    <component :is="DIE_ICONS[face - 1]" :size :stroke-width="1.8" aria-hidden="true" />
  </span>
</template>

<style scoped>
/* The pips. */
.die :deep(path) {
  stroke-width: 3.2;
}
</style>
