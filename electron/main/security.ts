import { app, BrowserWindow, session, type BrowserWindowConstructorOptions } from 'electron';
import { log } from './log';
import { builtPath } from './paths';
import { APP_ORIGIN } from './protocol';

const OUTSIDE_URLS = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'ftp://*/*', 'file:///*'];

/** Must run before the app is ready. */
export function sealApp(): void {
  for (const name of ['disable-background-networking', 'disable-component-update', 'no-proxy-server', 'no-pings']) {
    app.commandLine.appendSwitch(name);
  }
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');

  app.on('session-created', (created) => {
    // With no language, no dictionary is downloaded.
    created.setSpellCheckerEnabled(false);
    if (process.platform !== 'darwin') created.setSpellCheckerLanguages([]);
  });
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
    contents.on('will-frame-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
  });
}

export function sealSession(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.on('will-download', (event) => event.preventDefault());
  defaultSession.webRequest.onBeforeRequest({ urls: OUTSIDE_URLS }, ({ url }, answer) => {
    log(`Refused a request for ${url.slice(0, 200)}`);
    answer({ cancel: true });
  });
}

/** Every window is made here, so that none can lack the sandbox. */
export const createSealedWindow = (options: BrowserWindowConstructorOptions): BrowserWindow =>
  new BrowserWindow({
    ...options,
    webPreferences: {
      ...options.webPreferences,
      preload: builtPath('preload', 'index.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
      // With all of the script in the code cache, nothing is compiled on the way to the first map.
      v8CacheOptions: 'bypassHeatCheckAndEagerCompile',
    },
  });

/** Shows one of the pages under renderer/, such as `index.html`. */
export const loadPage = (window: BrowserWindow, page: string): Promise<void> => window.loadURL(`${APP_ORIGIN}/${page}`);
