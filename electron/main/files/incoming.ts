import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { app, ipcMain, type BrowserWindow } from 'electron';
import { fileChannels } from '@shared/bridge/files';
import { IPC } from '@shared/bridge/transport';
import { readUserFile, readUserText } from '../../disk/read';
import { trustedWindow } from '../bridge/router';
import { emit } from '../bridge/serve';
import type { WorkKind } from '../copies/recovery';
import { APP_ORIGIN } from '../protocol';

// Files that arrive from outside: on the command line, from a second launch, from the Finder, or by a drop.

let waiting: string | undefined;
let editor: BrowserWindow | undefined;

const isAppFolder = (path: string): boolean =>
  existsSync(path) && realpathSync(path) === realpathSync(app.getAppPath());

function fileArgument(): string | undefined {
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'));
  const paths = words.map((word) => resolve(word));
  // Unpackaged, the app's own folder is among the arguments, and the file comes after it.
  return paths[process.defaultApp ? paths.findIndex(isAppFolder) + 1 : 0];
}

/** Has the page open a file, as whatever it is. */
export function receive(path: unknown): void {
  if (typeof path === 'string' && isAbsolute(path)) waiting = path;
  if (!editor || editor.isDestroyed()) return;
  if (editor.isMinimized()) editor.restore();
  editor.focus();
  emit(editor, fileChannels, 'incoming', undefined);
}

/** False if Parapet is running already; it has then been handed this launch's file. Call before the app is ready. */
export function becomeOnlyInstance(): boolean {
  waiting = fileArgument();
  // Sent as it is, a Cyrillic path is garbled on the way, and both launches then believe they are the first.
  if (!app.requestSingleInstanceLock({ file: Buffer.from(waiting ?? '').toString('base64') })) return false;
  app.on('second-instance', (_event, _argv, _folder, data) => {
    const { file = '' } = (data ?? {}) as { file?: unknown };
    receive(Buffer.from(String(file), 'base64').toString());
  });
  app.on('open-file', (event, path) => {
    event.preventDefault();
    receive(path);
  });
  ipcMain.on(IPC.drop, (event, path: unknown) => trustedWindow(event) && receive(path));
  return true;
}

export function sendIncomingTo(window: BrowserWindow): void {
  editor = window;
  // The first reading of any file is slow, so it is done while the page runs its script and asks for nothing.
  const script = { urls: [`${APP_ORIGIN}/assets/index-*.js`] };
  window.webContents.session.webRequest.onCompleted(script, () => waiting && void readUserText(waiting));
}

/** By the file's `format`, since its name may be anything. Dropping the zeros lets UTF-16 match too. */
export async function kindOf(path: string): Promise<WorkKind> {
  const read = await readUserFile(path);
  const text = read.status === 'done' ? Buffer.from(read.value).toString('latin1').replaceAll('\0', '') : '';
  return /"format"\s*:\s*"parapet[ _-]?game"/i.test(text) ? 'game' : 'scenario';
}

/** A file is given out once, so one that crashes the page is not opened again. */
export async function takeIncoming(kind: WorkKind): Promise<string | undefined> {
  const path = waiting;
  if (path === undefined || (await kindOf(path)) !== kind || path !== waiting) return undefined;
  waiting = undefined;
  return path;
}
