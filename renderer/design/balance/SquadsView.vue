<script setup lang="ts">
import { computed } from 'vue';
import { sideName } from '@shared/game/describe';
import { balanceText } from '@shared/locale/balance';
import { forcesOf } from '@shared/players/playtest/names';
import { GAMES_WITH_WAYS } from '@shared/players/playtest/outcome';
import type { Counts } from '@shared/players/playtest/tally';
import { num, t } from '@renderer/ui/i18n';
import PanelSection from '@renderer/ui/kit/PanelSection.vue';
import { colourOf } from './figures';
import ShareBar from './ShareBar.vue';
import { useBalance } from './store';

const balance = useBalance();
const table = computed(() => {
  const { scenario, sides, games, kills, losses } = balance.study!.trial;
  const rows = forcesOf(scenario).map((force) => {
    const mean = (counts: Counts): number => force.units.reduce((sum, { id }) => sum + counts.of(id), 0) / games;
    return { ...force, kills: mean(kills), lost: mean(losses) };
  });
  return {
    mostKills: Math.max(1, ...rows.map((row) => row.kills)),
    armies: sides.map((id) => ({
      name: sideName(scenario, id),
      colour: colourOf(scenario, id),
      rows: rows.filter(({ side }) => side === id),
    })),
  };
});
</script>

<template>
  <PanelSection>
    <table class="data-table">
      <thead>
        <tr>
          <th>{{ t(balanceText.perGame) }}</th>
          <th>{{ t(balanceText.kills) }}</th>
          <th>{{ t(balanceText.losses) }}</th>
        </tr>
      </thead>
      <tbody v-for="({ name, colour, rows }, index) in table.armies" :key="index">
        <tr>
          <th colspan="3" scope="rowgroup" class="truncate">{{ name }}</th>
        </tr>
        <tr v-for="row in rows" :key="row.key" :class="{ chosen: balance.force === row.key }">
          <td>
            <button
              type="button"
              class="truncate"
              :title="row.name"
              :aria-pressed="balance.force === row.key"
              @click="balance.force = balance.force === row.key ? undefined : row.key"
            >
              {{ row.name }}
            </button>
          </td>
          <td>{{ num(row.kills, 'cm') }}<ShareBar :share="row.kills / table.mostKills" :colour /></td>
          <td>
            {{ t(balanceText.outOf, { lost: row.lost, all: row.units.length }) }}
            <ShareBar :share="row.lost / row.units.length" colour="var(--muted)" />
          </td>
        </tr>
      </tbody>
    </table>
    <p class="muted small">{{ t(balanceText.mapAbout, { n: GAMES_WITH_WAYS }) }}</p>
  </PanelSection>
</template>

<style scoped>
table {
  table-layout: fixed;
}
thead th + th {
  width: 86px;
}
.data-table td {
  padding-block: 2px 4px;
}
tbody tr {
  position: relative;
}
tbody tr:has(button):hover {
  background: var(--hover);
}
tbody tr.chosen:has(button) {
  background: var(--accent-soft);
}
button {
  display: block;
  max-width: 100%;
}
/* The whole row takes the click. */
button::after {
  position: absolute;
  inset: 0;
  content: '';
}
</style>
