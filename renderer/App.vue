<script setup lang="ts">
import { defineAsyncComponent, type Component } from 'vue';
import { useView, type Mode } from './stores/view';
import DialogHost from './ui/frame/DialogHost.vue';
import ToastHost from './ui/frame/ToastHost.vue';
import TopBar from './ui/frame/TopBar.vue';

const loaders = import.meta.glob<Component>('./*/*Mode.vue', { import: 'default' });
/** Each mode is `NAME/NameMode.vue`, loaded when it is first shown. */
const screens = Object.fromEntries(
  Object.entries(loaders).map(([path, load]) => [path.split('/')[1], defineAsyncComponent(load)]),
) as Record<Mode, Component>;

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
