<script setup lang="ts">
import { BookCheck, Glasses, House } from '@lucide/vue';
import { basisMeaningText } from '@shared/locale/reference/chapters';
import { basisText } from '@shared/locale/terms';
import type { Basis } from '@shared/table/ruleIds';
import { t } from '../i18n';

defineProps<{ basis: Basis }>();
const LOOKS = {
  book: { icon: BookCheck, tone: 'good' },
  reading: { icon: Glasses, tone: 'info' },
  house: { icon: House, tone: 'warn' },
};
</script>

<template>
  <span class="badge" :class="LOOKS[basis].tone" :title="t(basisMeaningText[basis])">
    <component :is="LOOKS[basis].icon" :size="12" aria-hidden="true" />{{ t(basisText[basis]) }}
  </span>
</template>
