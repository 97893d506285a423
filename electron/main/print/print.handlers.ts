import { basename } from 'node:path';
import type { BrowserWindow } from 'electron';
import * as z from 'zod/mini';
import { CANCELLED, done } from '@shared/bridge/channels';
import { printChannels } from '@shared/bridge/print';
import { emit, NO_PAYLOAD, serve } from '../bridge/serve';
import { chooseFileToSave } from '../dialogs/choose';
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

export default serve(printChannels, {
  savePdf: {
    payload: z.object({ document: documentSchema, name: z.string(), dialogTitle: z.string() }),
    async handle({ document, name, dialogTitle }, window) {
      const job = startRun(window);
      const filters = [{ name: 'PDF', extensions: ['pdf'] }];
      const path = await chooseFileToSave(window, { title: dialogTitle, name, extension: 'pdf', filters });
      if (!path) return CANCELLED;
      const written = await writePdf(document, path, job);
      return written.status === 'done' ? done(basename(path)) : written;
    },
  },
  sendToPrinter: { payload: documentSchema, handle: (document, window) => printOnPaper(document, startRun(window)) },
  cancel: { payload: NO_PAYLOAD, handle: () => running?.abort() },
});
