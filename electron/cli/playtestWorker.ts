import { workerData } from 'node:worker_threads';
import type { PlayerName } from '@shared/game/constants';
import { writeGame } from '@shared/game/file';
import { Field } from '@shared/players/field';
import { playGame } from '@shared/players/play';
import { outcomeOf, seedOfGame, type GameOutcome } from '@shared/players/playtest/outcome';
import type { Scenario } from '@shared/scenario/types';

export interface PlaytestTerms {
  scenario: Scenario;
  players: Record<string, PlayerName>;
  seed: number;
  /** Given if the games are to be saved. */
  started?: string;
}

export interface WorkerAnswer {
  outcome: GameOutcome;
  file?: string;
}

// Tinypool puts its own data first.
const [, { scenario, players, seed, started }] = workerData as [unknown, PlaytestTerms];
const field = new Field(scenario);

export default function play(index: number): WorkerAnswer {
  const played = playGame(field, players, seedOfGame(seed, index));
  return { outcome: outcomeOf(played, index), file: started && writeGame({ ...played.game.record, started }) };
}
