import { files } from '@renderer/files/connection';
import { useDocument } from '@renderer/document/document';
import { gameFiles } from './saving';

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
  // A scenario that the app was started with comes first; the game then waits in Play.
  await showGame(opening, { inFront: !useDocument().isOpen });
}

/** The window does not wait for the game. */
export function takeUpGame(): void {
  files.on('incoming', () => void openIncoming());
  void openIncoming().then((opened) => (opened ? undefined : resume()));
}
