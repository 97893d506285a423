import * as z from 'zod/mini';

export const RECOVERY_FORMAT = 'parapet-recovery';
export const RECOVERY_VERSION = 1;

// Every field has a fallback: a damaged note must never hide the copies beside it.
const noteSchema = z.object({
  name: z.catch(z.string(), ''),
  /** The file that the work was last saved in, and what that file held then. */
  file: z.catch(z.nullable(z.object({ path: z.string(), fingerprint: z.string() })), null),
  /** False until the user has been shown the copies, or has chosen not to save. */
  seen: z.catch(z.boolean(), false),
});

/** What `recovery.json` says about the copies in its folder. */
export type RecoveryNote = z.infer<typeof noteSchema>;

export function readRecoveryNote(text: string): RecoveryNote {
  try {
    return noteSchema.parse(JSON.parse(text));
  } catch {
    return noteSchema.parse({});
  }
}

export const writeRecoveryNote = (note: RecoveryNote): string =>
  `${JSON.stringify({ format: RECOVERY_FORMAT, version: RECOVERY_VERSION, ...note }, null, 2)}\n`;
