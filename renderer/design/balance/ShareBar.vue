<script setup lang="ts">
/** A share from 0 to 1, with the bracket of its interval if it has one. Its figures are in the text beside it. */
defineProps<{ share: number; colour: string; interval?: readonly [number, number] }>();
const at = (share: number): string => `${100 * share}%`;
</script>

<template>
  <svg class="bar" :height="interval ? 12 : 5" aria-hidden="true">
    <rect width="100%" height="100%" rx="2.5" fill="var(--sunken)" />
    <rect :width="at(share)" height="100%" rx="2.5" :fill="colour" />
    <template v-if="interval">
      <line x1="50%" x2="50%" y1="-2" y2="14" stroke="var(--muted)" stroke-dasharray="2 2" />
      <g stroke="var(--text)" stroke-width="1.5">
        <line :x1="at(interval[0])" :x2="at(interval[1])" y1="6" y2="6" />
        <line v-for="(end, n) in interval" :key="n" :x1="at(end)" :x2="at(end)" y1="2" y2="10" />
      </g>
    </template>
  </svg>
</template>

<style scoped>
.bar {
  display: block;
  width: 100%;
  overflow: visible;
}
</style>
