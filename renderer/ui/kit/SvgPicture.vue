<script setup lang="ts">
import { computed } from 'vue';
import { t, type Text } from '../i18n';

/** Shows SVG text as an image, where nothing in it can run. With no label it is decoration. */
const props = defineProps<{ svg: string; label?: Text }>();
const source = computed(() => `data:image/svg+xml,${encodeURIComponent(props.svg.replace(/\p{Surrogate}/gu, ''))}`);
</script>

<template>
  <img :src="source" :alt="label ? t(label) : ''" draggable="false" />
</template>
