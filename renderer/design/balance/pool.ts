import type { Game } from '@shared/game/types';
import type { Phrase } from '@shared/locale/phrase';
import type { Trial } from '@shared/players/playtest/compare';
import { playInOrder } from '@shared/players/playtest/tally';
import type { Scenario } from '@shared/scenario/types';
import { createAnalyst, type Analyse } from '@renderer/platform/analysis/client';

const MOST_WORKERS = 8;
const cores = navigator.hardwareConcurrency;
/** Where there are cores to spare, one is left for editing. */
const workers = Array.from({ length: Math.min(MOST_WORKERS, cores > 2 ? cores - 1 : cores) }, createAnalyst);

/** Plays until each trial has so many games. */
export async function playUpTo(
  trials: readonly Trial[],
  games: number,
  signal: AbortSignal,
  onGame: () => void,
): Promise<void> {
  const fill = (trial: Trial, some: Analyse[]): Promise<void> =>
    playInOrder(
      some.map((analyse) => (index) => analyse('outcome', trial.scenario, index, signal)),
      [trial.games, games],
      (outcome) => {
        signal.throwIfAborted();
        trial.add(outcome);
        onGame();
      },
    );
  // A worker must learn each scenario anew, so while there are enough of them, each has one to itself.
  const waiting = [...trials];
  const shared = waiting.splice(trials.length - (trials.length % workers.length));
  await Promise.all(
    workers.map(async (worker) => {
      while (waiting.length > 0) await fill(waiting.shift()!, [worker]);
    }),
  );
  for (const trial of shared) await fill(trial, workers);
}

export const faultsIn = (scenario: Scenario, signal: AbortSignal): Promise<Phrase[]> =>
  workers[0]!('unplayable', scenario, undefined, signal);

/** Plays one game of a playtest again. The worker's copy of the scenario has no picture. */
export const gameNumbered = async (scenario: Scenario, index: number): Promise<Game> => ({
  ...(await workers[0]!('record', scenario, index)),
  scenario,
  started: new Date().toISOString(),
});
