<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import { frameText } from '@shared/locale/frame';
import { useView } from '@renderer/document/view';
import UiTabs from '@renderer/ui/kit/UiTabs.vue';
import { useTools } from './tools/toolStore';
import { PANELS } from './panels';

defineProps<{ filled: boolean }>();

const FindingsList = defineAsyncComponent(() => import('./findings/FindingsList.vue'));
const panels = PANELS.map(({ id, label, icon, load }) => ({
  value: id,
  label,
  icon,
  component: defineAsyncComponent(load),
}));

const [tools, view] = [useTools(), useView()];
const open = computed(() => panels.find(({ value }) => value === view.panel));
</script>

<template>
  <div class="right-column" :class="{ trying: tools.active.startsWith('try-') }">
    <UiTabs v-if="filled" v-model="view.panel" stacked :options="panels" :label="frameText.panels">
      <component :is="open.component" v-if="open" />
    </UiTabs>
    <FindingsList v-if="filled" class="last" />
  </div>
</template>

<style scoped>
.right-column {
  --findings-height: max(130px, 22vh);
  display: grid;
  grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
  contain: strict;
  border-left: 1px solid var(--line);
}
/* The map puts its take-off verdict in the row between, and the findings then give up some room. */
.last {
  grid-row: 3;
}
/* So they do for the verdict on a move or a shot. */
.trying,
.right-column:has(> :nth-child(3)) {
  --findings-height: max(60px, 45vh - 264px);
}
</style>
