<script setup lang="ts">
import { computed } from 'vue';
import { forecastText as text } from '@shared/locale/balance';
import type { Turns } from '@shared/players/playtest/forecast';
import { nameOf } from '@shared/scenario/accessors';
import { playingSides } from '@shared/scenario/mission';
import { useDocument } from '@renderer/document/document';
import { useAnalysis } from '@renderer/platform/analysis/useAnalysis';
import { t } from '@renderer/ui/i18n';
import PanelSection from '@renderer/ui/kit/PanelSection.vue';
import { colourOf } from './figures';

const document = useDocument();
const { result, fault, busy } = useAnalysis('forecast', () => ({ scenario: document.settled, input: undefined }));
const sides = computed(() => playingSides(document.settled));

const isLate = ({ best }: Turns): boolean => best < Infinity && best > (document.settled.turnLimit ?? Infinity);
const hasTwo = ({ best, usual }: Turns): boolean => usual > best && usual < Infinity;

function words(turns?: Turns): string {
  if (!turns) return '';
  if (turns.best === 0 || turns.best === Infinity) return t(turns.best === 0 ? text.there : text.noWay);
  return `${turns.best}${hasTwo(turns) ? `–${turns.usual}` : ''}${turns.breach ? '*' : ''}${isLate(turns) ? ' !' : ''}`;
}

const notes = computed(() => {
  const all = result.value?.flatMap(({ turns }) => [...turns.values()]) ?? [];
  return [
    text.about,
    ...(all.some(hasTwo) ? [text.rolls] : []),
    ...(all.some(({ breach }) => breach) ? [text.breach] : []),
    ...(all.some(isLate) ? [text.tooLate] : []),
  ];
});
</script>

<template>
  <PanelSection :aria-busy="busy">
    <p v-if="!result?.length" class="muted">{{ t(fault ?? (result ? text.nothing : text.working)) }}</p>
    <template v-else>
      <table class="data-table" data-forecast>
        <thead>
          <tr>
            <th>{{ t(text.title) }}</th>
            <th
              v-for="side in sides"
              :key="side.id"
              class="side"
              :title="nameOf(side)"
              :style="{ borderColor: colourOf(document.settled, side.id) }"
            >
              {{ nameOf(side) }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ label, turns }, index) in result" :key="index">
            <td>
              <span class="label" :title="t(label)">{{ t(label) }}</span>
            </td>
            <td
              v-for="{ id } in sides"
              :key="id"
              class="turn"
              :class="{ late: turns.has(id) && isLate(turns.get(id)!) }"
            >
              {{ words(turns.get(id)) }}
            </td>
          </tr>
        </tbody>
      </table>
      <p class="muted small">{{ notes.map((note) => t(note)).join(' ') }}</p>
    </template>
  </PanelSection>
</template>

<style scoped>
table {
  table-layout: fixed;
}
thead th:first-child {
  width: 50%;
}
.data-table .side {
  border-bottom-width: 3px;
  line-height: 1.2;
  overflow-wrap: anywhere;
}
.data-table :is(.side, .turn) {
  padding-inline: 2px;
  text-align: center;
}
.turn {
  font-weight: 600;
}
.late {
  color: var(--bad);
}
[aria-busy='true'] .turn {
  color: var(--muted);
}
.label {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  overflow-wrap: anywhere;
}
</style>
