import type { BrowserWindow } from 'electron';
import pLimit from 'p-limit';
import { fileChannels, type Contents, type DocumentState, type FileHandle } from '@shared/bridge/files';
import { emit } from '../bridge/serve';
import { Recovery, type UnsavedWork, type WorkKind } from '../copies/recovery';
import { log } from '../log';
import { dataPath } from '../paths';
import { chosenFiles, handleFor, rememberRecent, type ChosenFile } from './handles';
import { watchForChanges } from './outsideChanges';
import { saveScenario } from './saving';

const NOTHING_OPEN: DocumentState = { load: 0, file: null, name: '', dirty: false };

/** What was open when the page crashed. */
export interface CrashedWork {
  readonly name: string;
  readonly file?: ChosenFile;
  readonly work?: UnsavedWork;
  /** It had been edited or saved since it was loaded, so opening it is not what crashes. */
  readonly proven: boolean;
}

/** The main process's view of the open work: the scenario's title and file, and the copies of what is unsaved. */
export class Session {
  readonly recovery = new Recovery(dataPath('recovery'));
  state = NOTHING_OPEN;
  hasGame = false;
  /** Saves and looks at the file take turns, so that our own save is never taken for someone else's. */
  private readonly inTurn = pLimit(1);
  private stopWatching?: () => void;
  private proven = false;

  get file(): ChosenFile | undefined {
    return this.state.file === null ? undefined : chosenFiles.get(this.state.file);
  }

  update(window: BrowserWindow, next: DocumentState): void {
    const file = next.file === null ? undefined : chosenFiles.get(next.file);
    const previous = { ...this.state, path: this.file?.path };
    this.state = next;
    if (next.load !== previous.load) {
      this.proven = false;
      void this.endCopies('scenario', 'left');
    } else if (previous.dirty && !next.dirty) void this.endCopies('scenario', 'saved');
    if (next.file !== previous.file) this.watch(window, file);
    if (file && file.path !== previous.path) {
      rememberRecent(file.path);
      emit(window, fileChannels, 'recentChanged', undefined);
    }
    window.setTitle(next.load === 0 ? 'Parapet' : `${next.dirty ? '• ' : ''}${next.name} — Parapet`);
    window.setDocumentEdited(next.dirty);
    window.setRepresentedFilename(file?.path ?? '');
  }

  save(
    window: BrowserWindow,
    request: Contents & { file: string | null; askWhere: boolean },
  ): Promise<FileHandle | null> {
    const file = request.file === null ? undefined : chosenFiles.get(request.file);
    return this.inTurn(async () => {
      const saved = await saveScenario(window, request, file);
      if (!saved) return null;
      this.proven = true;
      this.watch(window, saved);
      return handleFor(saved);
    });
  }

  keepCopy(text: string, edited: boolean): Promise<void> {
    this.proven ||= edited;
    return this.recovery.keep('scenario', text, { name: this.state.name, file: this.file ?? null });
  }

  /** Forgets the open work, after the page has crashed or the window has closed. */
  async end(how: 'left' | 'lost'): Promise<CrashedWork | undefined> {
    const { state, file, proven } = this;
    this.state = NOTHING_OPEN;
    this.stopWatching?.();
    this.hasGame = false;
    await this.endCopies('game', how);
    const work = await this.inTurn(() => this.endCopies('scenario', how));
    return state.load === 0 ? undefined : { name: state.name, file, work, proven };
  }

  endCopies(kind: WorkKind, how: 'saved' | 'left' | 'lost'): Promise<UnsavedWork | undefined> {
    return this.recovery.end(kind, how).catch((error: unknown) => void log('Recovery copies were not tidied', error));
  }

  private watch(window: BrowserWindow, file: ChosenFile | undefined): void {
    this.stopWatching?.();
    this.stopWatching =
      file &&
      watchForChanges(file, this.inTurn, (gone) =>
        emit(window, fileChannels, 'changedOutside', { file: handleFor(file).id, gone }),
      );
  }
}

export const session = new Session();
