import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { Point } from '@shared/geometry/vector';
import { squadOf } from '@shared/game/squads';
import type { ActionOf } from '@shared/game/types';
import type { Pose } from '@shared/table/movementTypes';
import { useRecord } from '../record/store';
import { perform } from '../record/perform';

/** What the next click on the map is for. */
export type Aim = { ask: 'sight' | 'melee' | 'fire' | 'volley' | 'move' | 'place' } | { ask: 'shot'; weapon?: string };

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
    wholeSquad.value = false;
    id.value = next;
    aim.value = null;
  }

  /** Chooses the whole squad of one of its men. */
  function chooseSquad(man: string): void {
    if (!wholeSquad.value || !squadOf(record.state, man).includes(id.value!)) choose(man);
    wholeSquad.value = true;
  }

  /** The figures that move when this one is put somewhere. */
  function party(unit: string, withSquad: boolean): string[] {
    const squad = record.state.units.has(unit) ? squadOf(record.state, unit) : [];
    return withSquad || (wholeSquad.value && squad.includes(id.value!)) ? squad : [unit];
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

  return { id, pile, aim, tab, wholeSquad, revealed, figure, choose, chooseSquad, party, place, put, mark };
});
