<script setup lang="ts">
import { defineAsyncComponent, type Component } from 'vue';
import { useView } from '@renderer/document/view';
import { dialogs } from '@renderer/ui/dialogs';
import type { Mode } from '@renderer/ui/mode';
import ToastHost from './frame/ToastHost.vue';
import TopBar from './frame/TopBar.vue';

const screens: Record<Mode, Component> = {
  start: defineAsyncComponent(() => import('./start/StartMode.vue')),
  design: defineAsyncComponent(() => import('@renderer/design/DesignMode.vue')),
  play: defineAsyncComponent(() => import('@renderer/play/PlayMode.vue')),
  print: defineAsyncComponent(() => import('@renderer/print/PrintMode.vue')),
};

const view = useView();
</script>

<template>
  <TopBar />
  <main class="screen" :data-mode="view.mode">
    <component :is="screens[view.mode]" />
  </main>
  <component :is="component" v-for="{ component, key, props, close } in dialogs" :key v-bind="props" @close="close" />
  <ToastHost />
</template>

<style scoped>
.screen {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;
}
</style>
