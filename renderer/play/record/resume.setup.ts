import { gameFiles } from './saving';

/** Goes back to the game that was on screen when the app last stopped. The window does not wait for it. */
export default function resumeGame(): void {
  void gameFiles.resume().then(async (opening) => {
    if (opening.status !== 'cancelled') await (await import('./opening')).showGame(opening);
  });
}
