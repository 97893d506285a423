import { defineStore } from 'pinia';
import { computed, markRaw, shallowRef } from 'vue';
import { withProgress } from '@shared/game/objectives';
import { applyEvent, replay } from '@shared/game/reducer';
import type { Game, GameEvent, GameSettings, GameState } from '@shared/game/types';
import type { World } from '@shared/table/world';
import { worldOf } from '@shared/rules/ruleSets';
import { createSaving } from './saving';

/** The game being played: its events, the state that they lead to, and its file. */
export const useRecord = defineStore('gameRecord', () => {
  const open = shallowRef<{ game: Game; state: GameState; world: World } | null>(null);
  const undone = shallowRef<readonly GameEvent[]>([]);
  /** While stepping through the game: how many of its events are shown. */
  const step = shallowRef<number | null>(null);
  /** Counts the times that the game went back, or gave way to another. */
  const rewinds = shallowRef(0);
  const saving = createSaving();

  // These are read only while a game is open.
  const game = computed(() => open.value!.game);
  const state = computed(() => open.value!.state);
  const shown = computed(() => (step.value === null ? state.value : replay(game.value, step.value)));

  function commit(next: Game, now: GameState): void {
    open.value = { game: next, state: now, world: open.value!.world.update(now.table) };
    void saving.save(next);
  }

  function append(event: GameEvent): void {
    commit({ ...game.value, events: [...game.value.events, event] }, applyEvent(state.value, event));
  }

  function record(event: GameEvent): void {
    undone.value = [];
    append(withProgress(state.value, event));
  }

  /** Undoes all but the first `count` events. */
  function undoTo(count: number): void {
    const earlier = { ...game.value, events: game.value.events.slice(0, count) };
    undone.value = [...game.value.events.slice(count), ...undone.value];
    step.value = null;
    rewinds.value++;
    commit(earlier, replay(earlier));
  }

  function redo(): void {
    const [event, ...rest] = undone.value;
    undone.value = rest;
    if (event) append(event);
  }

  function load(loaded: Game | null, file = ''): void {
    const now = loaded && replay(loaded);
    rewinds.value++;
    step.value = null;
    undone.value = [];
    open.value = loaded && now && { game: loaded, state: now, world: markRaw(worldOf(now.table)) };
    if (loaded) saving.follow(loaded, file);
  }

  return {
    isOpen: computed(() => open.value !== null),
    game,
    state,
    shown,
    table: computed(() => state.value.table),
    /** Changed in place; read `state` too, to follow it. */
    world: computed(() => open.value!.world),
    onScreen: computed(() => game.value.settings.tracking === 'screen'),
    path: saving.path,
    step,
    rewinds,
    saving: saving.busy,
    saveProblem: saving.problem,
    canUndo: computed(() => !!open.value?.game.events.length),
    canRedo: computed(() => undone.value.length > 0),
    record,
    undoTo,
    undo: () => undoTo(game.value.events.length - 1),
    redo,
    load,
    save: () => saving.save(game.value),
    configure: (settings: Partial<GameSettings>) =>
      commit({ ...game.value, settings: { ...game.value.settings, ...settings } }, state.value),
  };
});
