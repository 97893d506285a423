<script setup lang="ts">
import { X } from '@lucide/vue';
import { photoText } from '@shared/locale/exchange';
import { seatPhotoText } from '@shared/locale/photo';
import { t } from '@renderer/ui/i18n';
import ActionButton from '@renderer/ui/kit/ActionButton.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useRecord } from '../record/store';
import { useTablePhoto } from './store';

const [photo, record] = [useTablePhoto(), useRecord()];
</script>

<template>
  <div class="photo-bar floating row small">
    <span>{{ t(record.onScreen ? seatPhotoText.matchOnScreen : seatPhotoText.match) }}</span>
    <input
      v-model.number="photo.percent"
      type="range"
      min="10"
      max="100"
      step="10"
      :aria-label="t(photoText.opacity)"
    />
    <ActionButton action="game.photo" icon-only />
    <UiButton icon-only :icon="X" :label="photoText.remove" @click="photo.remove" />
  </div>
</template>

<style scoped>
.photo-bar {
  position: absolute;
  top: 4px;
  left: 6px;
  max-width: calc(100% - 12px);
  padding: 2px 4px 2px 10px;
}
input {
  width: 90px;
  accent-color: var(--accent);
}
</style>
