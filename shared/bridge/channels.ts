import type { Phrase } from '../locale/phrase';

/**
 * A named set of calls (renderer to main) and events (main to renderer). `Calls` is an interface of
 * methods with at most one argument; `Events` maps each event's name to its payload.
 * electron/main/bridge/router.ts lists who serves each group.
 */
export interface ChannelGroup<Calls, Events> {
  readonly name: string;
  /** Only carries the types. */
  readonly types?: { calls: Calls; events: Events };
}

export const channelGroup = <Calls, Events = Record<never, never>>(name: string): ChannelGroup<Calls, Events> => ({
  name,
});

export type PayloadOf<Call> = Call extends (...payload: infer List) => unknown ? List[0] : never;
export type ResultOf<Call> = Call extends (...payload: never[]) => infer Result ? Awaited<Result> : never;

/** The end of something that the user may cancel and the disk may refuse. */
export type Outcome<Value> =
  | { readonly status: 'done'; readonly value: Value }
  | { readonly status: 'cancelled' }
  | { readonly status: 'failed'; readonly problem: Phrase };

export const done = <Value>(value: Value): Outcome<Value> => ({ status: 'done', value });
export const failed = (problem: Phrase): Outcome<never> => ({ status: 'failed', problem });
export const CANCELLED: Outcome<never> = { status: 'cancelled' };
