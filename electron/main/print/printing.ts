import type { BrowserWindow, WebContents } from 'electron';
import * as z from 'zod/mini';
import { CANCELLED, done, failed, type Outcome } from '@shared/bridge/channels';
import type { PrintDocument, PrintProgress } from '@shared/bridge/print';
import { commonText } from '@shared/locale/controls';
import { printerText } from '@shared/locale/files';
import { say } from '@shared/locale/phrase';
import { printJobText } from '@shared/locale/print';
import { MEDIA, paperSize } from '@shared/sheets/page/paper';
import { writeUserFile } from '../../disk/write';
import { askNatively } from '../dialogs/ask';
import { log } from '../log';
import { createSealedWindow, loadPage } from '../security';

export const documentSchema = z.object({
  title: z.string(),
  paper: z.enum(MEDIA),
  landscape: z.boolean(),
  pages: z.array(z.string()).check(z.minLength(1)),
  captions: z.array(z.string()),
});

export interface PrintRun {
  signal: AbortSignal;
  onProgress(progress: PrintProgress): void;
  /** The window that the system's print dialog belongs to. */
  parent?: BrowserWindow;
}

const PAGES_AT_ONCE = 8;
const LONGEST_TITLE = 300;

// The page may run no script of its own. These two are given their arguments as JSON, never as code.
const PREPARE = `(title, width, height) => {
  document.title = title;
  document.head.appendChild(document.createElement('style')).textContent = '@page { size: ' + width + 'mm ' + height + 'mm }';
  return Promise.all([...document.fonts].map((font) => font.load())).then(() => undefined);
}`;
const APPEND = `(pages) => {
  for (const page of pages) {
    const parsed = new DOMParser().parseFromString(page, 'image/svg+xml');
    if (parsed.querySelector('parsererror')) throw new Error('A page is not well-formed SVG.');
    document.body.appendChild(document.createElement('section')).append(parsed.documentElement);
  }
}`;

export const run = (contents: WebContents, source: string, ...args: unknown[]): Promise<unknown> =>
  contents.executeJavaScript(`(${source})(...${JSON.stringify(args)})`);

async function load(window: BrowserWindow, document: PrintDocument, { onProgress }: PrintRun): Promise<void> {
  const { title, paper, landscape, pages } = document;
  const { width, height } = paperSize(paper, landscape);
  await loadPage(window, 'print/paper.html');
  await run(window.webContents, PREPARE, title.slice(0, LONGEST_TITLE), width, height);
  for (let loaded = 0; loaded < pages.length; loaded += PAGES_AT_ONCE) {
    onProgress({ stage: 'loading', done: loaded, total: pages.length });
    await run(window.webContents, APPEND, pages.slice(loaded, loaded + PAGES_AT_ONCE));
  }
  onProgress({ stage: 'composing', done: pages.length, total: pages.length });
}

/** Loads the pages into a hidden window for `use`. A cancel or a crash ends it at once, whatever Chromium is doing. */
export async function withPages<Value>(
  document: PrintDocument,
  job: PrintRun,
  use: (window: BrowserWindow) => Promise<Outcome<Value>>,
  { offscreen = false } = {},
): Promise<Outcome<Value>> {
  if (job.signal.aborted) return CANCELLED;
  const window = createSealedWindow({
    show: false,
    parent: job.parent,
    webPreferences: { backgroundThrottling: false, offscreen },
  });
  const interrupted = new Promise<Outcome<never>>((resolve, reject) => {
    job.signal.addEventListener('abort', () => resolve(CANCELLED));
    window.once('closed', () => resolve(CANCELLED));
    window.webContents.once('render-process-gone', (_event, { reason }) => reject(new Error(reason)));
  });
  try {
    return await Promise.race([interrupted, load(window, document, job).then(() => use(window))]);
  } catch (error) {
    log('Printing failed', error);
    return failed(say(printJobText.failed, { detail: error instanceof Error ? error.message : String(error) }));
  } finally {
    if (!window.isDestroyed()) window.destroy();
  }
}

/** Writes the whole PDF, or leaves the path as it was. */
export async function writePdf(document: PrintDocument, path: string, job: PrintRun): Promise<Outcome<undefined>> {
  const margins = { top: 0, bottom: 0, left: 0, right: 0 };
  const pdf = await withPages(document, job, async ({ webContents }) =>
    done(await webContents.printToPDF({ preferCSSPageSize: true, printBackground: true, scale: 1, margins })),
  );
  return pdf.status === 'done' ? writeUserFile(path, pdf.value) : pdf;
}

/** Windows' dialog ignores the options that it is given, so the user is told what to choose there. */
async function userGoesOn(parent: BrowserWindow, { paper, landscape }: PrintDocument): Promise<boolean> {
  const choice = await askNatively(parent, {
    message: printerText.choose,
    detail: say(printerText.settings, { paper, layout: landscape ? 'landscape' : 'portrait' }),
    choices: { goOn: printerText.goOn, cancel: commonText.cancel },
  });
  return choice === 'goOn';
}

export async function printOnPaper(document: PrintDocument, job: PrintRun): Promise<Outcome<undefined>> {
  if (process.platform === 'win32' && job.parent && !(await userGoesOn(job.parent, document))) return CANCELLED;
  const options: Electron.WebContentsPrintOptions = {
    silent: false,
    pageSize: document.paper === 'phone' ? undefined : document.paper,
    landscape: document.landscape,
    scaleFactor: 100,
    margins: { marginType: 'none' },
    printBackground: true,
    // One side's secrets must not land on the back of the other's sheet, nor a tile on the back of a tile.
    duplexMode: 'simplex',
  };
  return withPages(
    document,
    job,
    (window) =>
      new Promise((resolve) => {
        // There the dialog belongs to the window that is printed, and would be lost with a hidden one.
        if (process.platform !== 'linux') {
          if (process.platform === 'win32') window.removeMenu();
          window.show();
        }
        window.webContents.print(options, (printed, detail) => {
          if (printed) resolve(done(undefined));
          else resolve(/cancel/i.test(detail) ? CANCELLED : failed(say(printJobText.printerFailed, { detail })));
        });
      }),
  );
}
