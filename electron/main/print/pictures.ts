import type { BrowserWindow } from 'electron';
import { done, type Outcome } from '@shared/bridge/channels';
import { picturePaths, type PrintDocument } from '@shared/bridge/print';
import { paperSize } from '@shared/sheets/page/paper';
import { writeUserFile } from '../../disk/write';
import { run, withPages, type PrintRun } from './printing';

/** The width of a picture in pixels: a phone's screen, or a page that still prints well. */
const WIDTH = { phone: 1080, paper: 2100 };

const SHOW = `(index) => {
  document.querySelectorAll('section').forEach((section, at) => (section.hidden = at !== index));
  Object.assign(document.querySelectorAll('section > svg')[index].style, { width: '100vw', height: '100vh' });
}`;

/** Writes each page as a PNG, once all of them are painted. */
export async function writePictures(document: PrintDocument, path: string, job: PrintRun): Promise<Outcome<undefined>> {
  const size = paperSize(document.paper, document.landscape);
  const width = document.paper === 'phone' ? WIDTH.phone : WIDTH.paper;
  const height = Math.round((width * size.height) / size.width);
  // Unlike capturePage, a screenshot has the size that is asked for, whatever the display's own size and scale.
  const paint = async ({ webContents }: BrowserWindow): Promise<Outcome<Buffer[]>> => {
    const chromium = webContents.debugger;
    chromium.attach();
    await chromium.sendCommand('Emulation.setDeviceMetricsOverride', {
      width,
      height,
      deviceScaleFactor: 1,
      mobile: false,
    });
    const pictures: Buffer[] = [];
    for (const index of document.pages.keys()) {
      await run(webContents, SHOW, index);
      const { data } = (await chromium.sendCommand('Page.captureScreenshot')) as { data: string };
      pictures.push(Buffer.from(data, 'base64'));
    }
    return done(pictures);
  };
  const painted = await withPages(document, job, paint, { offscreen: true });
  if (painted.status !== 'done') return painted;
  for (const [index, file] of picturePaths(path, document).entries()) {
    const written = await writeUserFile(file, painted.value[index]!);
    if (written.status !== 'done') return written;
  }
  return done(undefined);
}
