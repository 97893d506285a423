import type { EncodedText } from '../formats/decode';
import { channelGroup, type Outcome } from './channels';

/** Extensions have no leading dot. */
export interface FileFilter {
  readonly name: string;
  readonly extensions: readonly string[];
}

/** Words are already in the user's language. */
export interface FileRequest {
  readonly title: string;
  readonly filters: readonly FileFilter[];
}

export interface SaveRequest extends FileRequest {
  /** The suggested name without its extension. Any text will do: it is made safe. */
  readonly name: string;
  /** Such as `csv` or `parapet-box.json`. */
  readonly extension: string;
}

export interface PickedFile extends EncodedText {
  readonly name: string;
}

export interface DialogCalls {
  pickFile(request: FileRequest): Outcome<PickedFile>;
  /** Asks where, then writes atomically; text is written as UTF-8. Gives the file's name. */
  saveFile(request: SaveRequest & { readonly data: Uint8Array | string }): Outcome<string>;
}

export const dialogChannels = channelGroup<DialogCalls>('dialogs');
