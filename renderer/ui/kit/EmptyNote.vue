<script setup lang="ts">
import type { Component } from 'vue';
import { t, type Text } from '../i18n';

/** Stands in for an empty list, and says how to fill it. */
defineProps<{ text: Text; icon?: Component }>();
</script>

<template>
  <div class="empty stack muted">
    <component :is="icon" v-if="icon" :size="24" aria-hidden="true" />
    <p>{{ t(text) }}</p>
    <slot />
  </div>
</template>

<style scoped>
.empty {
  align-items: center;
  padding: 18px 16px;
  text-align: center;
}
</style>
