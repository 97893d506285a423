import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { beforeLastOrder, LiveGame } from '@shared/game/live';
import type { Game, GameEvent, GameSettings } from '@shared/game/types';
import { createSaving } from './saving';

/** The game being played: its events, the state that they lead to, and its file. */
export const useRecord = defineStore('gameRecord', () => {
  const open = shallowRef<LiveGame | null>(null);
  const undone = shallowRef<readonly GameEvent[]>([]);
  /** While stepping through the game: how many of its events are shown. */
  const step = shallowRef<number | null>(null);
  /** Counts the times that the game went back, or gave way to another. */
  const rewinds = shallowRef(0);
  const saving = createSaving();

  // These are read only while a game is open.
  const now = computed(() => open.value!);
  const game = computed(() => now.value.record);
  const shown = computed(() =>
    step.value === null ? now.value : now.value.withEvents(game.value.events.slice(0, step.value)),
  );

  function commit(next: LiveGame): void {
    open.value = next;
    void saving.save(next.record);
  }

  /** Takes on the game that the referee has answered with. */
  function advance(next: LiveGame): void {
    undone.value = [];
    commit(next);
  }

  /** Undoes all but the first `count` events. */
  function undoTo(count: number): void {
    const { events } = game.value;
    undone.value = [...events.slice(count), ...undone.value];
    step.value = null;
    rewinds.value++;
    commit(now.value.withEvents(events.slice(0, count)));
  }

  function redo(): void {
    const events = undone.value;
    const nextOrder = events.findIndex(({ joined }, index) => index > 0 && !joined);
    const count = nextOrder < 0 ? events.length : nextOrder;
    undone.value = events.slice(count);
    commit(now.value.withEvents([...game.value.events, ...events.slice(0, count)]));
  }

  function load(loaded: Game | null, file = ''): void {
    rewinds.value++;
    step.value = null;
    undone.value = [];
    open.value = loaded && new LiveGame(loaded);
    if (loaded) saving.follow(loaded, file);
  }

  return {
    isOpen: computed(() => open.value !== null),
    now,
    game,
    state: computed(() => now.value.state),
    shown,
    table: computed(() => now.value.state.table),
    onScreen: computed(() => now.value.onScreen),
    path: saving.path,
    step,
    rewinds,
    saving: saving.busy,
    saveProblem: saving.problem,
    canUndo: computed(() => !!open.value?.record.events.length),
    canRedo: computed(() => undone.value.length > 0),
    advance,
    undoTo,
    undo: () => undoTo(beforeLastOrder(game.value.events)),
    redo,
    load,
    save: () => saving.save(game.value),
    configure: (settings: Partial<GameSettings>) =>
      commit(now.value.with({ settings: { ...game.value.settings, ...settings } })),
  };
});
