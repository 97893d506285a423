<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue';
import type { Preview } from './usePreview';

const props = defineProps<{ preview: Preview; index: number }>();
const paper = useTemplateRef('paper');

// The page is put in as elements, not as a picture, so that it is set in the same fonts as the PDF.
watchPostEffect(async (onCleanup) => {
  let current = true;
  onCleanup(() => (current = false));
  const page = await props.preview.typesetter.page(props.index);
  if (!current || page.status !== 'done') return;
  paper.value?.replaceChildren(new DOMParser().parseFromString(page.value, 'image/svg+xml').documentElement);
});
</script>

<template>
  <div ref="paper" class="sheet-page" />
</template>

<style scoped>
.sheet-page {
  contain: strict;
  background: #fff;
  box-shadow: var(--shadow);
}
.sheet-page > :deep(svg) {
  display: block;
  width: 100%;
  height: 100%;
}
</style>
