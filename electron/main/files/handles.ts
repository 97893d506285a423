import { basename, dirname } from 'node:path';
import { done, type Outcome } from '@shared/bridge/channels';
import type { FileHandle, OpenedFile, RecentFile } from '@shared/bridge/files';
import { fingerprintOf, readUserText } from '../../disk/read';
import { changeSettings, settings } from '../settings/store';

/** Lets the page refer to things on the disk by ids alone, so that it can reach nothing else. */
export class Handles<Value> {
  private readonly values = new Map<string, Value>();

  issue(value: Value): string {
    const id = fingerprintOf(JSON.stringify(value)).slice(0, 24);
    this.values.set(id, value);
    return id;
  }

  get(id: string): Value {
    const value = this.values.get(id);
    if (value === undefined) throw new Error('The page named a file that the user did not choose.');
    return value;
  }
}

export interface ChosenFile {
  readonly path: string;
  /** Of what the file held when Parapet last read or wrote it; empty if it has done neither. */
  readonly fingerprint: string;
}

export const chosenFiles = new Handles<ChosenFile>();

export const handleFor = (file: ChosenFile): FileHandle => ({ id: chosenFiles.issue(file), name: basename(file.path) });

export async function openFile(path: string): Promise<Outcome<OpenedFile>> {
  const read = await readUserText(path);
  if (read.status !== 'done') return read;
  return done({ file: handleFor({ path, fingerprint: fingerprintOf(read.value.bytes) }), text: read.value });
}

const MOST_RECENT = 10;

export const recentFiles = (): RecentFile[] =>
  settings().recent.map((path) => ({ ...handleFor({ path, fingerprint: '' }), folder: dirname(path) }));

export function rememberRecent(path: string): void {
  const others = settings().recent.filter((other) => other !== path);
  changeSettings({ recent: [path, ...others].slice(0, MOST_RECENT), lastFolder: dirname(path) });
}
