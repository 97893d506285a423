<script setup lang="ts" generic="Item">
import { useVirtualList } from '@vueuse/core';
import { computed } from 'vue';

/** A scrolling list of rows of one height, of which only those in view exist. Give it a height. */
const props = defineProps<{ items: readonly Item[]; rowHeight: number }>();
defineSlots<{ default(props: { item: Item; index: number }): unknown }>();

// It is given the indexes, since it would wrap the items themselves in deep proxies.
const { list, containerProps, wrapperProps } = useVirtualList(
  computed(() => [...props.items.keys()]),
  { itemHeight: () => props.rowHeight },
);

/** Scrolls no further than it must, which the library's own `scrollTo` cannot do. */
function scrollTo(index: number): void {
  const [box, top] = [containerProps.ref.value, index * props.rowHeight];
  if (box) box.scrollTop = Math.min(top, Math.max(box.scrollTop, top + props.rowHeight - box.clientHeight));
}
defineExpose({ scrollTo });
</script>

<template>
  <div v-bind="containerProps" class="scroll">
    <div v-bind="wrapperProps" role="none">
      <div v-for="{ index } in list" :key="index" class="virtual-row" role="none" :style="{ height: `${rowHeight}px` }">
        <slot :item="items[index]!" :index />
      </div>
    </div>
  </div>
</template>

<style scoped>
.scroll {
  overflow-anchor: none;
}
.virtual-row {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}
</style>
