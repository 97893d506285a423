<script setup lang="ts">
import type { Component } from 'vue';
import RightColumn from './RightColumn.vue';

const [DesignMap] = Object.values(
  import.meta.glob<Component>('../map/DesignMap.vue', { eager: true, import: 'default' }),
);
</script>

<template>
  <div class="design">
    <div class="table"><component :is="DesignMap" v-if="DesignMap" /></div>
    <RightColumn />
  </div>
</template>

<style scoped>
.design {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 352px;
}
.table {
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  background: var(--backdrop);
}
</style>
