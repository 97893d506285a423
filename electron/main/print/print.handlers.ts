import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { BrowserWindow } from 'electron';
import * as z from 'zod/mini';
import { CANCELLED, done } from '@shared/bridge/channels';
import { picturePaths, printChannels, SAVE_FORMATS } from '@shared/bridge/print';
import { commonText } from '@shared/locale/controls';
import { say } from '@shared/locale/phrase';
import { printText } from '@shared/locale/print';
import { emit, NO_PAYLOAD, serve } from '../bridge/serve';
import { askNatively } from '../dialogs/ask';
import { chooseFileToSave } from '../dialogs/choose';
import { writePictures } from './pictures';
import { documentSchema, printOnPaper, writePdf, type PrintRun } from './printing';

let running: AbortController | undefined;

/** One job runs at a time; one left by a page that has since been reloaded gives way. */
function startRun(parent: BrowserWindow): PrintRun {
  running?.abort();
  running = new AbortController();
  return {
    parent,
    signal: running.signal,
    onProgress: (progress) => emit(parent, printChannels, 'progress', progress),
  };
}

/** The system's dialog has asked only about the name that was typed, and not about those made from it. */
async function mayReplace(window: BrowserWindow, paths: readonly string[]): Promise<boolean> {
  const names = paths.filter((path) => existsSync(path)).map((path) => basename(path));
  if (!names.length) return true;
  const choices = { replace: printText.replace, cancel: commonText.cancel };
  return (
    (await askNatively(window, {
      message: printText.replacePictures,
      detail: say(printText.taken, { names }),
      choices,
    })) === 'replace'
  );
}

export default serve(printChannels, {
  save: {
    payload: z.object({
      format: z.enum(SAVE_FORMATS),
      document: documentSchema,
      name: z.string(),
      dialogTitle: z.string(),
    }),
    async handle({ format, document, name, dialogTitle }, window) {
      const job = startRun(window);
      const filters = [{ name: format.toUpperCase(), extensions: [format] }];
      const path = await chooseFileToSave(window, { title: dialogTitle, name, extension: format, filters });
      if (!path) return CANCELLED;
      const paths = format === 'png' ? picturePaths(path, document) : [path];
      if (
        !(await mayReplace(
          window,
          paths.filter((other) => other !== path),
        ))
      )
        return CANCELLED;
      const written = await (format === 'png' ? writePictures : writePdf)(document, path, job);
      return written.status === 'done' ? done(paths.map((one) => basename(one))) : written;
    },
  },
  sendToPrinter: { payload: documentSchema, handle: (document, window) => printOnPaper(document, startRun(window)) },
  cancel: { payload: NO_PAYLOAD, handle: () => running?.abort() },
});
