<script setup lang="ts">
import { defineAsyncComponent, type Component } from 'vue';
import { useView, type Mode } from './stores/view';
import DialogHost from './ui/frame/DialogHost.vue';
import ToastHost from './ui/frame/ToastHost.vue';
import TopBar from './ui/frame/TopBar.vue';

const screens: Record<Mode, Component> = {
  start: defineAsyncComponent(() => import('./start/StartMode.vue')),
  design: defineAsyncComponent(() => import('./design/DesignMode.vue')),
  play: defineAsyncComponent(() => import('./play/PlayMode.vue')),
  print: defineAsyncComponent(() => import('./print/PrintMode.vue')),
};

const view = useView();
</script>

<template>
  <TopBar />
  <main class="screen" :data-mode="view.mode">
    <component :is="screens[view.mode]" />
  </main>
  <DialogHost />
  <ToastHost />
</template>

<style scoped>
.screen {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;
}
</style>
