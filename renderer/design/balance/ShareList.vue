<script setup lang="ts">
import { t, type Text } from '@renderer/ui/i18n';
import { percent } from './figures';
import ShareBar from './ShareBar.vue';

defineProps<{ rows: readonly { label: Text; share: number; colour: string }[] }>();
</script>

<template>
  <ul class="shares">
    <li v-for="({ label, share, colour }, index) in rows" :key="index">
      <span class="label" :title="t(label)">{{ t(label) }}</span>
      <strong>{{ percent(share) }}</strong>
      <ShareBar :share :colour />
    </li>
  </ul>
</template>

<style scoped>
.shares {
  display: grid;
  gap: 7px;
  margin: 0;
  padding: 0;
}
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: end;
  gap: 2px 10px;
  font-variant-numeric: tabular-nums;
}
li > svg {
  grid-column: 1 / -1;
}
.label {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  overflow-wrap: anywhere;
}
</style>
