<script setup lang="ts">
import { ChevronDown, ChevronRight, Users } from '@lucide/vue';
import { computed, reactive } from 'vue';
import { conditionsOf, unitName } from '@shared/game/describe';
import { reserves } from '@shared/game/state';
import type { UnitState } from '@shared/game/types';
import { gameText, logText } from '@shared/locale/game';
import { say } from '@shared/locale/phrase';
import { playText } from '@shared/locale/play';
import { nameOf } from '@shared/scenario/accessors';
import { t, type Text } from '@renderer/ui/i18n';
import VirtualList from '@renderer/ui/kit/VirtualList.vue';
import { useRecord } from '../record/store';
import { useFocus } from '../interaction/focus';
import SideName from '../SideName.vue';
import HealthBadge from './HealthBadge.vue';
import SquadMarks from './SquadMarks.vue';

type FigureRow = { id: string; name: string; notes: Text[]; isGone: boolean; figure?: UnitState };
type Row = { side: string } | { squad: string; left: number; full: number; onTable: string[] } | FigureRow;

const record = useRecord();
const focus = useFocus();

const unfolded = reactive(new Set<string>());

const squads = computed(() => new Map(record.game.scenario.squads.map((squad) => [squad.id, nameOf(squad)])));
const rows = computed((): Row[] => {
  const { state } = record;
  const arrivals = new Map(
    reserves(state).flatMap(({ unit, arrives: turn }) => (turn ? [[unit.id, say(playText.arrives, { turn })]] : [])),
  );
  const figureRow = (figure: UnitState): FigureRow => {
    const { id } = figure.unit;
    const notes = arrivals.has(id) ? [arrivals.get(id)!] : conditionsOf(record.now, figure);
    return { id, name: unitName(state, id), notes, isGone: figure.status !== 'table', figure };
  };
  // A squad is one row, so that both armies fit. Only the men with something to remember show under it.
  const squadRows = (squad: string, men: FigureRow[]): Row[] => {
    const left = men.filter(({ figure }) => figure!.status !== 'destroyed');
    const notable = left.filter(({ notes, figure }) => notes.length > 0 || figure!.wounds > 0);
    const onTable = men.filter(({ isGone }) => !isGone).map(({ id }) => id);
    return [{ squad, left: left.length, full: men.length, onTable }, ...(unfolded.has(squad) ? men : notable)];
  };
  const armyRows = (side: string): Row[] => {
    const army = [...state.units.values()].filter(({ unit }) => unit.side === side).map(figureRow);
    return [...new Set(army.map(({ figure }) => figure!.unit.squad))].flatMap((squad) => {
      const men = army.filter(({ figure }) => figure!.unit.squad === squad);
      return squad === undefined ? men : squadRows(squad, men);
    });
  };
  return [
    ...state.scenario.sides.flatMap(({ id }) => [{ side: id }, ...armyRows(id)]),
    ...state.scenario.terrain
      .filter(({ id }) => state.destroyedPieces.has(id))
      .map((piece) => ({ id: piece.id, name: nameOf(piece), notes: [logText.pieceDestroyed], isGone: true })),
  ];
});
</script>

<template>
  <VirtualList v-slot="{ item }" class="forces" :items="rows" :row-height="32">
    <h3 v-if="'side' in item" class="row"><SideName :side="item.side" /></h3>
    <div v-else-if="'squad' in item" class="squad row">
      <button
        type="button"
        class="list-row grow"
        :data-squad="item.squad"
        :aria-expanded="unfolded.has(item.squad)"
        @click="unfolded.delete(item.squad) || unfolded.add(item.squad)"
      >
        <component :is="unfolded.has(item.squad) ? ChevronDown : ChevronRight" :size="16" aria-hidden="true" />
        <span class="grow truncate" :class="{ muted: item.left === 0 }">{{ squads.get(item.squad) }}</span>
        <span class="badge"
          ><Users :size="13" aria-hidden="true" />{{ t(gameText.health, { left: item.left, full: item.full }) }}</span
        >
      </button>
      <SquadMarks v-if="!record.onScreen && item.onTable.length > 0" :men="item.onTable" compact />
    </div>
    <button
      v-else
      type="button"
      class="list-row"
      :class="{ member: item.figure?.unit.squad }"
      :data-unit="item.id"
      @click="focus.choose(item.id)"
    >
      <span class="grow truncate" :class="{ muted: item.isGone }">{{ item.name }}</span>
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
.squad {
  gap: 2px;
}
.member {
  padding-left: 32px;
}
h3 {
  height: 32px;
  padding: 6px 8px 0;
  font-size: 17px;
}
</style>
