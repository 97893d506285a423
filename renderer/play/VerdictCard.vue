<script setup lang="ts">
import { computed } from 'vue';
import type { Ruling } from '@shared/table/ruling';
import type { Text } from '@renderer/ui/i18n';
import RulingCard from '@renderer/ui/kit/RulingCard.vue';

/** A ruling to be read from across the table. `headline` replaces Yes or No; the slot goes under the sentence. `compact` leaves room for a table. */
const props = defineProps<{ ruling: Ruling; headline?: Text; tone?: 'yes' | 'no' | 'doubt'; compact?: boolean }>();

const TONES = { yes: 'good', no: 'bad', doubt: 'warn' } as const;
const shownTone = computed(() => TONES[props.tone ?? (props.ruling.legal ? 'yes' : 'no')]);
</script>

<template>
  <RulingCard
    class="verdict-card"
    :class="{ worded: headline, compact }"
    :ruling
    :heading="headline"
    :tone="shownTone"
    large
  >
    <slot />
  </RulingCard>
</template>

<style scoped>
/* The icon shares only the headline's row, so that the sentence has the card's whole width. */
.verdict-card.verdict-card {
  position: relative;
  display: block;
  padding: 10px 16px 12px;
}
.verdict-card > :deep(svg) {
  position: absolute;
  top: 18px;
}
.verdict-card.verdict-card :deep(.verdict) {
  display: flex;
  align-items: center;
  min-height: 64px;
  padding-left: 60px;
  font-size: 60px;
  line-height: 1;
}
.verdict-card.worded :deep(.verdict) {
  font-size: 30px;
}
.verdict-card.verdict-card.compact :deep(.verdict) {
  min-height: 36px;
  padding-left: 40px;
  font-size: 30px;
}
.compact > :deep(svg) {
  top: 13px;
  width: 30px;
  height: 30px;
}
.verdict-card.compact :deep(.says) {
  font-size: 16px;
}
</style>
