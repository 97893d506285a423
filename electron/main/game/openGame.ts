import { dirname } from 'node:path';
import type { BrowserWindow } from 'electron';
import { CANCELLED, done, type Outcome } from '@shared/bridge/channels';
import type { FileRequest } from '@shared/bridge/dialogs';
import { safeFileName } from '@shared/bridge/fileName';
import type { GameOpening } from '@shared/bridge/game';
import { GAME_SUFFIX } from '@shared/game/constants';
import { gameFormat, readGame, writeGame } from '@shared/game/file';
import { eventSchema, settingsSchema } from '@shared/game/schema';
import type { Game } from '@shared/game/types';
import { gameFileText } from '@shared/locale/game';
import { readParsed } from '@shared/scenario/document/read';
import { readUserFile } from '../../disk/read';
import { writeUserFile } from '../../disk/write';
import { chooseFileToOpen, chooseFileToSave } from '../dialogs/choose';
import { t } from '../settings/store';
import { freshPath, gameName, gamesFolder, makeGamesFolder, markPlaying, remember } from './shelf';

/** The game being played, and its file. */
let open: { game: Game; path: string } | undefined;

export const openPath = (): string | undefined => open?.path;

const fileRequest = (title: string): FileRequest => ({
  title,
  filters: [{ name: t(gameFileText.kind), extensions: ['json'] }],
});

async function adopt(game: Game, path: string): Promise<Extract<GameOpening, { status: 'opened' }>> {
  open = { game, path };
  await remember(path);
  return { status: 'opened', game, path };
}

export async function begin(payload: unknown): Promise<GameOpening> {
  const reading = readParsed(payload, gameFormat);
  if (!reading.ok) return { status: 'refused', faults: reading.faults };
  const { scenario, started } = reading.value;
  // Swedish writes a local date as 2026-01-10, which sorts well.
  const day = new Date(started).toLocaleDateString('sv');
  await makeGamesFolder();
  return adopt(reading.value, freshPath(gamesFolder(), `${safeFileName(scenario.title)} ${day}`));
}

export async function openFile(path: string): Promise<GameOpening> {
  const bytes = await readUserFile(path);
  if (bytes.status === 'cancelled') return bytes;
  if (bytes.status === 'failed') return { status: 'refused', faults: [bytes.problem] };
  const reading = readGame(bytes.value);
  if (!reading.ok) return { status: 'refused', faults: reading.faults };
  if (!reading.dropped) return adopt(reading.value, path);
  const name = `${gameName(path)} (${t(gameFileText.recovered)})`;
  return { ...(await adopt(reading.value, freshPath(dirname(path), name))), dropped: reading.dropped };
}

export async function chooseAndOpen(window: BrowserWindow): Promise<GameOpening> {
  const path = await chooseFileToOpen(window, fileRequest(t(gameFileText.open)));
  return path ? openFile(path) : { status: 'cancelled' };
}

export async function save(change: {
  keep: number;
  events: unknown[];
  settings: unknown;
}): Promise<Outcome<undefined>> {
  if (!open) return CANCELLED;
  const { game, path } = open;
  const events = [...game.events.slice(0, change.keep), ...change.events.map((event) => eventSchema.parse(event))];
  open = { path, game: { ...game, events, settings: { ...game.settings, ...settingsSchema.parse(change.settings) } } };
  return writeUserFile(path, writeGame(open.game));
}

export async function saveAs(window: BrowserWindow): Promise<Outcome<string>> {
  if (!open) return CANCELLED;
  const request = {
    ...fileRequest(t(gameFileText.saveAs)),
    name: gameName(open.path),
    extension: GAME_SUFFIX.slice(1),
  };
  const path = await chooseFileToSave(window, request);
  if (!path) return CANCELLED;
  const written = await writeUserFile(path, writeGame(open.game));
  if (written.status !== 'done') return written;
  const old = open.path;
  open = { ...open, path };
  await Promise.all([remember(path, old), markPlaying(path)]);
  return done(path);
}
