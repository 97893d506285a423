import { defineStore } from 'pinia';
import { computed } from 'vue';
import { applyEvent } from '@shared/game/reducer';
import { initialState } from '@shared/game/state';
import type { GameEvent, GameState } from '@shared/game/types';
import { useRecord } from './store';

export interface LogEntry {
  event: GameEvent;
  before: GameState;
}

/** Each event with the state that it happened in. A new event costs one step, not a replay. */
export const useLog = defineStore('gameLog', () => {
  const record = useRecord();
  const entries = computed((known: LogEntry[] = []) => {
    if (!record.isOpen) return [];
    const { events, scenario } = record.game;
    const differs = known.findIndex(({ event }, index) => event !== events[index]);
    const list = known.slice(0, differs < 0 ? known.length : differs);
    for (const event of events.slice(list.length)) {
      const last = list.at(-1);
      list.push({ event, before: last ? applyEvent(last.before, last.event) : initialState(scenario) });
    }
    return list;
  });
  return { entries };
});
