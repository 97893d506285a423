<script setup lang="ts">
import { computed } from 'vue';
import { sideName } from '@shared/game/describe';
import { balanceText } from '@shared/locale/balance';
import { playtestText } from '@shared/locale/playtest';
import { verdictOf, winInterval, type Verdict } from '@shared/players/playtest/verdict';
import { t } from '@renderer/ui/i18n';
import ToneIcon from '@renderer/ui/kit/ToneIcon.vue';
import type { Tone } from '@renderer/ui/toasts';
import { colourOf, percent } from './figures';
import ShareBar from './ShareBar.vue';
import { useBalance } from './store';

const TONES: Record<Verdict['kind'], Tone> = {
  tooFew: 'info',
  even: 'good',
  edge: 'warn',
  drawn: 'warn',
  lopsided: 'bad',
};

const balance = useBalance();
const result = computed(() => {
  const { trial } = balance.study!;
  const { scenario, games, wins } = trial;
  const sides = trial.sides.map((id) => {
    const interval = winInterval(trial, id);
    const range = t(balanceText.range, { low: Math.round(100 * interval[0]), high: interval[1] });
    return {
      id,
      name: sideName(scenario, id),
      colour: colourOf(scenario, id),
      share: wins.of(id) / games,
      interval,
      range,
    };
  });
  return { games, sides, draws: wins.of(null) / games, verdict: verdictOf(trial) };
});
</script>

<template>
  <div class="stack wins" :data-games="result.games">
    <div class="row">
      <ToneIcon :tone="TONES[result.verdict.kind]" :size="18" />
      <h3 class="grow verdict" :data-verdict="result.verdict.kind">{{ t(result.verdict.says) }}</h3>
      <span v-if="balance.isOld" class="badge warn" :title="t(balanceText.oldAbout)">{{ t(balanceText.old) }}</span>
    </div>
    <div class="sides" :class="{ old: balance.isOld }">
      <template v-for="{ id, name, colour, share, interval, range } in result.sides" :key="id">
        <div class="row">
          <span class="grow truncate" :title="name">{{ name }}</span>
          <span class="muted small">{{ range }}</span>
          <strong :data-wins="id">{{ percent(share) }}</strong>
        </div>
        <ShareBar :share :colour :interval />
      </template>
    </div>
    <div class="row muted small">
      <span class="grow">{{ t(balanceText.intervalAbout, { n: result.games }) }}</span>
      <span v-if="result.draws > 0">{{ t(playtestText.draws) }}: {{ percent(result.draws) }}</span>
    </div>
  </div>
</template>

<style scoped>
.wins {
  gap: 6px;
}
.verdict {
  color: var(--text);
  font-size: var(--text-large);
  overflow-wrap: anywhere;
}
.sides {
  display: grid;
  gap: 2px;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
.sides > .row {
  align-items: baseline;
}
.sides strong {
  min-width: 48px;
  font-size: var(--text-large);
  text-align: right;
}
.old svg {
  opacity: 0.4;
}
</style>
