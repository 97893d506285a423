<script setup lang="ts">
import type { Phrase } from '@shared/locale/phrase';
import { t } from '@renderer/ui/i18n';

/** Why the rules could not answer. */
defineProps<{ fault: Phrase }>();
</script>

<template>
  <p class="notice warn" role="status">{{ t(fault) }}</p>
</template>

<style scoped>
p::first-letter {
  text-transform: uppercase;
}
</style>
