import { readFile } from 'node:fs/promises';
import { app } from 'electron';
import * as z from 'zod/mini';
import { SAVE_FORMATS, type PrintProgress } from '@shared/bridge/print';
import { LANGUAGES } from '@shared/locale/phrase';
import { printJobText } from '@shared/locale/print';
import { translate } from '@shared/locale/translate';
import { writePictures } from './pictures';
import { documentSchema, writePdf } from './printing';

const inputSchema = z.object({
  pagesFile: z.string(),
  output: z.string(),
  format: z.enum(SAVE_FORMATS),
  language: z.enum(LANGUAGES),
  showProgress: z.boolean(),
});
export type PrintJobInput = z.infer<typeof inputSchema>;

const INTERRUPTED = 130;

/** The half of `parapet print` that needs Chromium: finished pages in, a PDF or pictures out. Gives the exit status. */
export async function printJob(request: string): Promise<number> {
  const { pagesFile, output, format, language, showProgress } = inputSchema.parse(JSON.parse(request));
  const stop = new AbortController();
  // Electron turns Ctrl+C into a request to quit, which would end with status 0.
  app.on('before-quit', (event) => {
    event.preventDefault();
    stop.abort();
  });
  const show = (line: string): void => void (showProgress && process.stderr.write(`\r\x1b[K${line}`));
  const onProgress = ({ stage, ...count }: PrintProgress): void =>
    show(translate(printJobText[stage], language, count));

  const document = documentSchema.parse(JSON.parse(await readFile(pagesFile, 'utf8')));
  const outcome = await (format === 'png' ? writePictures : writePdf)(document, output, {
    signal: stop.signal,
    onProgress,
  });
  show('');
  if (outcome.status === 'done') return 0;
  console.error(translate(outcome.status === 'failed' ? outcome.problem : printJobText.cancelled, language));
  return outcome.status === 'failed' ? 2 : INTERRUPTED;
}
