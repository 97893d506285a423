import type { BrowserWindow } from 'electron';
import type { Startup } from '@shared/bridge/files';
import { fileActionText, recoveryText } from '@shared/locale/files';
import { say } from '@shared/locale/phrase';
import { readUserText } from '../../disk/read';
import { askNatively } from '../dialogs/ask';
import { log, logFile } from '../log';
import { closeNow } from './closing';
import { handleFor } from './handles';
import { session, type CrashedWork } from './session';

/** More crashes than this within a minute, and the user is asked before the next try. */
const QUICK_CRASHES = 3;

let lastCrash: CrashedWork | undefined;
let crashTimes: number[] = [];

async function reload(window: BrowserWindow): Promise<void> {
  lastCrash = await session.end('lost');
  const now = performance.now();
  crashTimes = [...crashTimes.filter((time) => now - time < 60_000), now];
  if (crashTimes.length > QUICK_CRASHES) {
    const choice = await askNatively(window, {
      message: recoveryText.keepsCrashing,
      detail: say(recoveryText.keepsCrashingDetail, { path: logFile() }),
      choices: { again: recoveryText.tryAgain, quit: fileActionText.quit },
    });
    if (choice === 'quit') return closeNow(window, 'lost');
  }
  if (!window.isDestroyed()) window.webContents.reload();
}

export function reloadAfterCrashes(window: BrowserWindow): void {
  window.webContents.on('render-process-gone', (_event, { reason, exitCode }) => {
    log(`The page stopped: ${reason}, status ${exitCode}`);
    setImmediate(() => void reload(window));
  });
}

async function workToResume({ name, file, work, proven }: CrashedWork): Promise<Partial<Startup>> {
  if (!proven) return { suspect: name };
  const path = work?.generations[0]?.path ?? file?.path;
  const read = path === undefined ? undefined : await readUserText(path);
  if (read?.status !== 'done') return {};
  if (work) await session.recovery.markSeen([work]).catch((error: unknown) => log('A note was not saved', error));
  return { resumed: { text: read.value, file: file ? handleFor(file) : null } };
}

/** What a page that has just loaded must take up. Nothing is opened by itself after the whole app has crashed. */
export async function startup(): Promise<Startup> {
  const crashed = lastCrash;
  lastCrash = undefined;
  const resumed = crashed && (await workToResume(crashed));
  const works = await session.recovery.list();
  session.recovery.removeOld(Date.now()).catch((error: unknown) => log('Old copies were not removed', error));
  return { ...resumed, hasLostWork: works.some(({ note }) => !note.seen) };
}
