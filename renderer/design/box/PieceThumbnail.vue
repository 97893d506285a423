<script setup lang="ts">
import { computed } from 'vue';
import { boundsOf, type Piece } from '@shared/catalogue/piece';
import { svgDocument } from '@shared/drawing/svg';
import { boxCentre } from '@shared/geometry/box';
import { useSettings } from '@renderer/platform/settings';
import SvgPicture from '@renderer/ui/kit/SvgPicture.vue';
import { pieceShapes } from './pieceShapes';

const props = defineProps<{ piece: Piece }>();
const settings = useSettings();

const PIXELS = { width: 76, depth: 44 };
/** Small pieces are not blown up past this many cm to a pixel, so that a crate looks smaller than a keep. */
const FINEST = 0.2;
const MARGIN = 1.2;

const svg = computed(() => {
  const bounds = boundsOf(props.piece.terrain);
  const [x, y] = boxCentre(bounds);
  const pixel = Math.max(
    FINEST,
    (MARGIN * (bounds.maxX - bounds.minX)) / PIXELS.width,
    (MARGIN * (bounds.maxY - bounds.minY)) / PIXELS.depth,
  );
  const [width, depth] = [PIXELS.width * pixel, PIXELS.depth * pixel];
  const shapes = pieceShapes(props.piece.terrain, { palette: settings.palette, language: 'en', text: false });
  return svgDocument(shapes, { view: { at: [x - width / 2, y - depth / 2], width, depth }, pixel: 0.7 * pixel });
});
</script>

<template>
  <SvgPicture :svg />
</template>
