import type { Phrase } from '@shared/locale/phrase';
import type { World } from '@shared/table/world';
import type { ScenarioDelta } from './delta';

/** Work that pauses at each `yield`, so that it can be cancelled and shares the worker with other jobs. */
export type Steps<Output> = Generator<unknown, Output, void>;

/**
 * Its input and output are plain data, and it may return `Steps`. The world is always the same object, brought
 * up to date, so a job may keep incremental state for it.
 */
export type Job = (world: World, input: never) => unknown;

/** @public `app/worker.ts` adds the type of its list of jobs here, as this layer may not import the list. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Registered {}

type Jobs = Registered['jobs'];
export type JobName = keyof Jobs;
export type InputOf<Name extends JobName> = Parameters<Jobs[Name]>[1];
export type OutputOf<Name extends JobName> =
  ReturnType<Jobs[Name]> extends Steps<infer Output> ? Output : ReturnType<Jobs[Name]>;

export type Request =
  /** The delta is from the scenario of the request before. */
  { kind: 'run'; id: number; name: string; delta: ScenarioDelta; input: unknown } | { kind: 'cancel'; id: number };

/** Every run gets exactly one. */
export type Reply = { id: number } & (
  | { kind: 'done'; output: unknown }
  | { kind: 'cancelled' }
  | { kind: 'refused'; field: string; says: Phrase }
  | { kind: 'failed'; error: unknown }
);
