import type { EncodedText } from '../formats/decode';
import { channelGroup, type Outcome } from './channels';

/** A file that the user chose, as it was when last read or saved. Its path stays in the main process. */
export interface FileHandle {
  readonly id: string;
  readonly name: string;
}

export interface OpenedFile {
  readonly file: FileHandle;
  readonly text: EncodedText;
}

export interface RecentFile extends FileHandle {
  readonly folder: string;
}

/** A recovery copy or an earlier saved version. */
export interface Copy {
  readonly id: string;
  /** In milliseconds since 1970. */
  readonly time: number;
}

/** The copies of one scenario or game, the latest first. */
export interface CopySet {
  readonly name: string;
  readonly copies: readonly Copy[];
}

export interface CopyContent {
  readonly text: EncodedText;
  /** The file that the work was last saved in. */
  readonly file: FileHandle | null;
}

export interface Startup {
  /** Work to go on with after the page crashed. */
  readonly resumed?: CopyContent;
  /** The page crashed on this scenario before any edit, so it was not opened again. */
  readonly suspect?: string;
  /** A crash left copies that the user has not been shown. */
  readonly hasLostWork: boolean;
}

export interface DocumentState {
  /** Changes whenever another scenario is loaded; 0 while none is open. */
  readonly load: number;
  readonly file: string | null;
  readonly name: string;
  readonly dirty: boolean;
}

export interface Contents {
  readonly text: string;
  /** Suggests a name for a new file. */
  readonly title: string;
}

export interface FileCalls {
  start(): Startup;
  report(state: DocumentState): void;
  open(): Outcome<OpenedFile>;
  /** Reads a recent file, or the open one afresh. */
  read(id: string): Outcome<OpenedFile>;
  /** The file that was dropped or named at a launch; cancelled if none is waiting. */
  takeIncoming(): Outcome<OpenedFile>;
  recent(): RecentFile[];
  /** Asks where if there is no `file`, and deals with failures itself. Null if nothing was saved. */
  save(request: Contents & { readonly file: string | null; readonly askWhere: boolean }): FileHandle | null;
  /** Gives the new file's name. */
  exportCopy(request: Contents): Outcome<string>;
  askAboutUnsaved(): 'save' | 'discard' | 'cancel';
  /** Answers a `closing` event. */
  answerClosing(answer: 'asking' | 'close' | 'stay'): void;
  /** `edited` is false for unsaved work that has only been loaded. */
  keepCopy(copy: { readonly text: string; readonly edited: boolean }): void;
  /** Keeps the copies made so far, whatever is saved later. */
  setCopiesAside(): void;
  /** The copy then arrives as an incoming file. */
  openGameCopy(id: string): void;
  recoveryCopies(): CopySet[];
  markLostWorkSeen(): void;
  versions(file: string): CopySet;
  readCopy(id: string): Outcome<CopyContent>;
}

export interface FileEvents {
  incoming: undefined;
  closing: undefined;
  recentChanged: undefined;
  changedOutside: { readonly file: string; readonly gone: boolean };
}

export const fileChannels = channelGroup<FileCalls, FileEvents>('files');
