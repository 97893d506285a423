<script setup lang="ts">
import { t, type Text } from '../i18n';

/** One padded part of a panel. The `actions` slot sits beside the title. */
defineProps<{ title?: Text }>();
</script>

<template>
  <section class="panel-section stack">
    <div v-if="title" class="row heading">
      <h3 class="grow">{{ t(title) }}</h3>
      <slot name="actions" />
    </div>
    <slot />
  </section>
</template>

<style scoped>
.panel-section {
  padding: 10px 12px 12px;
}
.panel-section + .panel-section {
  border-top: 1px solid var(--line);
}
.heading {
  gap: 2px;
  min-height: 24px;
  overflow-wrap: anywhere;
}
</style>
