import type { GameOpening } from '@shared/bridge/game';
import { createGame } from '@shared/game/state';
import type { Game, GameSettings } from '@shared/game/types';
import { gameFileText } from '@shared/locale/game';
import { say } from '@shared/locale/phrase';
import type { Scenario } from '@shared/scenario/types';
import { useView } from '@renderer/document/view';
import { closingChecks } from '@renderer/files/connection';
import { ask } from '@renderer/ui/dialogs';
import { toast } from '@renderer/ui/toasts';
import { byTape } from '../byTape';
import { gameFiles } from './saving';
import { useRecord } from './store';

/** Puts a game on screen, or says why it cannot be. */
export async function showGame(opening: GameOpening, { inFront = true } = {}): Promise<void> {
  if (opening.status === 'cancelled') return;
  if (opening.status === 'refused') return void (await ask({ title: gameFileText.refused, details: opening.faults }));
  const { game, path, dropped, isNew } = opening;
  const record = useRecord();
  record.load(game, path);
  closingChecks.add(mayLeaveGame);
  if (inFront) useView().mode = 'play';
  byTape.value = false;
  if (isNew) await record.save();
  if (!dropped) return;
  await ask({
    title: gameFileText.damaged,
    message: say(gameFileText.dropped, { kept: game.events.length }),
    details: [...dropped, say(gameFileText.goesOn, { path })],
  });
}

export async function beginGame(scenario: Scenario, settings: GameSettings): Promise<void> {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const opening = await gameFiles.begin(createGame(scenario, settings, new Date().toISOString(), seed!));
  await showGame(opening);
}

/** Opens a game that was played elsewhere, at its set-up, to be stepped through. */
export async function reviewGame(game: Game): Promise<void> {
  if (!(await mayLeaveGame())) return;
  const opening = await gameFiles.begin(game);
  const shown = showGame(opening);
  if (opening.status === 'opened') useRecord().step = 0;
  await shown;
}

export async function saveGameAs(): Promise<void> {
  const record = useRecord();
  await record.save();
  const outcome = await gameFiles.saveAs();
  if (outcome.status === 'failed') toast(outcome.problem, { tone: 'bad' });
  if (outcome.status !== 'done') return;
  record.path = outcome.value;
  record.saveProblem = null;
}

/** Whether the open game may be left: it is on the disk, or the user gives it up. */
export async function mayLeaveGame(): Promise<boolean> {
  const record = useRecord();
  while (record.isOpen && (record.saving || record.saveProblem)) {
    await record.save();
    const choice = record.saveProblem && (await gameFiles.askAboutFailure());
    if (choice === 'discard' || choice === 'cancel') return choice === 'discard';
    if (choice === 'saveAs') await saveGameAs();
  }
  return true;
}

export async function openGame(path: string | null): Promise<void> {
  if (await mayLeaveGame()) await showGame(await gameFiles.open(path));
}

export async function closeGame(): Promise<void> {
  if (!(await mayLeaveGame())) return;
  useRecord().load(null);
  await gameFiles.close();
}
