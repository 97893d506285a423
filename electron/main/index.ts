import { app, dialog, Menu } from 'electron';
import { writesFinished } from '../disk/write';
import { JOB_VARIABLE } from '../runtime/arguments';
import { openBridge, warmUpBridge } from './bridge/router';
import { openEditorWindow } from './editorWindow';
import { becomeOnlyInstance } from './files/incoming';
import { log, writeLog } from './log';
import { declareAppScheme, serveAppScheme } from './protocol';
import { sealApp, sealSession } from './security';
import { loadSettings } from './settings/store';

/** Loading the log's library would keep the page waiting for its first answers. */
const LOG_START_MS = 1000;

async function ready(): Promise<void> {
  await Promise.all([app.whenReady(), loadSettings()]);
  sealSession();
  serveAppScheme();
  openBridge();
}

async function startEditor(): Promise<void> {
  if (!becomeOnlyInstance()) return app.exit();
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void writesFinished().then(() => app.exit());
  });
  await ready();
  openEditorWindow().webContents.once('did-navigate', () => void warmUpBridge());
  const started = `Parapet ${app.getVersion()} started on Electron ${process.versions.electron}, ${process.platform}`;
  setTimeout(log, LOG_START_MS, started);
}

async function startJob(request: string): Promise<void> {
  // A job ends by itself, not when its hidden window closes.
  app.on('window-all-closed', () => undefined);
  const [{ printJob }] = await Promise.all([import('./print/print.job'), ready()]);
  const status = await printJob(request);
  await writesFinished();
  app.exit(status);
}

process.on('uncaughtException', (error) => log('Uncaught exception', error));
process.on('unhandledRejection', (error) => log('Unhandled rejection', error));
// This is how the `parapet` command passes on Ctrl+C on Windows.
process.on('message', (message) => message === 'quit' && app.quit());
Menu.setApplicationMenu(null);
declareAppScheme();
sealApp();

const job = process.env[JOB_VARIABLE];
(job ? startJob(job) : startEditor()).catch(async (error: unknown) => {
  // With no window, the process would live on unseen and swallow every later launch.
  await writeLog('Parapet could not start', error).catch(() => undefined);
  if (job) console.error(error instanceof Error ? error.message : error);
  else dialog.showErrorBox('Parapet', String(error));
  app.exit(2);
});
