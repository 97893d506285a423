import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { BrowserWindow } from 'electron';
import pLimit from 'p-limit';
import { CANCELLED, done, type Outcome } from '@shared/bridge/channels';
import type { FileRequest } from '@shared/bridge/dialogs';
import { safeFileName } from '@shared/bridge/fileName';
import type { GameOpening } from '@shared/bridge/game';
import { GAME_SUFFIX } from '@shared/game/constants';
import { gameFormat, readGame, writeGame } from '@shared/game/file';
import { eventSchema, settingsSchema } from '@shared/game/schema';
import type { Game } from '@shared/game/types';
import { commonText } from '@shared/locale/controls';
import { fileText } from '@shared/locale/files';
import { gameFileText } from '@shared/locale/game';
import type { Phrase, Wording } from '@shared/locale/phrase';
import { readParsed } from '@shared/formats/read';
import { fingerprintOf, readUserFile, readUserText } from '../../disk/read';
import { writeUserFile } from '../../disk/write';
import { chooseFileToOpen, chooseFileToSave } from '../dialogs/choose';
import { askAboutFailedSave } from '../files/saving';
import { session } from '../files/session';
import { log } from '../log';
import { t } from '../settings/store';
import { freshPath, gameName, gamesFolder, makeGamesFolder, markPlaying, remember } from './gamesFolder';

interface OpenGame {
  game: Game;
  path: string;
  /** Of what the file held when Parapet last read or wrote it. */
  fingerprint?: string;
  /** While the file is behind the game: why, and the text of the latest recovery copy. */
  failure?: { problem: Phrase; copied?: string };
}

/** The game being played, and its file. */
let open: OpenGame | undefined;
/** A retry must not overtake Save as. */
const inTurn = pLimit(1);

export const openPath = (): string | undefined => open?.path;

const fileRequest = (title: string): FileRequest => ({
  title,
  filters: [{ name: t(gameFileText.kind), extensions: ['json'] }],
});

const pathBeside = (path: string, note: Wording): string => freshPath(dirname(path), `${gameName(path)} (${t(note)})`);

export async function close(): Promise<void> {
  open = undefined;
  session.hasGame = false;
  await session.endCopies('game', 'left');
}

async function adopt(game: Game, path: string, fingerprint?: string): Promise<GameOpening & { status: 'opened' }> {
  await close();
  open = { game, path, fingerprint };
  session.hasGame = true;
  await remember(path);
  return { status: 'opened', game, path, isNew: fingerprint === undefined };
}

async function adoptInGamesFolder(game: Game, note = ''): Promise<GameOpening> {
  // Swedish writes a local date as 2026-01-10, which sorts well.
  const day = new Date(game.started).toLocaleDateString('sv');
  await makeGamesFolder();
  return adopt(game, freshPath(gamesFolder(), `${safeFileName(game.scenario.title)} ${day}${note}`));
}

export async function begin(payload: unknown): Promise<GameOpening> {
  const reading = readParsed(payload, gameFormat);
  return reading.ok ? adoptInGamesFolder(reading.value) : { status: 'refused', faults: reading.faults };
}

export async function openFile(path: string): Promise<GameOpening> {
  const read = await readUserText(path);
  if (read.status === 'cancelled') return read;
  if (read.status === 'failed') return { status: 'refused', faults: [read.problem] };
  const reading = readGame(read.value);
  if (!reading.ok) return { status: 'refused', faults: reading.faults };
  if (session.recovery.holds(path)) return adoptInGamesFolder(reading.value, ` (${t(gameFileText.recovered)})`);
  if (!reading.dropped) return adopt(reading.value, path, fingerprintOf(read.value.bytes));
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

async function keepCopy(target: OpenGame, text: string, problem: Phrase): Promise<void> {
  const failure = (target.failure = { ...target.failure, problem });
  if (failure.copied === text) return;
  try {
    await session.recovery.keep('game', text, { name: basename(target.path), file: null });
    failure.copied = text;
  } catch (error) {
    log('A copy of the game was not kept', error);
  }
}

/** Writes the game, which from then on is kept at `path`. If that fails, it gets a recovery copy. */
async function writeTo(target: OpenGame, path: string): Promise<Outcome<string>> {
  const text = writeGame(target.game);
  const written = await writeUserFile(path, text);
  if (written.status === 'failed') await keepCopy(target, text, written.problem);
  if (written.status !== 'done') return written;
  if (target === open) await session.endCopies('game', 'saved');
  Object.assign(target, { path, fingerprint: fingerprintOf(text), failure: undefined });
  return done(path);
}

export async function save(change: { keep: number; events: unknown[]; settings: unknown }): Promise<Outcome<string>> {
  const target = open;
  if (!target) return CANCELLED;
  const { game } = target;
  const events = [...game.events.slice(0, change.keep), ...change.events.map((event) => eventSchema.parse(event))];
  target.game = { ...game, events, settings: { ...game.settings, ...settingsSchema.parse(change.settings) } };
  return inTurn(async () => {
    if (!(await isChangedOutside(target))) return writeTo(target, target.path);
    // Nobody should have to choose between two versions in mid-game, so both are kept.
    const written = await writeTo(target, pathBeside(target.path, gameFileText.continued));
    if (written.status === 'done') await Promise.all([remember(target.path), markPlaying(target.path)]);
    return written;
  });
}

export async function saveAs(window: BrowserWindow): Promise<Outcome<string>> {
  const target = open;
  if (!target) return CANCELLED;
  const path = await chooseFileToSave(window, {
    ...fileRequest(t(gameFileText.saveAs)),
    name: gameName(target.path),
    extension: GAME_SUFFIX.slice(1),
  });
  if (!path) return CANCELLED;
  return inTurn(async () => {
    const old = target.path;
    const written = await writeTo(target, path);
    if (written.status === 'done') await Promise.all([remember(path, old), markPlaying(path)]);
    return written;
  });
}

export const askAboutFailure = (window: BrowserWindow): Promise<'saveAs' | 'retry' | 'discard' | 'cancel'> =>
  askAboutFailedSave(window, open?.failure?.problem ?? fileText.gameUnsaved, {
    discard: fileText.discard,
    cancel: commonText.cancel,
  });
