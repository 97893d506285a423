import type { BrowserWindow } from 'electron';
import type { ChannelGroup, PayloadOf, ResultOf } from '@shared/bridge/channels';
import { IPC } from '@shared/bridge/transport';

/** Any zod schema is one. It throws on what it does not accept. */
export interface PayloadCheck<Payload> {
  parse(payload: unknown): Payload;
}

export interface Handler<Payload, Result> {
  readonly payload: PayloadCheck<Payload>;
  /** `window` is the one that called. */
  handle(payload: Payload, window: BrowserWindow): Result | Promise<Result>;
}

export type Handlers<Calls> = {
  readonly [Name in keyof Calls]: Handler<PayloadOf<Calls[Name]>, ResultOf<Calls[Name]>>;
};

export const NO_PAYLOAD: PayloadCheck<undefined> = { parse: () => undefined };

/** The handlers of a group of calls, for the list in router.ts. */
export const serve = <Calls, Events>(_group: ChannelGroup<Calls, Events>, handlers: Handlers<Calls>): Handlers<Calls> =>
  handlers;

export function emit<Calls, Events, Name extends keyof Events & string>(
  window: BrowserWindow,
  group: ChannelGroup<Calls, Events>,
  name: Name,
  payload: Events[Name],
): void {
  if (window.isDestroyed() || window.webContents.isCrashed()) return;
  window.webContents.send(`${IPC.event}:${group.name}:${name}`, payload);
}
