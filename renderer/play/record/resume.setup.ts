import { useDocument } from '../../stores/document';
import { gameFiles } from './saving';

/** Goes back to the game that was on screen when the app last stopped. The window does not wait for it. */
export default function resumeGame(): void {
  void gameFiles.resume().then(async (opening) => {
    if (opening.status === 'cancelled') return;
    const { showGame } = await import('./opening');
    // A scenario that the app was started with comes first; the game then waits in Play.
    await showGame(opening, { inFront: !useDocument().isOpen });
  });
}
