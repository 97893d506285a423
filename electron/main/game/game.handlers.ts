import { shell } from 'electron';
import * as z from 'zod/mini';
import { gameChannels, type GameChange, type GameOpening } from '@shared/bridge/game';
import type { Game } from '@shared/game/types';
import { NO_PAYLOAD, serve } from '../bridge/serve';
import { takeIncoming } from '../files/incoming';
import { markPlaying, recentGames, takePlaying } from './gamesFolder';

// Every start asks whether there is a game to resume, so the reader loads only when there is one.
const games = (): Promise<typeof import('./openGame')> => import('./openGame');

// These two are checked in full where they are used, against the game's schema.
const game = z.custom<Game>((value) => typeof value === 'object' && value !== null);
const change = z.object({
  keep: z.int().check(z.minimum(0)),
  events: z.array(z.custom<GameChange['events'][number]>()),
  settings: z.custom<GameChange['settings']>(),
});

let incoming: string | undefined;

export default serve(gameChannels, {
  begin: { payload: game, handle: async (payload) => (await games()).begin(payload) },
  takeIncoming: {
    payload: NO_PAYLOAD,
    async handle() {
      const path = await takeIncoming('game');
      incoming = path ?? incoming;
      return path ?? null;
    },
  },
  open: {
    payload: z.nullable(z.string()),
    async handle(path, window): Promise<GameOpening> {
      if (path === null) return (await games()).chooseAndOpen(window);
      // The renderer may name only a file that the user gave, or has had open before.
      const isKnown = path === incoming || (await recentGames()).some((recent) => recent.path === path);
      return isKnown ? (await games()).openFile(path) : { status: 'cancelled' };
    },
  },
  resume: {
    payload: NO_PAYLOAD,
    async handle(): Promise<GameOpening> {
      const path = await takePlaying();
      return path ? (await games()).openFile(path) : { status: 'cancelled' };
    },
  },
  shown: {
    payload: z.boolean(),
    async handle(isShown) {
      await markPlaying(isShown ? (await games()).openPath() : undefined);
    },
  },
  save: {
    payload: change,
    handle: async (payload) => (await games()).save({ ...payload, events: [...payload.events] }),
  },
  saveAs: { payload: NO_PAYLOAD, handle: async (_, window) => (await games()).saveAs(window) },
  askAboutFailure: { payload: NO_PAYLOAD, handle: async (_, window) => (await games()).askAboutFailure(window) },
  close: { payload: NO_PAYLOAD, handle: async () => (await games()).close() },
  recent: { payload: NO_PAYLOAD, handle: recentGames },
  reveal: {
    payload: NO_PAYLOAD,
    async handle() {
      const path = (await games()).openPath();
      if (path) shell.showItemInFolder(path);
    },
  },
});
