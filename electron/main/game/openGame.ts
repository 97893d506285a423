import { existsSync } from 'node:fs';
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
import type { Wording } from '@shared/locale/phrase';
import { readParsed } from '@shared/formats/read';
import { fingerprintOf } from '../../disk/fingerprint';
import { readUserFile } from '../../disk/read';
import { writeUserFile } from '../../disk/write';
import { chooseFileToOpen, chooseFileToSave } from '../dialogs/choose';
import { t } from '../settings/store';
import { freshPath, gameName, gamesFolder, makeGamesFolder, markPlaying, remember } from './shelf';

interface OpenGame {
  game: Game;
  path: string;
  /** Of what the file held when Parapet last read or wrote it. */
  fingerprint?: string;
}

/** The game being played, and its file. */
let open: OpenGame | undefined;

export const openPath = (): string | undefined => open?.path;

const fileRequest = (title: string): FileRequest => ({
  title,
  filters: [{ name: t(gameFileText.kind), extensions: ['json'] }],
});

const pathBeside = (path: string, note: Wording): string => freshPath(dirname(path), `${gameName(path)} (${t(note)})`);

async function adopt(game: Game, path: string, fingerprint?: string): Promise<GameOpening & { status: 'opened' }> {
  open = { game, path, fingerprint };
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
  if (!reading.dropped) return adopt(reading.value, path, fingerprintOf(bytes.value));
  return { ...(await adopt(reading.value, pathBeside(path, gameFileText.recovered))), dropped: reading.dropped };
}

export async function chooseAndOpen(window: BrowserWindow): Promise<GameOpening> {
  const path = await chooseFileToOpen(window, fileRequest(t(gameFileText.open)));
  return path ? openFile(path) : { status: 'cancelled' };
}

async function isChangedOutside({ path, fingerprint }: OpenGame): Promise<boolean> {
  if (!existsSync(path)) return false;
  const present = await readUserFile(path);
  return present.status !== 'done' || fingerprintOf(present.value) !== fingerprint;
}

/** Writes the game, which from then on is kept at `path`. */
async function writeTo(target: OpenGame, path: string): Promise<Outcome<string>> {
  const text = writeGame(target.game);
  const written = await writeUserFile(path, text);
  if (written.status !== 'done') return written;
  Object.assign(target, { path, fingerprint: fingerprintOf(text) });
  return done(path);
}

export async function save(change: { keep: number; events: unknown[]; settings: unknown }): Promise<Outcome<string>> {
  const target = open;
  if (!target) return CANCELLED;
  const { game, path } = target;
  const events = [...game.events.slice(0, change.keep), ...change.events.map((event) => eventSchema.parse(event))];
  target.game = { ...game, events, settings: { ...game.settings, ...settingsSchema.parse(change.settings) } };
  if (!(await isChangedOutside(target))) return writeTo(target, path);
  // Nobody should have to choose between two versions in mid-game, so both are kept.
  const written = await writeTo(target, pathBeside(path, gameFileText.continued));
  if (written.status === 'done') await Promise.all([remember(target.path), markPlaying(target.path)]);
  return written;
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
  const old = open.path;
  const written = await writeTo(open, path);
  if (written.status === 'done') await Promise.all([remember(path, old), markPlaying(path)]);
  return written;
}
