import type { BrowserWindow } from 'electron';
import { fileChannels } from '@shared/bridge/files';
import { commonText } from '@shared/locale/controls';
import { recoveryText } from '@shared/locale/files';
import { emit } from '../bridge/serve';
import { askNatively } from '../dialogs/ask';
import { session } from './session';

/** How long a page may take to say that it has heard. */
const PATIENCE_MS = 5000;

let stage: 'open' | 'waiting' | 'asking' | 'closing' = 'open';
let impatience: NodeJS.Timeout | undefined;

export async function closeNow(window: BrowserWindow, how: 'left' | 'lost'): Promise<void> {
  await session.end(how);
  stage = 'closing';
  if (!window.isDestroyed()) window.close();
}

async function closeUnresponsive(window: BrowserWindow): Promise<void> {
  const choice =
    session.state.dirty &&
    (await askNatively(window, {
      message: recoveryText.notResponding,
      detail: recoveryText.notRespondingDetail,
      choices: { close: commonText.close, wait: recoveryText.wait },
    }));
  if (choice === 'wait') stage = 'open';
  else await closeNow(window, 'lost');
}

export async function answerClosing(answer: 'asking' | 'close' | 'stay', window: BrowserWindow): Promise<void> {
  clearTimeout(impatience);
  if (answer === 'close') await closeNow(window, 'left');
  else stage = answer === 'asking' ? 'asking' : 'open';
}

/** The page decides whether the window closes, since only it knows of a number still being typed. */
export function guardClosing(window: BrowserWindow): void {
  window.webContents.on('render-process-gone', () => void answerClosing('stay', window));
  window.on('close', (event) => {
    if (stage === 'closing' || (stage === 'open' && session.state.load === 0 && !session.hasGame)) return;
    event.preventDefault();
    if (stage !== 'open') return;
    stage = 'waiting';
    impatience = setTimeout(() => void closeUnresponsive(window), PATIENCE_MS);
    emit(window, fileChannels, 'closing', undefined);
  });
}
