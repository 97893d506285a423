<script setup lang="ts">
import { onMounted, useTemplateRef, watch } from 'vue';
import { describeEvent } from '@shared/game/describe';
import { missionLogText } from '@shared/locale/missionLog';
import { playText } from '@shared/locale/play';
import { language, t } from '@renderer/ui/i18n';
import EmptyNote from '@renderer/ui/kit/EmptyNote.vue';
import VirtualList from '@renderer/ui/kit/VirtualList.vue';
import { useLog, type LogEntry } from '../record/log';
import { useRecord } from '../record/store';

const record = useRecord();
const log = useLog();
const list = useTemplateRef('list');

const tell = ({ event, before }: LogEntry): string =>
  describeEvent(event, before, language.value, !!record.state.result) || t(missionLogText.secret);
const follow = (): void => list.value?.scrollTo(Math.max(0, (record.step ?? log.entries.length) - 1));

onMounted(follow);
watch([() => record.step, () => log.entries.length], follow, { flush: 'post' });
</script>

<template>
  <VirtualList
    v-if="log.entries.length"
    ref="list"
    v-slot="{ item, index }"
    class="log"
    :items="log.entries"
    :row-height="44"
  >
    <button
      type="button"
      class="list-row small"
      :class="{ turn: item.event.type === 'turn' || item.event.type === 'end' }"
      :aria-current="record.step === index + 1"
      :title="tell(item)"
      @click="record.step = index + 1"
    >
      <span class="number muted">{{ index + 1 }}</span>
      <span class="words grow">{{ tell(item) }}</span>
    </button>
  </VirtualList>
  <EmptyNote v-else :text="playText.emptyLog" />
</template>

<style scoped>
.log {
  --control: 44px;
  height: 100%;
  padding: 0 6px;
}
.turn {
  font-weight: 600;
}
.number {
  min-width: 24px;
  text-align: right;
}
.words {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
</style>
