<script setup lang="ts">
import { Ellipsis } from '@lucide/vue';
import { useWindowSize } from '@vueuse/core';
import { computed } from 'vue';
import { resultTitle, turnTitle } from '@shared/game/describe';
import { scoreOf } from '@shared/game/objectives';
import { isLastTurn } from '@shared/game/turns';
import { gameText, phaseText } from '@shared/locale/game';
import { playText } from '@shared/locale/play';
import { hasPoints, playingSides } from '@shared/scenario/mission';
import { findAction } from '@renderer/ui/actions/table';
import { t } from '@renderer/ui/i18n';
import ActionButton from '@renderer/ui/kit/ActionButton.vue';
import { optionsFrom } from '@renderer/ui/kit/option';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiMenu from '@renderer/ui/kit/UiMenu.vue';
import { useRecord } from './record/store';
import { perform } from './record/perform';
import SideName from './SideName.vue';

const MENU = [
  'resume',
  'note',
  'computer',
  'premeasure',
  'tracking',
  'review',
  'report',
  'end',
  'saveAs',
  'reveal',
  'close',
];

const record = useRecord();
const { width } = useWindowSize();
const state = computed(() => record.shown.state);
const scoring = computed(() => {
  const { scenario, awards } = state.value;
  // With no conditions at all, the umpire's points are the only way to win.
  return hasPoints(scenario) || awards.length > 0 || scenario.triggers.length === 0 ? playingSides(scenario) : [];
});
/** Each side's score takes room from the buttons' words. */
const isNarrow = computed(() => width.value < 1090 + 90 * scoring.value.length);
const menu = computed(() => MENU.flatMap((name) => findAction(`game.${name}`) ?? []));
const nextLabel = computed(() => playText[isLastTurn(record.state) ? 'lastTurn' : 'nextTurn']);
/** The second half of a double click would pass the next side's turn too, or end the game. */
const dropRepeat = (click: MouseEvent): unknown => click.detail > 1 && click.stopImmediatePropagation();
</script>

<template>
  <header class="turn-bar row">
    <div class="now">
      <h2 data-turn>{{ t(turnTitle(state)) }}</h2>
      <strong v-if="state.result" data-result>{{ t(resultTitle(state.scenario, state.result.winner)) }}</strong>
      <SideName v-else-if="state.side !== null" :side="state.side" data-side />
      <span v-else-if="state.initiative !== null" class="row"
        >{{ t(playText.initiative) }}: <SideName :side="state.initiative"
      /></span>
      <ActionButton v-else action="game.initiative" size="small" />
    </div>
    <SegmentedControl
      v-if="!state.result"
      class="phases"
      :model-value="state.phase"
      :options="optionsFrom(phaseText)"
      :label="playText.phase"
      :disabled="record.step !== null"
      hide-label
      @update:model-value="perform({ do: 'phase', phase: $event })"
    />
    <div v-else class="row">
      <ActionButton action="game.report" size="large" variant="primary" />
      <ActionButton action="game.review" size="large" icon-only variant="plain" />
    </div>
    <div class="score row grow" role="group" :aria-label="t(gameText.score)" :title="t(gameText.score)">
      <span v-for="{ id } in scoring" :key="id" class="points">
        <SideName :side="id" />
        <strong :data-score="id">{{ scoreOf(state, id, { secrets: !!state.result }) }}</strong>
      </span>
    </div>
    <ActionButton action="game.tape" size="large" :icon-only="isNarrow" />
    <ActionButton action="game.diceOff" size="large" :icon-only="isNarrow" />
    <div class="row tight">
      <ActionButton v-for="name in ['undo', 'redo']" :key="name" :action="`game.${name}`" size="large" icon-only />
      <UiMenu :items="menu"><UiButton :icon="Ellipsis" :label="playText.more" size="large" icon-only /></UiMenu>
    </div>
    <ActionButton
      action="game.nextTurn"
      :label="nextLabel"
      size="large"
      variant="primary"
      @click.capture="dropRepeat"
    />
  </header>
</template>

<style scoped>
.turn-bar {
  flex-wrap: wrap;
  gap: 4px 8px;
  min-height: 60px;
  padding: 4px 12px;
  border-bottom: 1px solid var(--line);
  white-space: nowrap;
}
.now {
  display: grid;
  justify-items: start;
  min-width: 150px;
  max-width: max(170px, 13vw);
  margin-right: 8px;
  line-height: 1.2;
}
.now > * {
  max-width: 100%;
}
[data-result] {
  white-space: normal;
}
h2 {
  font-size: 24px;
}
.phases {
  --control: 34px;
  font-size: 13px;
}
.score {
  justify-content: center;
  gap: 14px;
  min-width: max-content;
  font-variant-numeric: tabular-nums;
}
.points {
  display: grid;
  justify-items: center;
  font-size: 12px;
  line-height: 1.15;
}
.points > * {
  max-width: 92px;
}
.points strong {
  font-size: 28px;
}
.tight {
  gap: 0;
}
</style>
