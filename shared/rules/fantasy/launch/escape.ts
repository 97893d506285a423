import type { Figure } from '../../../table/figure';
import { fittingFacing } from '../../../table/fitting';
import { walkingGait } from '../../../search/gait';
import { Search, type Place, type Trail } from '../../../search/search';
import type { World } from '../../../table/world';
import { launchGoal } from './launchSpot';
import { measureLedge } from '../takeoff/ledge';
import { passesChecks } from '../takeoff/sweep';

/** Whether a dragon could end a walk at a place and take off from it, by the ledge rule or without. */
export function launchesFrom(world: World, dragon: Figure, { at, level }: Place): boolean {
  const passes = passesChecks(world, dragon, at, level);
  if ((!passes && level === 0) || fittingFacing(world, dragon, at, level) === null) return false;
  return passes || !!measureLedge(world, { ...dragon, at, elevation: level })?.edge;
}

interface Attempt {
  trail: Trail;
  /** Whether the dragon can take off where this walk ends. */
  launches: boolean;
}

/** Every walk that a dragon can take, shortest first. */
export function* walksToEscape(world: World, dragon: Figure): Generator<Attempt> {
  const start = { at: dragon.at, level: dragon.elevation };
  const search = new Search(world, walkingGait(world, dragon), start, { goal: launchGoal(world, dragon) });
  const { spacing } = search.waypoints;
  // The ledge rule is slow to ask, and gives one answer over much more than a tile.
  const asked = new Set<string>();
  const launches = (place: Place): boolean => {
    const { at, level } = place;
    if (level > 0) {
      const key = [level, Math.floor(at[0] / spacing), Math.floor(at[1] / spacing)].join();
      if (asked.has(key) || fittingFacing(world, dragon, at, level) === null) return false;
      asked.add(key);
    }
    return launchesFrom(world, dragon, place);
  };
  for (const trail of search.flood()) yield { trail, launches: trail.arrived || launches(trail) };
}

function firstEscape(world: World, dragon: Figure): Trail | null {
  for (const { trail, launches } of walksToEscape(world, dragon)) if (launches) return trail;
  return null;
}

/** Every route of a dragon that cannot take off begins with its escape, which is slow to find. */
const escapes = new WeakMap<Figure, { world: World; revision: number; walk: Trail | null }>();

/** A walk to somewhere that a dragon can take off from; null if it is trapped for good. */
export function findEscape(world: World, dragon: Figure): Trail | null {
  const known = escapes.get(dragon);
  if (known?.world === world && known.revision === world.revision) return known.walk;
  const walk = firstEscape(world, dragon);
  escapes.set(dragon, { world, revision: world.revision, walk });
  return walk;
}

/** False for a dragon that is trapped for good: no walk, however long, brings it to a place to take off. */
export const canGetAloft = (world: World, dragon: Figure): boolean =>
  dragon.flight !== 'ground' || findEscape(world, dragon) !== null;
