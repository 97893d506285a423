import type { Paper } from '../sheets/page/paper';
import { channelGroup, type Outcome } from './channels';

/** Finished pages, each a whole SVG of the paper's size. */
export interface PrintDocument {
  readonly title: string;
  readonly paper: Paper;
  readonly landscape: boolean;
  readonly pages: readonly string[];
}

/** Pages are drawn, then loaded into a hidden window, and then composed, which cannot be counted. */
export interface PrintProgress {
  readonly stage: 'drawing' | 'loading' | 'composing';
  readonly done: number;
  readonly total: number;
}

export interface PrintCalls {
  /** Asks where, under `dialogTitle`, and writes the whole PDF or nothing. Gives the file's name. */
  savePdf(request: {
    readonly document: PrintDocument;
    readonly name: string;
    readonly dialogTitle: string;
  }): Outcome<string>;
  /** Opens the system's print dialog. */
  sendToPrinter(document: PrintDocument): Outcome<undefined>;
  /** Stops the job that is running, which then ends as cancelled. */
  cancel(): void;
}

export const printChannels = channelGroup<PrintCalls, { progress: PrintProgress }>('print');
