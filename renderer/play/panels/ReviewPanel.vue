<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { computed } from 'vue';
import { playText } from '@shared/locale/play';
import { t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useRecord } from '../record/store';
import EventLog from './EventLog.vue';
import SidePanel from './SidePanel.vue';

const record = useRecord();
const count = computed(() => record.game.events.length);
const step = computed({ get: () => record.step ?? count.value, set: (value) => (record.step = value) });
</script>

<template>
  <SidePanel :title="step === 0 ? t(playText.setUp) : t(playText.step, { n: step, count })" @close="record.step = null">
    <div class="events"><EventLog /></div>
    <template #footer>
      <div class="row">
        <UiButton
          :label="playText.earlier"
          :icon="ChevronLeft"
          size="large"
          icon-only
          variant="plain"
          :disabled="step === 0"
          @click="step--"
        />
        <input v-model.number="step" class="grow" type="range" min="0" :max="count" :aria-label="t(playText.review)" />
        <UiButton
          :label="playText.later"
          :icon="ChevronRight"
          size="large"
          icon-only
          variant="plain"
          :disabled="step === count"
          @click="step++"
        />
      </div>
      <div class="choices">
        <UiButton :label="playText.playFromHere" :disabled="step === count" @click="record.undoTo(step)" />
        <UiButton :label="playText.backToGame" variant="primary" @click="record.step = null" />
      </div>
    </template>
  </SidePanel>
</template>

<style scoped>
.events {
  height: 100%;
  margin: 0 -14px;
}
input {
  accent-color: var(--accent);
}
</style>
