<script setup lang="ts">
import { Check } from '@lucide/vue';
import { computed } from 'vue';
import { describeEvent, unitName } from '@shared/game/describe';
import { isByTrigger } from '@shared/game/describeMission';
import { doubtText } from '@shared/locale/disputes';
import { playText } from '@shared/locale/play';
import { language, t, type Text } from '@renderer/ui/i18n';
import ActionButton from '@renderer/ui/kit/ActionButton.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useLog } from './record/log';
import { useRecord } from './record/store';
import { useDispute } from './interaction/dispute';
import { useFocus } from './interaction/focus';

/** The line under the map. What needs an answer covers the latest event, and never a figure. */
defineProps<{ hint: Text | null }>();

const record = useRecord();
const focus = useFocus();
const dispute = useDispute();
const log = useLog();

const latest = computed(() => {
  const shown = log.entries.slice(0, record.step ?? undefined);
  // What an act has set off is told with it.
  const first = record.step === null ? shown.findLastIndex(({ event }) => !event.joined || !isByTrigger(event)) : -1;
  return shown
    .slice(first)
    .filter(({ event }, index) => index === 0 || event.type !== 'trigger')
    .map(({ event, before }) => describeEvent(event, before, language.value))
    .join(' ');
});
const unconfirmed = computed(() => (dispute.outcome ? [] : dispute.unconfirmed));
</script>

<template>
  <footer class="status">
    <div class="row">
      <div class="grow">
        <p class="truncate" :title="latest" data-latest>{{ latest }}</p>
        <p v-if="hint" class="truncate muted small">{{ t(hint) }}</p>
      </div>
      <span v-if="!record.saveProblem" class="muted small" :title="record.path" :data-saving="record.saving">
        {{ t(record.saving ? playText.saving : playText.saved) }}
      </span>
      <ActionButton action="game.tray" icon-only />
    </div>
    <p v-if="hint && focus.aim" class="prompt row" role="status">{{ t(hint) }}</p>
    <div v-else-if="record.saveProblem" class="notice bad row">
      <span class="grow small" role="alert"
        ><strong>{{ t(playText.unsaved) }}</strong> {{ t(record.saveProblem) }}</span
      >
      <ActionButton action="game.saveAs" variant="primary" />
    </div>
    <div v-else-if="unconfirmed.length" class="notice warn row" data-unconfirmed>
      <strong class="grow">{{
        t(doubtText.unconfirmed, { names: unconfirmed.map((id) => unitName(record.state, id)) })
      }}</strong>
      <UiButton :label="doubtText.confirm" :icon="Check" @click="focus.place(unconfirmed)" />
    </div>
  </footer>
</template>

<style scoped>
.status {
  --control: 36px;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  min-height: 46px;
  border-top: 1px solid var(--line);
  line-height: 1.3;
}
.status > * {
  grid-area: 1 / 1;
  gap: 12px;
  padding: 2px 12px;
  border-radius: 0;
}
.prompt {
  justify-content: center;
  background: var(--accent);
  color: var(--on-accent);
  font-size: 22px;
  font-weight: 600;
}
</style>
