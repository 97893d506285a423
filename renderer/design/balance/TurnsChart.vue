<script setup lang="ts">
import { computed } from 'vue';
import { balanceText } from '@shared/locale/balance';
import { playtestText } from '@shared/locale/playtest';
import { t } from '@renderer/ui/i18n';
import { colourOf, percent } from './figures';
import { useBalance } from './store';

// The games that ended in each turn, stacked by their winners.

const [WIDTH, LEFT, TOP, FLOOR] = [340, 28, 13, 54];
const WIDEST_COLUMN = 30;
/** More columns than this leave no room for a number at each. */
const MOST_LABELLED = 10;

const balance = useBalance();
const chart = computed(() => {
  const { scenario, sides, endings, games, turns } = balance.study!.trial;
  const all = [...endings.values()];
  const last = Math.max(...all.map((ending) => ending.turns));
  const counts = Array.from({ length: last }, () => new Map([...sides, null].map((winner) => [winner, 0])));
  for (const { turns, winner, games } of all) counts[turns - 1]!.set(winner, counts[turns - 1]!.get(winner)! + games);
  const totals = counts.map((count) => [...count.values()].reduce((sum, some) => sum + some));
  const [step, scale] = [(WIDTH - LEFT) / last, (FLOOR - TOP) / Math.max(...totals)];
  const columns = counts.map((count, index) => {
    let y = FLOOR;
    const parts = [...count].map(([winner, some]) => ({
      y: (y -= some * scale),
      height: some * scale,
      fill: colourOf(scenario, winner),
    }));
    const isLabelled = (index + 1) % Math.ceil(last / MOST_LABELLED) === 0;
    return { turn: index + 1, x: LEFT + (index + 0.5) * step, y, parts, share: totals[index]! / games, isLabelled };
  });
  const label = t(playtestText.meanTurns, { n: turns / games });
  return { columns, width: Math.min(WIDEST_COLUMN, 0.8 * step), label };
});
</script>

<template>
  <svg :viewBox="`0 0 ${WIDTH} ${FLOOR + 14}`" role="img" :aria-label="chart.label">
    <line x1="0" :x2="WIDTH" :y1="FLOOR + 0.5" :y2="FLOOR + 0.5" stroke="var(--line-strong)" />
    <text x="0" :y="FLOOR + 13" text-anchor="start">{{ t(balanceText.turn) }}</text>
    <g v-for="{ turn, x, y, parts, share, isLabelled } in chart.columns" :key="turn">
      <title>{{ t(balanceText.endedIn, { turn, share }) }}</title>
      <rect v-for="(part, n) in parts" :key="n" v-bind="part" :x="x - chart.width / 2" :width="chart.width" />
      <text v-if="isLabelled" :x :y="FLOOR + 13" text-anchor="middle">{{ turn }}</text>
      <text v-if="share > 0 && chart.columns.length <= MOST_LABELLED" :x :y="y - 3" text-anchor="middle">
        {{ percent(share) }}
      </text>
    </g>
  </svg>
</template>

<style scoped>
text {
  fill: var(--muted);
  font-size: 10.5px;
}
</style>
