import type { Medium } from '../sheets/page/paper';
import { channelGroup, type Outcome } from './channels';
import { safeFileName } from './fileName';

/** Finished pages, each a whole SVG of the paper's size. */
export interface PrintDocument {
  readonly title: string;
  readonly paper: Medium;
  readonly landscape: boolean;
  readonly pages: readonly string[];
  readonly captions: readonly string[];
}

/** Pages are drawn, then loaded into a hidden window, and then composed, which cannot be counted. */
export interface PrintProgress {
  readonly stage: 'drawing' | 'loading' | 'composing';
  readonly done: number;
  readonly total: number;
}

/** One page takes `path` itself. More are numbered, each under its caption if those differ, so that sides are not mixed up. */
export function picturePaths(path: string, { captions }: Pick<PrintDocument, 'captions'>): string[] {
  if (captions.length === 1) return [path];
  const names = captions.map((caption) => (new Set(captions).size > 1 ? `-${safeFileName(caption)}` : ''));
  return names.map((name, index) => {
    const number = names.slice(0, index + 1).filter((other) => other.toLowerCase() === name.toLowerCase()).length;
    return `${path.replace(/\.png$/i, '')}${name}-${number}.png`;
  });
}

export const SAVE_FORMATS = ['pdf', 'png'] as const;
export type SaveFormat = (typeof SAVE_FORMATS)[number];

export interface PrintCalls {
  /** Asks where, under `dialogTitle`, and writes one PDF or a picture of each page. Gives the files' names. */
  save(request: {
    readonly format: SaveFormat;
    readonly document: PrintDocument;
    readonly name: string;
    readonly dialogTitle: string;
  }): Outcome<string[]>;
  /** Opens the system's print dialog. */
  sendToPrinter(document: PrintDocument): Outcome<undefined>;
  /** Stops the job that is running, which then ends as cancelled. */
  cancel(): void;
}

export const printChannels = channelGroup<PrintCalls, { progress: PrintProgress }>('print');
