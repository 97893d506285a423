<script setup lang="ts">
import { X } from '@lucide/vue';
import { commonText } from '@shared/locale/controls';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import SideName from '../SideName.vue';

/** The frame of what takes the place of the game's memory: a title, a way back, and a `footer` that stays in view. */
defineProps<{ title: string; side?: string }>();
defineEmits<{ close: [] }>();
</script>

<template>
  <section class="panel">
    <header class="row">
      <SideName v-if="side !== undefined" :side dot-only />
      <h2 class="grow truncate" :title>{{ title }}</h2>
      <slot name="heading" />
      <UiButton :icon="X" :label="commonText.close" icon-only @click="$emit('close')" />
    </header>
    <div class="body stack scroll" tabindex="0"><slot /></div>
    <footer v-if="$slots.footer" class="stack"><slot name="footer" /></footer>
  </section>
</template>

<style scoped>
.panel {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
}
header {
  padding: 6px 6px 4px 14px;
  font-size: 20px;
}
h2 {
  font-size: inherit;
}
.body {
  gap: 10px;
  padding: 2px 14px 12px;
  outline-offset: -2px;
}
.body > :deep(*) {
  flex: none;
}
footer {
  padding: 10px 14px;
  border-top: 1px solid var(--line);
}
.panel :deep(h3) {
  margin-top: 4px;
  color: var(--muted);
  font-size: var(--text-small);
}
.panel :deep(.choices) {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}
.panel :deep(.choices > *) {
  flex: 1 1 auto;
}
</style>
