<script setup lang="ts">
import { computed } from 'vue';
import { unitName } from '@shared/game/describe';
import { reserves } from '@shared/game/state';
import type { UnitState } from '@shared/game/types';
import { logText } from '@shared/locale/game';
import { say } from '@shared/locale/phrase';
import { playText } from '@shared/locale/play';
import { nameOf } from '@shared/scenario/accessors';
import { t, type Text } from '../../ui/i18n';
import VirtualList from '../../ui/kit/VirtualList.vue';
import { useFighting } from '../record/fighting';
import { useRecord } from '../record/store';
import { useFocus } from '../referee/focus';
import SideName from '../SideName.vue';
import HealthBadge from './HealthBadge.vue';

type Row = { side: string } | { id: string; name: string; notes: Text[]; isGone: boolean; figure?: UnitState };

const record = useRecord();
const fighting = useFighting();
const focus = useFocus();

const squads = computed(() => new Map(record.game.scenario.squads.map((squad) => [squad.id, nameOf(squad)])));
const rows = computed((): Row[] => {
  const { state } = record;
  const arrivals = new Map(
    reserves(state).map(({ unit, arrives }) => [unit.id, say(playText.arrives, { turn: arrives })]),
  );
  const figureRow = (figure: UnitState): Row => {
    const { id } = figure.unit;
    const notes = arrivals.has(id) ? [arrivals.get(id)!] : fighting.conditionsOf(figure);
    return { id, name: unitName(state, id), notes, isGone: figure.status !== 'table', figure };
  };
  const figures = [...state.units.values()];
  return [
    ...state.scenario.sides.flatMap(({ id }) => [
      { side: id },
      ...figures.filter(({ unit }) => unit.side === id).map(figureRow),
    ]),
    ...state.scenario.terrain
      .filter(({ id }) => state.destroyedPieces.has(id))
      .map((piece) => ({ id: piece.id, name: nameOf(piece), notes: [logText.pieceDestroyed], isGone: true })),
  ];
});
</script>

<template>
  <VirtualList v-slot="{ item }" class="forces" :items="rows" :row-height="32">
    <h3 v-if="'side' in item" class="row"><SideName :side="item.side" /></h3>
    <button v-else type="button" class="list-row" :data-unit="item.id" @click="focus.choose(item.id)">
      <span class="grow truncate" :class="{ muted: item.isGone }"
        >{{ item.name }} <span class="muted small">{{ squads.get(item.figure?.unit.squad ?? '') }}</span></span
      >
      <span v-for="(note, index) in item.notes" :key="index" class="badge" :class="{ info: !item.isGone }">{{
        t(note)
      }}</span>
      <HealthBadge v-if="item.figure" :figure="item.figure" />
    </button>
  </VirtualList>
</template>

<style scoped>
.forces {
  --control: 32px;
  height: 100%;
  padding: 0 6px;
}
h3 {
  height: 32px;
  padding: 6px 8px 0;
  font-size: 17px;
}
</style>
