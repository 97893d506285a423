import type { Language } from '../locale/phrase';
import type { Settings } from './settings';

/** The only IPC channels there are. */
export const IPC = {
  boot: 'parapet:boot',
  call: 'parapet:call',
  event: 'parapet:event',
  drop: 'parapet:drop',
} as const;

/** What a page knows before its first paint. */
export interface Boot {
  readonly settings: Settings;
  readonly systemLanguage: Language;
  readonly platform: string;
  readonly version: string;
}

/** What the preload script exposes as `window.parapet`. Use it through renderer/bridge.ts. */
export interface Transport {
  readonly boot: Boot;
  call(group: string, name: string, payload: unknown): Promise<unknown>;
  listen(group: string, name: string, listener: (payload: unknown) => void): () => void;
  /** Hands over a DOM `File` that the user dropped. A page can never name a path itself. */
  drop(file: unknown): void;
}
