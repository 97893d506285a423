<script setup lang="ts">
import { History } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { sideName } from '@shared/game/describe';
import { balanceText } from '@shared/locale/balance';
import { say } from '@shared/locale/phrase';
import { playtestText } from '@shared/locale/playtest';
import { aimName, countedIn, gainerOf } from '@shared/players/playtest/names';
import { kindsOfEnding } from '@shared/players/playtest/tally';
import { withId } from '@shared/scenario/lists';
import { t } from '@renderer/ui/i18n';
import PanelSection from '@renderer/ui/kit/PanelSection.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { colourOf } from './figures';
import { gameViewer } from './outlets';
import { gameNumbered } from './pool';
import ShareList from './ShareList.vue';
import { useBalance } from './store';
import TurnsChart from './TurnsChart.vue';

const balance = useBalance();
const isOpening = shallowRef(false);

const endings = computed(() => {
  const { scenario, endings, games } = balance.study!.trial;
  const rows = kindsOfEnding(endings).map((some) => {
    const { winner, endedBy } = some[0]!;
    const side = winner === null ? balanceText.draw : sideName(scenario, winner);
    const aim = endedBy === null ? '' : aimName(scenario, withId(scenario.triggers, endedBy)!);
    return {
      label: say(aim ? balanceText.byTrigger : balanceText.byPoints, { side, aim }),
      share: some.reduce((sum, ending) => sum + ending.games, 0) / games,
      colour: colourOf(scenario, winner),
    };
  });
  return rows.sort((a, b) => b.share - a.share);
});

const aims = computed(() => {
  const { scenario, fired, games } = balance.study!.trial;
  return countedIn(scenario).map((source) => {
    const [side, aim] = [gainerOf(source), aimName(scenario, source)];
    return {
      label: side ? say(balanceText.byTrigger, { side: sideName(scenario, side), aim }) : aim,
      share: fired.of(source.id) / games,
      colour: colourOf(scenario, side),
    };
  });
});

/** With no side, a typical game. */
async function watchGame(side?: string): Promise<void> {
  const { trial } = balance.study!;
  isOpening.value = true;
  const game = gameNumbered(trial.scenario, side === undefined ? trial.typical() : trial.bestOf(side));
  await game.then(gameViewer.open).finally(() => (isOpening.value = false));
}
</script>

<template>
  <PanelSection :title="balanceText.endings">
    <TurnsChart />
    <ShareList :rows="endings" />
  </PanelSection>
  <PanelSection v-if="aims.length > 0" :title="playtestText.aimsMet"><ShareList :rows="aims" /></PanelSection>
  <PanelSection :title="balanceText.watch">
    <div class="row wrap">
      <UiButton :icon="History" :label="balanceText.typical" :disabled="isOpening" @click="watchGame()" />
      <UiButton
        v-for="side in balance.study!.trial.sides"
        :key="side"
        :label="t(balanceText.best, { side: sideName(balance.study!.trial.scenario, side) })"
        :disabled="isOpening"
        @click="watchGame(side)"
      />
    </div>
  </PanelSection>
</template>
