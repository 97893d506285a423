<script setup lang="ts" generic="Item">
import VirtualList from '@renderer/ui/kit/VirtualList.vue';

/** A list as tall as its rows, which scrolls by itself once it is long. */
defineProps<{ items: readonly Item[] }>();
defineSlots<{ default(props: { item: Item }): unknown }>();

const ROW = 30;
const MOST_ROWS = 14;
</script>

<template>
  <VirtualList
    v-slot="{ item }"
    :items
    :row-height="ROW"
    :style="{ height: `${Math.min(items.length, MOST_ROWS) * ROW}px` }"
  >
    <div class="row grow"><slot :item /></div>
  </VirtualList>
</template>
