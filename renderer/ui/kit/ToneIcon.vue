<script setup lang="ts">
import { CircleCheck, Info, OctagonX, TriangleAlert } from '@lucide/vue';
import type { Tone } from '../toasts';

/** Each tone has a shape of its own, so that colour is never the only sign. */
const { size = 16 } = defineProps<{ tone: Tone; size?: number }>();
const ICONS = { good: CircleCheck, bad: OctagonX, warn: TriangleAlert, info: Info };
</script>

<template>
  <component :is="ICONS[tone]" :class="tone" class="tone-icon" :size aria-hidden="true" />
</template>

<style scoped>
.tone-icon {
  color: var(--tone);
}
</style>
