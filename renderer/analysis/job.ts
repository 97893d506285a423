import type { World } from '@shared/rules/world';

/** Work that pauses at each `yield`, so that it can be cancelled and shares the worker with other jobs. */
export type Steps<Output> = Generator<unknown, Output, void>;

/** The default export of a `NAME.job.ts` anywhere in the renderer. Its input and output must be plain data. */
export interface Job<Name extends string = string, Input = never, Output = unknown> {
  name: Name;
  /** The world is always the same object, brought up to date, so a job may keep incremental state for it. */
  run(world: World, input: Input): Output | Steps<Output>;
}

export type InputOf<J> = J extends Job<string, infer Input, unknown> ? Input : never;
export type OutputOf<J> = J extends Job<string, never, infer Output> ? Output : never;

export function defineJob<Name extends string, Input, Output>(
  name: Name,
  run: (world: World, input: Input) => Steps<Output>,
): Job<Name, Input, Output>;
export function defineJob<Name extends string, Input, Output>(
  name: Name,
  run: (world: World, input: Input) => Output,
): Job<Name, Input, Output>;
export function defineJob(name: string, run: Job['run']): Job {
  return { name, run };
}
