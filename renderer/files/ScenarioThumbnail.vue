<script setup lang="ts">
import { computed } from 'vue';
import { drawScenario } from '@shared/drawing/scene';
import { svgDocument } from '@shared/drawing/svg';
import type { Scenario } from '@shared/scenario/types';
import { useSettings } from '@renderer/platform/settings';
import SvgPicture from '@renderer/ui/kit/SvgPicture.vue';

const props = defineProps<{ scenario: Scenario }>();

const THUMBNAIL_PIXELS = 420;

const settings = useSettings();
const svg = computed(() => {
  const { width, depth } = props.scenario.table;
  const shapes = drawScenario(props.scenario, { palette: settings.palette, language: 'en', text: false });
  return svgDocument(shapes, { view: { at: [0, 0], width, depth }, pixel: width / THUMBNAIL_PIXELS });
});
</script>

<template>
  <SvgPicture :svg :style="{ background: settings.palette.table }" />
</template>
