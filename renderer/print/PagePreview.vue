<script setup lang="ts">
import './fonts.css';
import { ZoomIn, ZoomOut } from '@lucide/vue';
import { useElementSize } from '@vueuse/core';
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import { printText } from '@shared/locale/print';
import { paperSize } from '@shared/sheets/page/paper';
import { t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import VirtualList from '@renderer/ui/kit/VirtualList.vue';
import SheetPage from './SheetPage.vue';
import type { Preview } from './usePreview';

const props = defineProps<{ preview: Preview }>();

const GAP = 24;
const CAPTION = 26;
const MOST_ACROSS = 5;

const { width } = useElementSize(useTemplateRef('frame'));
const across = shallowRef(2);
// A phone's pages are narrow.
watch(
  () => props.preview.contents.paper === 'phone',
  (isPhone) => (across.value = isPhone ? 4 : 2),
  { immediate: true },
);

const page = computed(() => {
  const paper = paperSize(props.preview.contents.paper, props.preview.contents.landscape);
  const pixels = Math.max(40, Math.floor((width.value - GAP * (across.value + 1.5)) / across.value));
  return { width: pixels, height: Math.round((pixels * paper.height) / paper.width) };
});
const rows = computed(() => {
  const indexes = [...props.preview.contents.captions.keys()];
  return Array.from({ length: Math.ceil(indexes.length / across.value) }, (_, row) =>
    indexes.slice(row * across.value, (row + 1) * across.value),
  );
});
</script>

<template>
  <div ref="frame" class="preview">
    <VirtualList
      v-slot="{ item }"
      :key="preview.contents.captions[0]"
      :items="rows"
      :row-height="page.height + CAPTION + GAP"
      role="region"
      tabindex="0"
      :aria-label="t(printText.preview)"
    >
      <div
        class="spread"
        :class="{ lone: preview.contents.captions.length === 1 }"
        :style="{ gap: `${GAP}px`, padding: `${GAP}px ${GAP}px 0` }"
      >
        <figure v-for="index in item" :key="index" :style="{ width: `${page.width}px` }">
          <SheetPage :preview :index :style="{ height: `${page.height}px` }" />
          <figcaption class="small muted truncate">
            {{ t(printText.page, { n: index + 1, caption: preview.contents.captions[index]! }) }}
          </figcaption>
        </figure>
      </div>
    </VirtualList>
    <div class="zoom floating row">
      <UiButton
        icon-only
        :icon="ZoomOut"
        :label="printText.zoomOut"
        :disabled="across === MOST_ACROSS"
        @click="across++"
      />
      <UiButton icon-only :icon="ZoomIn" :label="printText.zoomIn" :disabled="across === 1" @click="across--" />
    </div>
  </div>
</template>

<style scoped>
.preview {
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}
.spread {
  display: flex;
}
.lone {
  justify-content: center;
}
figure {
  flex: none;
  margin: 0;
}
figcaption {
  padding-top: 6px;
  text-align: center;
}
.zoom {
  position: absolute;
  right: 24px;
  bottom: 14px;
  gap: 0;
  padding: 2px;
}
</style>
