import { app, BrowserWindow, ipcMain, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron';
import { IPC, type Boot } from '@shared/bridge/transport';
import { log } from '../log';
import { APP_ORIGIN } from '../protocol';
import { settings, systemLanguage } from '../settings/store';
import type { Handler } from './serve';

type Group = Record<string, Handler<unknown, unknown>>;

/** Who serves each group of calls. A group is loaded when it is first called. */
const GROUPS = new Map<string, () => Promise<{ default: Group }>>([
  ['files', () => import('../files/files.handlers')],
  ['game', () => import('../game/game.handlers')],
  ['shell', () => import('../shell/shell.handlers')],
  ['dialogs', () => import('../dialogs/dialogs.handlers')],
  ['print', () => import('../print/print.handlers')],
  ['box', () => import('../box/box.handlers')],
]);

/** Only the top frame of one of our windows, showing one of our pages, is listened to. */
export function trustedWindow({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): BrowserWindow | null {
  const trusted = senderFrame === sender.mainFrame && senderFrame.origin === APP_ORIGIN;
  return trusted ? BrowserWindow.fromWebContents(sender) : null;
}

async function route(event: IpcMainInvokeEvent, group: unknown, name: unknown, payload: unknown): Promise<unknown> {
  const window = trustedWindow(event);
  if (!window) throw new Error('The sender is not a page of Parapet.');
  if (typeof group !== 'string' || typeof name !== 'string') throw new Error('A call needs a group and a name.');
  const handlers = (await GROUPS.get(group)?.())?.default;
  if (!handlers || !Object.hasOwn(handlers, name)) throw new Error(`There is no call ${group}.${name}.`);
  const handler = handlers[name]!;
  return handler.handle(handler.payload.parse(payload), window);
}

function boot(): Boot {
  const { language, theme, preferences } = settings();
  return {
    settings: { language, theme, preferences },
    systemLanguage: systemLanguage(),
    platform: process.platform,
    version: app.getVersion(),
  };
}

/** Loads the calls that every start makes, while the page is still on its way. */
export const warmUpBridge = (): Promise<unknown> =>
  Promise.all(['files', 'shell', 'game'].map((name) => GROUPS.get(name)!()));

export function openBridge(): void {
  ipcMain.on(IPC.boot, (event) => {
    event.returnValue = trustedWindow(event) && boot();
  });
  ipcMain.handle(IPC.call, (event, group: unknown, name: unknown, payload: unknown) =>
    route(event, group, name, payload).catch((error: unknown) => {
      log('A call from the page failed', error);
      throw error;
    }),
  );
}
