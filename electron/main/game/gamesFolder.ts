import { existsSync } from 'node:fs';
import { mkdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { RecentGame } from '@shared/bridge/game';
import { GAME_SUFFIX } from '@shared/game/constants';
import { writeUserFile } from '../../disk/write';
import { dataPath } from '../paths';

const MOST_RECENT = 12;

export const gamesFolder = (): string => dataPath('games');
export const gameName = (path: string): string => basename(path).replace(/(\.parapet-game)?\.json$/i, '');

/** A path for a game that no file has yet. */
export function freshPath(folder: string, name: string): string {
  for (let copy = 1; ; copy++) {
    const path = join(folder, `${name}${copy > 1 ? ` (${copy})` : ''}${GAME_SUFFIX}`);
    if (!existsSync(path)) return path;
  }
}

/** If it cannot be made, the save that follows fails and says why. */
export const makeGamesFolder = (): Promise<unknown> => mkdir(gamesFolder(), { recursive: true }).catch(() => undefined);

// Two lists of paths, one to a line. They are only conveniences: a game is whole without them.
type List = 'recent' | 'playing';

async function readList(list: List): Promise<string[]> {
  const text = await readFile(dataPath(`games-${list}.txt`), 'utf8').catch(() => '');
  return text.split('\n').filter(Boolean);
}

const writeList = (list: List, paths: readonly string[]): Promise<unknown> =>
  writeUserFile(dataPath(`games-${list}.txt`), paths.map((path) => `${path}\n`).join(''));

export const markPlaying = (path: string | undefined): Promise<unknown> => writeList('playing', path ? [path] : []);

/** The mark is taken off as it is read, so a game that crashes the app is not reopened by itself. */
export async function takePlaying(): Promise<string | undefined> {
  const [path] = await readList('playing');
  if (path) await markPlaying(undefined);
  return path;
}

export async function remember(path: string, replacing?: string): Promise<void> {
  const others = (await readList('recent')).filter((other) => other !== path && other !== replacing);
  await writeList('recent', [path, ...others].slice(0, MOST_RECENT));
}

export async function recentGames(): Promise<RecentGame[]> {
  const games = (await readList('recent')).map((path) =>
    stat(path).then(
      ({ mtimeMs }) => [{ path, name: gameName(path), saved: mtimeMs }],
      () => [],
    ),
  );
  return (await Promise.all(games)).flat();
}
