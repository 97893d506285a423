import { TOUCH } from '../geometry/vector';
import { engagedEnemies } from '../table/engagement';
import { figureDistance } from '../table/sight/line';
import type { LiveGame } from './live';

/** Those whom a man is fighting, by the record or by the map, in the order of the scenario's units. */
export function enemiesOf({ state, world }: LiveGame, id: string): string[] {
  const { engaged, status } = state.units.get(id)!;
  const near = status === 'table' ? engagedEnemies(world, world.figure(id)).map((enemy) => enemy.id) : [];
  const enemies = new Set([...engaged, ...near]);
  return enemies.size > 1 ? [...state.units.keys()].filter((other) => enemies.has(other)) : [...enemies];
}

/** The one answer for the rules, the screen and the command line. The umpire's mark counts, though it names no enemy. */
export const isFighting = (game: LiveGame, id: string): boolean =>
  game.state.units.get(id)!.fighting || enemiesOf(game, id).length > 0;

/** How far apart the map has two men; none at all if it has them engaged. */
function gapBetween({ world }: LiveGame, id: string, enemy: string): number {
  const man = world.figure(id);
  return engagedEnemies(world, man).some((other) => other.id === enemy)
    ? 0
    : figureDistance(world, man, world.figure(enemy));
}

/** Ends each melee on record whose men have been parted since `before`: carried apart, or left with no ladder. */
export function withPartings(before: LiveGame, after: LiveGame): LiveGame {
  const since = after.record.events.slice(before.record.events.length);
  if (after.state.result || !since.some(({ type }) => type === 'place' || type === 'piece')) return after;
  const placed = new Set(since.flatMap((event) => (event.type === 'place' ? event.units.map(({ unit }) => unit) : [])));
  // Those who were carried come first, so that it is they whom the log names.
  return [...new Set([...placed, ...after.state.units.keys()])].reduce((game, unit) => {
    const isParted = (enemy: string): boolean =>
      before.state.units.get(unit)!.engaged.includes(enemy) &&
      gapBetween(game, unit, enemy) > gapBetween(before, unit, enemy) + TOUCH;
    return game.state.units.get(unit)!.engaged.some(isParted)
      ? game.after({ type: 'status', unit, fighting: false })
      : game;
  }, after);
}
