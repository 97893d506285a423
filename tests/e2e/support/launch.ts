import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { sandboxSwitches } from '../../../electron/runtime/arguments';
import { Dialogs } from './dialogs';
import { evaluateBetweenTasks } from './mainProcess';

export const ROOT = resolve(import.meta.dirname, '../../..');

export interface LaunchOptions {
  /** The system's language; English by default. */
  language?: 'en' | 'ru';
  /** The system's theme; light by default. */
  theme?: 'light' | 'dark';
  /** Of the page; 1280 × 720 by default. `null` leaves the window as the app made it. */
  size?: { width: number; height: number } | null;
  /** The display's scale. */
  scale?: number;
  /** Canvas by default: WebGL is slow without a GPU. */
  renderer?: 'webgl' | 'canvas';
  /** A file to open, as on the command line. */
  file?: string;
  /** Launches within one test share a data folder, unless given another. */
  userData?: string;
  args?: string[];
  /** A packaged Parapet to start instead of the build. */
  executable?: string;
}

export const RENDERER_SWITCHES = {
  webgl: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--ignore-gpu-blocklist'],
  canvas: ['--disable-gpu', '--disable-3d-apis'],
};

/** A running Parapet. */
export class Parapet {
  readonly dialogs: Dialogs;
  /** Uncaught errors of the page. Any that are left at the end fail the test. */
  readonly errors: string[] = [];
  private readonly process;

  constructor(
    readonly app: ElectronApplication,
    readonly page: Page,
    readonly userData: string,
  ) {
    this.dialogs = new Dialogs(app);
    this.process = app.process();
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
  }

  /** Chooses a command of the native menu by its action's id, once it is there and enabled. */
  async menu(id: string) {
    await this.app.evaluate(async ({ Menu }, id) => {
      for (let tries = 0; tries < 600; tries++) {
        const item = Menu.getApplicationMenu()?.getMenuItemById(id);
        if (item?.enabled) return item.click();
        await new Promise((resume) => setTimeout(resume, 50));
      }
      throw new Error(`The menu has no enabled item ${id}`);
    }, id);
  }

  /** Drops a file on the window. */
  async drop(path: string) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await devtools.send('Input.dispatchDragEvent', { type, x: 500, y: 300, data });
    }
  }

  title() {
    return this.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().at(-1).getTitle());
  }

  /** Saves a picture of the page as out/screenshots/NAME.png. */
  async screenshot(name: string) {
    const path = resolve(ROOT, 'out/screenshots', `${name}.png`);
    await this.page.screenshot({ path, animations: 'disabled' });
    return path;
  }

  /** Closes the window as a user does, and waits for the app to end. Queue an answer if it will ask. */
  async quit() {
    const ended = this.ended();
    // Again and again, since the app ignores a request while it is still answering an earlier one.
    await this.app.evaluate(({ app }) => void setInterval(() => app.quit(), 300));
    await ended;
  }

  /** Ends the app as a power cut would. */
  async kill() {
    const ended = this.ended();
    // Playwright starts Electron as the leader of a process group.
    if (this.running) process.kill(process.platform === 'win32' ? this.process.pid : -this.process.pid, 'SIGKILL');
    await ended;
  }

  get running() {
    return this.process.exitCode === null && this.process.signalCode === null;
  }

  async ended() {
    if (this.running) await once(this.process, 'exit');
  }
}

export async function launchParapet(options: LaunchOptions & { userData: string }) {
  const { language = 'en', size = { width: 1280, height: 720 }, renderer = 'canvas', scale = 1, userData } = options;
  mkdirSync(userData, { recursive: true });
  const app = await _electron.launch({
    executablePath: options.executable ?? process.env.PARAPET_TEST_ELECTRON,
    args: [
      ...(options.executable ? [] : [ROOT]),
      ...sandboxSwitches(),
      `--user-data-dir=${userData}`,
      `--force-device-scale-factor=${scale}`,
      ...RENDERER_SWITCHES[renderer],
      ...(options.args ?? []),
      ...(options.file ? [resolve(options.file)] : []),
    ],
    // As from a desktop icon, nothing of the project is in the working folder.
    cwd: userData,
    env: { ...process.env, LANGUAGE: language },
    colorScheme: options.theme ?? 'light',
    timeout: 120_000,
  });
  evaluateBetweenTasks(app);
  const parapet = new Parapet(app, await app.firstWindow({ timeout: 120_000 }), userData);
  await parapet.dialogs.install();
  await parapet.page.waitForLoadState();
  if (size) await parapet.page.setViewportSize(size);
  return parapet;
}
