import { engagedEnemies } from '../table/engagement';
import type { LiveGame } from './live';

/** Those whom a man is fighting, by the record or by the map. */
export function enemiesOf({ state, world }: LiveGame, id: string): string[] {
  const { engaged, status } = state.units.get(id)!;
  const near = status === 'table' ? engagedEnemies(world, world.figure(id)).map((enemy) => enemy.id) : [];
  return [...new Set([...engaged, ...near])];
}

/** The one answer for the rules, the screen and the command line. The umpire's mark counts, though it names no enemy. */
export const isFighting = (game: LiveGame, id: string): boolean =>
  game.state.units.get(id)!.fighting || enemiesOf(game, id).length > 0;
