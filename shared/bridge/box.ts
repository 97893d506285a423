import type { PieceBox } from '../box/file';
import type { Phrase } from '../locale/phrase';
import { channelGroup, type Outcome } from './channels';

export interface LoadedBox {
  readonly box: PieceBox;
  /** Why the stored box could not be read, and what became of its file. */
  readonly trouble?: { readonly faults: readonly Phrase[]; readonly outcome: Phrase };
}

export interface BoxCalls {
  load(): LoadedBox;
  /** Takes the text of a box file. */
  save(text: string): Outcome<undefined>;
}

export const boxChannels = channelGroup<BoxCalls>('box');
