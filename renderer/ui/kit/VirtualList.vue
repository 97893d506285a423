<script setup lang="ts" generic="Item">
import { useElementSize } from '@vueuse/core';
import { computed, shallowRef, useTemplateRef } from 'vue';

/** A scrolling list of rows of one height, of which only those in view exist. Give it a height. */
const props = defineProps<{ items: readonly Item[]; rowHeight: number }>();
defineSlots<{ default(props: { item: Item; index: number }): unknown }>();

// Enough for Tab to find the next row before it scrolls into view.
const SPARE_ROWS = 4;

const box = useTemplateRef('box');
const { height } = useElementSize(box);
const scrolled = shallowRef(0);
const indexes = computed(() => {
  const first = Math.max(0, Math.floor(scrolled.value / props.rowHeight) - SPARE_ROWS);
  const end = Math.min(props.items.length, Math.ceil((scrolled.value + height.value) / props.rowHeight) + SPARE_ROWS);
  return Array.from({ length: Math.max(0, end - first) }, (_, offset) => first + offset);
});

function scrollTo(index: number): void {
  if (!box.value) return;
  const top = index * props.rowHeight;
  box.value.scrollTop = Math.min(top, Math.max(box.value.scrollTop, top + props.rowHeight - box.value.clientHeight));
}
defineExpose({ scrollTo });
</script>

<template>
  <div ref="box" class="scroll" @scroll.passive="scrolled = box!.scrollTop">
    <div class="rows" role="none" :style="{ height: `${items.length * rowHeight}px` }">
      <div
        v-for="index in indexes"
        :key="index"
        class="virtual-row"
        role="none"
        :style="{ top: `${index * rowHeight}px`, height: `${rowHeight}px` }"
      >
        <slot :item="items[index]!" :index="index" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.rows {
  position: relative;
}
.virtual-row {
  position: absolute;
  inset-inline: 0;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}
</style>
