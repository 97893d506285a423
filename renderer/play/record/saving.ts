import { shallowRef, type ShallowRef } from 'vue';
import { gameChannels } from '@shared/bridge/game';
import type { Game, GameEvent } from '@shared/game/types';
import { gameFileText } from '@shared/locale/game';
import { say } from '@shared/locale/phrase';
import { playText } from '@shared/locale/play';
import { connect } from '@renderer/platform/bridge';
import { ask } from '@renderer/ui/dialogs';
import type { Text } from '@renderer/ui/i18n';

export const gameFiles = connect(gameChannels).call;

/** How soon a failed save is tried again, since the memory stick may be back. */
const RETRY_MS = 3000;

export interface Saving {
  busy: Readonly<ShallowRef<boolean>>;
  /** Why the file is behind the game. */
  problem: ShallowRef<Text | null>;
  path: ShallowRef<string>;
  /** Starts on a game that the main process already holds. */
  follow(game: Game, file: string): void;
  /** Resolves once this game, or a later one, is on the disk or has failed to be. */
  save(game: Game): Promise<void>;
}

/** Keeps the main process's copy of the game up to date, sending only what changed. */
export function createSaving(): Saving {
  const busy = shallowRef(false);
  const problem = shallowRef<Text | null>(null);
  const path = shallowRef('');
  let held: readonly GameEvent[] = [];
  let waiting: Game | undefined;
  let running = Promise.resolve();
  let retry: ReturnType<typeof setTimeout> | undefined;

  async function send(game: Game): Promise<void> {
    const { events, settings } = game;
    clearTimeout(retry);
    const differs = held.findIndex((event, index) => event !== events[index]);
    const keep = differs < 0 ? held.length : differs;
    const outcome = await gameFiles.save({ keep, events: events.slice(keep), settings });
    held = events;
    problem.value = outcome.status === 'failed' ? outcome.problem : null;
    if (problem.value) retry = setTimeout(() => void (problem.value && !busy.value && save(game)), RETRY_MS);
    if (outcome.status !== 'done' || outcome.value === path.value) return;
    path.value = outcome.value;
    void ask({ title: gameFileText.changedOutside, message: say(gameFileText.bothKept, { path: path.value }) });
  }

  async function drain(): Promise<void> {
    busy.value = true;
    while (waiting) {
      const game = waiting;
      waiting = undefined;
      await send(game).catch((error: unknown) => {
        problem.value = playText.unsaved;
        reportError(error);
      });
    }
    busy.value = false;
  }

  function save(game: Game): Promise<void> {
    waiting = game;
    if (!busy.value) running = drain();
    return running;
  }

  return {
    busy,
    problem,
    path,
    follow(game, file) {
      clearTimeout(retry);
      path.value = file;
      held = game.events;
      problem.value = null;
    },
    save,
  };
}
