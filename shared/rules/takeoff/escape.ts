import { distance } from '../../geometry/vector';
import type { Figure } from '../figure';
import { fittingFacing } from '../fitting';
import { walkingGait } from '../search/gait';
import { Search, type Place, type Trail } from '../search/search';
import type { World } from '../world';
import { launchGoal } from './launchSpot';
import { measureLedge } from './ledge';
import { passesChecks } from './sweep';

/** Whether a dragon could end a walk at a place and take off from it, by the ledge rule or without. */
export function launchesFrom(world: World, dragon: Figure, { at, level }: Place): boolean {
  if (fittingFacing(world, dragon, at, level) === null) return false;
  return (
    passesChecks(world, dragon, at, level) ||
    (level > 0 && !!measureLedge(world, { ...dragon, at, elevation: level })?.edge)
  );
}

export interface Escape {
  /** A walk to somewhere that it can take off from; null if it is trapped for good. */
  walk: Trail | null;
  /** How far from the dragon the search looked. An edit further off than this changes nothing. */
  range: number;
}

export function findEscape(world: World, dragon: Figure): Escape {
  const start = { at: dragon.at, level: dragon.elevation };
  const search = new Search(world, walkingGait(world, dragon), start, { goal: launchGoal(world, dragon) });
  const { spacing } = search.waypoints;
  // The ledge rule is slow to ask, and gives one answer over much more than a tile.
  const asked = new Set<string>();
  let range = spacing;
  for (const trail of search.flood()) {
    const { at, level } = trail;
    range = Math.max(range, distance(start.at, at) + spacing);
    if (trail.arrived) return { walk: trail, range };
    if (level > 0) {
      const key = [level, Math.floor(at[0] / spacing), Math.floor(at[1] / spacing)].join();
      if (asked.has(key) || fittingFacing(world, dragon, at, level) === null) continue;
      asked.add(key);
    }
    if (launchesFrom(world, dragon, trail)) return { walk: trail, range };
  }
  return { walk: null, range };
}

/** False for a dragon that is trapped for good: no walk, however long, brings it to a place to take off. */
export const canGetAloft = (world: World, dragon: Figure): boolean =>
  dragon.flight !== 'ground' || findEscape(world, dragon).walk !== null;
