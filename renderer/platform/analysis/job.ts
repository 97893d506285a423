import type { World } from '@shared/table/world';

/** Work that pauses at each `yield`, so that it can be cancelled and shares the worker with other jobs. */
export type Steps<Output> = Generator<unknown, Output, void>;

/** The default export of a `NAME.job.ts` anywhere in the renderer. Its input and output must be plain data. */
export interface Job<Name extends string = string, Input = never, Output = unknown> {
  name: Name;
  /** The world is always the same object, brought up to date, so a job may keep incremental state for it. */
  run(world: World, input: Input): Output | Steps<Output>;
  /** Never set: it only carries the type. */
  output?: Output;
}

export type InputOf<J> = J extends Job<string, infer Input, unknown> ? Input : never;
export type OutputOf<J> = J extends { output?: infer Output } ? Output : never;

type Result<Returned> = Returned extends Steps<infer Output> ? Output : Returned;

export const defineJob = <Name extends string, Input, Returned>(
  name: Name,
  run: (world: World, input: Input) => Returned,
): Job<Name, Input, Result<Returned>> => ({ name, run }) as Job<Name, Input, Result<Returned>>;
