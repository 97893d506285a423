import type { Phrase } from '@shared/locale/phrase';
import type { Patch } from './patch';

export type Request =
  /** The patch is from the scenario of the request before. */
  { kind: 'run'; id: number; name: string; patch: Patch; input: unknown } | { kind: 'cancel'; id: number };

/** Every run gets exactly one. */
export type Reply = { id: number } & (
  | { kind: 'done'; output: unknown }
  | { kind: 'cancelled' }
  | { kind: 'refused'; field: string; says: Phrase }
  | { kind: 'failed'; error: unknown }
);
