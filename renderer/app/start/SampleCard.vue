<script setup lang="ts">
import { computed } from 'vue';
import type { Sample } from '@shared/catalogue/samples';
import { startText } from '@shared/locale/frame';
import { useSettings } from '@renderer/platform/settings';
import { useMomentLater } from '@renderer/ui/momentLater';
import { t } from '@renderer/ui/i18n';
import ScenarioThumbnail from '@renderer/files/ScenarioThumbnail.vue';

const props = defineProps<{ sample: Sample }>();

const settings = useSettings();
const isDrawn = useMomentLater();
const scenario = computed(() => props.sample.build('en'));
</script>

<template>
  <button type="button" class="sample" :data-sample="sample.id">
    <ScenarioThumbnail v-if="isDrawn" class="picture" :scenario />
    <span v-else class="picture" :style="{ background: settings.palette.table }" />
    <span class="words">
      <span class="row">
        <strong class="grow">{{ t(sample.title) }}</strong>
        <span v-if="isDrawn" class="small muted">{{
          t(startText.size, { width: scenario.table.width, depth: scenario.table.depth })
        }}</span>
      </span>
      <span class="small muted">{{ t(sample.summary) }}</span>
    </span>
  </button>
</template>

<style scoped>
.sample {
  display: flex;
  flex-direction: column;
  align-items: stretch;
  overflow: hidden;
  border-radius: var(--radius-large);
  outline-offset: 2px;
  background: var(--raised);
  box-shadow: var(--shadow-small);
  text-align: left;
}
.sample:hover {
  box-shadow:
    0 0 0 2px var(--accent),
    var(--shadow);
}
.picture {
  width: 100%;
  border-bottom: 1px solid var(--line);
  aspect-ratio: 3 / 2;
}
.words {
  display: grid;
  gap: 3px;
  padding: 9px 12px 11px;
}
.row {
  align-items: baseline;
}
</style>
