<script setup lang="ts">
import { Play, Square } from '@lucide/vue';
import { computed } from 'vue';
import { balanceText as text, balanceViewText } from '@shared/locale/balance';
import { say } from '@shared/locale/phrase';
import { playtestText, unplayableText } from '@shared/locale/playtest';
import { ignoredIn } from '@shared/players/playtest/limits';
import { cautionsOf } from '@shared/players/playtest/report';
import { useDocument } from '@renderer/document/document';
import { useAnalysis } from '@renderer/platform/analysis/useAnalysis';
import { t } from '@renderer/ui/i18n';
import { optionsFrom } from '@renderer/ui/kit/option';
import PanelSection from '@renderer/ui/kit/PanelSection.vue';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import ForecastView from './ForecastView.vue';
import GamesView from './GamesView.vue';
import MapLayer from './MapLayer.vue';
import SquadsView from './SquadsView.vue';
import { useBalance } from './store';
import WhatIfView from './WhatIfView.vue';
import WinsChart from './WinsChart.vue';

const LENGTHS = [40, 100, 200, 400, 1000].map((n) => ({ value: n, label: say(playtestText.games, { n }) }));

const [balance, document] = [useBalance(), useDocument()];
const unplayable = useAnalysis('unplayable', () => ({ scenario: document.settled, input: undefined }));
const faults = computed(() => unplayable.result.value ?? []);
const hasGames = computed(() => !!balance.study?.trial.games);
const views = computed(() =>
  optionsFrom(balanceViewText).map((option) => ({
    ...option,
    disabled: !hasGames.value && (option.value === 'games' || option.value === 'squads'),
  })),
);
/** The timetable stays until the first game has ended. */
const view = computed(() => (hasGames.value || balance.view === 'whatIf' ? balance.view : 'forecast'));
const runLabel = computed(() => (!hasGames.value ? text.run : balance.isOld ? text.again : text.more));
const ignored = computed(() => ignoredIn(balance.study?.trial.scenario ?? document.settled));
const cautions = computed(() => (balance.study ? cautionsOf(balance.study.trial) : []));
</script>

<template>
  <PanelSection class="top">
    <div v-if="balance.task" class="row">
      <progress class="grow" :value="balance.task.done" :max="balance.task.total" :aria-label="t(text.playing)" />
      <span class="muted count">{{ t(text.progress, { done: balance.task.done, total: balance.task.total }) }}</span>
      <UiButton :icon="Square" :label="text.stop" @click="balance.stop" />
    </div>
    <div v-else-if="faults.length > 0" class="notice warn stack" data-unplayable>
      <strong>{{ t(unplayableText.title) }}</strong>
      <p v-for="(fault, index) in faults" :key="index">{{ t(fault) }}</p>
    </div>
    <div v-else class="row">
      <UiButton
        class="grow"
        :icon="Play"
        :label="runLabel"
        :variant="hasGames && !balance.isOld ? 'plain' : 'primary'"
        @click="balance.run"
      />
      <SelectField v-model="balance.games" :options="LENGTHS" :label="text.howMany" hide-label />
    </div>
    <template v-if="hasGames">
      <WinsChart />
      <p v-for="(caution, index) in cautions" :key="index" class="notice warn small">{{ t(caution) }}</p>
      <MapLayer />
    </template>
    <p v-else-if="faults.length === 0" class="muted">{{ t(balance.task ? text.waiting : text.about) }}</p>
    <SegmentedControl
      :model-value="view"
      :options="views"
      :label="text.view"
      hide-label
      @update:model-value="balance.view = $event"
    />
  </PanelSection>
  <ForecastView v-if="view === 'forecast'" />
  <GamesView v-else-if="view === 'games'" />
  <SquadsView v-else-if="view === 'squads'" />
  <WhatIfView v-else :disabled="faults.length > 0" />
  <PanelSection :title="ignored.length > 0 ? playtestText.ignored : undefined">
    <ul v-if="ignored.length > 0" class="small">
      <li v-for="({ says }, index) in ignored" :key="index">{{ t(says) }}</li>
    </ul>
    <p class="notice small">{{ t(playtestText.notPeople) }}</p>
  </PanelSection>
</template>

<style scoped>
.panel-section.top {
  padding-bottom: 0;
}
.top + :deep(.panel-section),
.panel-section.top + * {
  padding-top: 6px;
  border-top: none;
}
progress {
  height: 8px;
  appearance: none;
}
progress::-webkit-progress-bar {
  border-radius: 4px;
  background: var(--sunken);
}
progress::-webkit-progress-value {
  border-radius: 4px;
  background: var(--accent);
}
.count {
  font-variant-numeric: tabular-nums;
}
ul {
  margin: 0;
  padding-left: 16px;
  list-style: disc;
  overflow-wrap: anywhere;
}
</style>
