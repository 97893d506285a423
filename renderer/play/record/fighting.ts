import { defineStore } from 'pinia';
import { computed } from 'vue';
import { menFighting } from '@shared/game/combat';
import { conditionsOf } from '@shared/game/describe';
import type { UnitState } from '@shared/game/types';
import { useRecord } from './store';

/** Who is fighting now. The rules stop a man who merely stands by an enemy, so the screen must show him too. */
export const useFighting = defineStore('gameFighting', () => {
  const record = useRecord();
  const men = computed(() => menFighting(record.state, record.world));
  return {
    men,
    conditionsOf: (figure: UnitState) => conditionsOf(record.state, figure, men.value.has(figure.unit.id)),
  };
});
