import { readFile } from 'node:fs/promises';
import { fingerprintOf } from '../../disk/read';
import type { FileData } from '../../disk/write';
import { log } from '../log';
import { dataPath } from '../paths';
import { addGeneration, listGenerations, type Generation } from './generations';

const folderFor = (path: string): string => dataPath('versions', fingerprintOf(path).slice(0, 16));

export const listVersions = (path: string): Promise<Generation[]> => listGenerations(folderFor(path));

/** Keeps what a file holds or held, unless that is its latest version already. A failure never stops a save. */
export async function keepVersion(path: string, data: FileData, time?: number, pinned = false): Promise<void> {
  try {
    const [latest] = await listVersions(path);
    if (latest && fingerprintOf(await readFile(latest.path)) === fingerprintOf(data)) return;
    await addGeneration(folderFor(path), data, time, pinned);
  } catch (error) {
    log('An earlier version was not kept', error);
  }
}
