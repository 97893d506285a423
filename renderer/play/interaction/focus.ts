import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { Point } from '@shared/geometry/vector';
import type { ActionOf } from '@shared/game/types';
import type { Pose } from '@shared/table/movementTypes';
import { useRecord } from '../record/store';
import { perform } from '../record/perform';

/** What the next click on the map is for. */
export type Aim = { ask: 'sight' | 'melee' | 'move' | 'place' } | { ask: 'shot'; weapon?: string };

/** The figure or piece that the players are talking about. */
export const useFocus = defineStore('gameFocus', () => {
  const record = useRecord();
  const id = shallowRef<string | null>(null);
  /** The pieces under the last click, since a gate lies under its arch. */
  const pile = shallowRef<readonly string[]>([]);
  const aim = shallowRef<Aim | null>(null);
  const tab = shallowRef<'forces' | 'objectives' | 'log'>('forces');
  const wholeSquad = shallowRef(false);
  /** The side whose secret objectives are on screen. */
  const revealed = shallowRef<string>();

  const figure = computed(() => (record.isOpen && id.value !== null && record.state.units.get(id.value)) || undefined);

  function choose(next: string | null, others: readonly string[] = []): void {
    pile.value = next === null ? [] : [next, ...others];
    if (next !== id.value) wholeSquad.value = false;
    id.value = next;
    aim.value = null;
  }

  /** The figures that move when this one is put somewhere. */
  function party(unit: string, withSquad: boolean): string[] {
    const squad = record.state.units.get(unit)?.unit.squad;
    if (squad === undefined || !(withSquad || (wholeSquad.value && unit === id.value))) return [unit];
    return record.table.units.filter((other) => other.squad === squad).map((other) => other.id);
  }

  const place = (units: string[], by?: Point): void => void perform({ do: 'shift', units, by });
  const put = (unit: string, pose: Pose): void => void perform({ do: 'place', unit, ...pose });
  const mark = (marks: Omit<ActionOf<'mark'>, 'do' | 'unit'>): void =>
    void perform({ do: 'mark', unit: id.value!, ...marks });

  watch(
    [
      () => record.isOpen && record.game.scenario,
      () => record.isOpen && `${record.state.turn} ${record.state.side} ${!!record.state.result}`,
    ],
    () => {
      choose(null);
      revealed.value = undefined;
    },
    { flush: 'sync' },
  );
  watch([() => record.rewinds, () => figure.value?.status], () => (aim.value = null), { flush: 'sync' });

  return { id, pile, aim, tab, wholeSquad, revealed, figure, choose, party, place, put, mark };
});
