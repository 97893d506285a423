import { join } from 'node:path';
import { readStored } from '../../disk/stored';
import { writeAtomically } from '../../disk/write';

export const RECOVERY_FORMAT = 'parapet-recovery';
export const RECOVERY_VERSION = 1;

/** What `recovery.json` says about the copies in its folder. */
export interface RecoveryNote {
  readonly name: string;
  /** The file that the work was last saved in, and what that file held then. */
  readonly file: { readonly path: string; readonly fingerprint: string } | null;
  /** False until the user has been shown the copies, or has chosen not to save. */
  readonly seen: boolean;
}

const notePath = (folder: string): string => join(folder, 'recovery.json');

/** Undefined for a newer Parapet's note. A damaged one reads as blank, so that it never hides its copies. */
export async function readNote(folder: string): Promise<RecoveryNote | undefined> {
  const { fields, state } = await readStored(notePath(folder), RECOVERY_VERSION, () =>
    import('./recoveryFormat').then(({ recoveryFormat }) => recoveryFormat),
  );
  if (state === 'newer') return undefined;
  const { name, file, seen } = (fields ?? {}) as Partial<RecoveryNote>;
  return {
    name: typeof name === 'string' ? name : '',
    file: typeof file?.path === 'string' && typeof file.fingerprint === 'string' ? file : null,
    seen: seen === true,
  };
}

export function saveNote(folder: string, note: RecoveryNote): Promise<void> {
  const stored = { format: RECOVERY_FORMAT, version: RECOVERY_VERSION, ...note };
  return writeAtomically(notePath(folder), `${JSON.stringify(stored, null, 2)}\n`);
}
