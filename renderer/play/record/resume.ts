import { watch } from 'vue';
import { files } from '@renderer/files/connection';
import { useDocument } from '@renderer/document/document';
import { gameFiles } from './saving';
import { useRecord } from './store';

/** Opens a game that was dropped or named at a launch. False if there is none. */
async function openIncoming(): Promise<boolean> {
  const path = await gameFiles.takeIncoming();
  if (path !== null) await (await import('./opening')).openGame(path);
  return path !== null;
}

/** Goes back to the game that was on screen when the app last stopped. */
async function resume(): Promise<void> {
  const opening = await gameFiles.resume();
  if (opening.status === 'cancelled') return;
  const { showGame } = await import('./opening');
  // A scenario that the app was started with comes first; a game of it then waits in Play.
  await showGame(opening, { inFront: !useDocument().isOpen });
  if (useDocument().isOpen) await leaveOtherGame();
}

/** A game gives way to a scenario that is opened, unless it is an unfinished game of that one. The lobby lists it. */
async function leaveOtherGame(): Promise<void> {
  const record = useRecord();
  if (record.isOpen && (record.state.result || record.game.scenario.title !== useDocument().scenario.title))
    await (await import('./opening')).closeGame();
}

/** The window does not wait for the game. */
export function takeUpGame(): void {
  watch(() => useDocument().loads, leaveOtherGame);
  files.on('incoming', () => void openIncoming());
  void openIncoming().then((opened) => (opened ? undefined : resume()));
}
