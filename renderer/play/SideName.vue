<script setup lang="ts">
import { sideColour } from '@shared/drawing/palette';
import { sideName } from '@shared/game/describe';
import { useSettings } from '@renderer/platform/settings';
import { useRecord } from './record/store';

/** A side's name after a dot of its colour. */
defineProps<{ side: string; dotOnly?: boolean }>();

const record = useRecord();
const settings = useSettings();
</script>

<template>
  <span class="side-name" :title="sideName(record.game.scenario, side)">
    <span class="dot" :style="{ background: sideColour(record.game.scenario, side, settings.palette) }" />
    <span :class="dotOnly ? 'visually-hidden' : 'truncate'">{{ sideName(record.game.scenario, side) }}</span>
  </span>
</template>

<style scoped>
.side-name {
  display: inline-flex;
  align-items: center;
  gap: 0.35em;
  min-width: 0;
}
.dot {
  flex: none;
  width: 0.7em;
  height: 0.7em;
  border-radius: 50%;
}
</style>
