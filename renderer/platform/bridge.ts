import type { ChannelGroup, ResultOf } from '@shared/bridge/channels';
import { dialogChannels } from '@shared/bridge/dialogs';
import { shellChannels } from '@shared/bridge/shell';
import type { Transport } from '@shared/bridge/transport';

type Remote<Calls> = {
  readonly [Name in keyof Calls]: Calls[Name] extends (...payload: infer List) => unknown
    ? (...payload: List) => Promise<ResultOf<Calls[Name]>>
    : never;
};

export interface Connection<Calls, Events> {
  /** Payloads must be plain data: Vue's proxies cannot cross. */
  readonly call: Remote<Calls>;
  /** Returns the function that stops listening. */
  on<Name extends keyof Events & string>(name: Name, listener: (payload: Events[Name]) => void): () => void;
}

export const transport = (globalThis as unknown as { parapet: Transport }).parapet;

/** The renderer's end of a channel group. */
export function connect<Calls, Events>(group: ChannelGroup<Calls, Events>): Connection<Calls, Events> {
  const caller = (_: object, name: string) => (payload: unknown) => transport.call(group.name, name, payload);
  return {
    call: new Proxy({}, { get: caller }) as Remote<Calls>,
    on: (name, listener) => transport.listen(group.name, name, listener as (payload: unknown) => void),
  };
}

/** Undefined only in unit tests, which have no preload script. */
export const boot = transport?.boot;
export const shell = connect(shellChannels);
export const dialogs = connect(dialogChannels);
