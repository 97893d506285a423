import { mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import pLimit from 'p-limit';
import { addGeneration, listGenerations, type Generation } from './generations';
import { readNote, saveNote, type RecoveryNote } from './recoveryNote';

/** Work that the user has seen and left is removed only when it is past both of these. */
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
const KEPT_SETS = 10;

export type WorkKind = 'scenario' | 'game';

export interface UnsavedWork {
  readonly folder: string;
  readonly note: RecoveryNote;
  /** The latest first; never empty. */
  readonly generations: readonly Generation[];
}

const removeFolder = (folder: string): Promise<void> => rm(folder, { recursive: true, force: true, maxRetries: 3 });

async function readWork(folder: string): Promise<UnsavedWork | undefined> {
  const generations = await listGenerations(folder);
  const note = await readNote(folder);
  return note && generations.length > 0 ? { folder, note, generations } : undefined;
}

/** The recovery copies: a folder for each stretch of unsaved work, of which one of each kind is being added to. */
export class Recovery {
  private readonly inTurn = pLimit(1);
  private readonly active = new Map<WorkKind, { folder: string; note?: RecoveryNote }>();

  constructor(private readonly root: string) {}

  holds(path: string): boolean {
    return dirname(dirname(path)) === this.root;
  }

  keep(kind: WorkKind, text: string, { name, file }: Omit<RecoveryNote, 'seen'>): Promise<void> {
    return this.inTurn(async () => {
      await mkdir(this.root, { recursive: true });
      const active = this.active.get(kind) ?? { folder: await mkdtemp(join(this.root, 'work-')) };
      this.active.set(kind, active);
      await addGeneration(active.folder, text);
      const note = { name, file, seen: false };
      if (JSON.stringify(note) !== JSON.stringify(active.note)) await saveNote(active.folder, note);
      active.note = note;
    });
  }

  /**
   * Ends the stretch. The copies of `saved` work are removed, those of `left` work stay in the File menu,
   * and those of `lost` work are also offered at the next start. Gives what remains.
   */
  end(kind: WorkKind, how: 'saved' | 'left' | 'lost'): Promise<UnsavedWork | undefined> {
    return this.inTurn(async () => {
      const active = this.active.get(kind);
      this.active.delete(kind);
      if (!active) return undefined;
      if (how === 'saved') await removeFolder(active.folder);
      else if (how === 'left' && active.note) await saveNote(active.folder, { ...active.note, seen: true });
      return readWork(active.folder);
    });
  }

  /** Every stretch but the running ones, the latest first. */
  list(): Promise<UnsavedWork[]> {
    return this.inTurn(async () => {
      const folders = (await readdir(this.root).catch(() => [])).map((name) => join(this.root, name));
      const running = [...this.active.values()].map(({ folder }) => folder);
      const found = await Promise.all(folders.filter((folder) => !running.includes(folder)).map(readWork));
      return found.filter((work) => work !== undefined).sort((a, b) => b.generations[0]!.time - a.generations[0]!.time);
    });
  }

  async markSeen(works: readonly UnsavedWork[]): Promise<void> {
    for (const { folder, note } of works) if (!note.seen) await saveNote(folder, { ...note, seen: true });
  }

  async removeOld(now: number): Promise<void> {
    for (const { folder, note, generations } of (await this.list()).slice(KEPT_SETS)) {
      if (note.seen && now - generations[0]!.time > KEPT_MS) await removeFolder(folder);
    }
  }
}
