<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
import { useOverlay } from './overlayStore';

/** The corner of Design's map in which the overlay's legend lies. */
const OverlayLegend = defineAsyncComponent(() => import('./OverlayLegend.vue'));
const overlay = useOverlay();
</script>

<template>
  <OverlayLegend v-if="overlay.kind" :key="overlay.kind" :kind="overlay.kind" />
</template>
