import { existsSync, unwatchFile, watchFile } from 'node:fs';
import type { LimitFunction } from 'p-limit';
import { fingerprintOf, readUserFile } from '../../disk/read';
import type { ChosenFile } from './handles';

/** Polling also works on memory sticks and network disks, and survives an editor's save by rename. */
const POLL_MS = 1000;

/** Reports each new content of a file, once, until the returned function is called. */
export function watchForChanges(file: ChosenFile, inTurn: LimitFunction, report: (gone: boolean) => void): () => void {
  let known: string | undefined = file.fingerprint;
  let watching = true;
  const check = (): void =>
    void inTurn(async () => {
      if (!watching) return;
      const read = await readUserFile(file.path);
      if (read.status !== 'done' && existsSync(file.path)) return;
      const present = read.status === 'done' ? fingerprintOf(read.value) : undefined;
      if (watching && present !== known) report(present === undefined);
      known = present;
    });
  watchFile(file.path, { interval: POLL_MS, persistent: false }, check);
  // The file may have changed between its reading and the first poll.
  const firstCheck = setTimeout(check, POLL_MS);
  return () => {
    watching = false;
    clearTimeout(firstCheck);
    unwatchFile(file.path, check);
  };
}
