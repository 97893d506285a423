import { boxAround } from '../../geometry/box';
import { circleOutline } from '../../geometry/polygon';
import { distance } from '../../geometry/vector';
import { LADDER_ENDS, SOLIDS } from '../../table/figure';
import { farEnd, stepOffRange, stepOffSpot } from '../../table/ladders';
import { exceeds } from '../../table/rise';
import type { Gait } from '../../search/gait';
import { goalAmong } from '../../search/goals';
import { Search, type Place } from '../../search/search';
import { sameHeight, type World } from '../../table/world';

/**
 * Searches back from a destination, to prove quickly that it lies in a closed pocket. Nearly every step can be
 * taken both ways. The two that cannot, a drop from an overhang and stepping off a ladder, are taken on trust,
 * so this may miss a pocket but never invents one.
 */
export class BackSearch {
  private readonly search: Search;
  private readonly trusted = new Set<object>();
  private connected = false;

  /** `climbing` is the unit's gait if it could climb as high as it can drop. */
  constructor(
    private readonly world: World,
    private readonly gait: Gait,
    climbing: Gait,
    destination: Place,
    start: Place,
  ) {
    const backward: Gait = {
      ...climbing,
      trace(from, level, to) {
        const before = climbing.trace(from, level, to)?.level;
        if (before === undefined) return null;
        const leadsHere = before === level || sameHeight(gait.trace(to, before, from)?.level ?? NaN, level);
        return leadsHere ? { level: before, climbs: 0 } : null;
      },
    };
    // Any level will do: a unit placed in mid-air or in a wall starts from a level that no walk arrives at.
    this.search = new Search(world, backward, destination, { goal: goalAmong([[start.at, start.at]], () => true) });
    this.connected = gait.trace(start.at, start.level, [start.at[0] + 1e-6, start.at[1]]) === null;
  }

  get openPaths(): number {
    return this.search.openPaths;
  }

  /** Takes one more step, and says whether the destination is now known to be out of reach. */
  provesClosed(): boolean {
    if (this.connected) return false;
    const entry = this.search.step();
    if (entry?.arrived) this.connected = true;
    else if (entry) {
      this.trustOverhangs(entry);
      if (this.gait.usesLadders) this.trustLadders(entry);
    }
    return !this.connected && this.search.frontier === Infinity;
  }

  private trustOverhangs({ at, level }: Place): void {
    const { gait, search } = this;
    const head = level + gait.mover.profile.height;
    for (const tile of search.waypoints.tilesIn(boxAround(at, search.waypoints.spacing / 2))) {
      for (const { layer, bottom, top } of tile.prisms) {
        if (layer !== SOLIDS || exceeds(head, bottom) || exceeds(top - level, gait.drop)) continue;
        const { waypoints: above } = search.waypoints.in(
          tile,
          tile.levels.findIndex((other) => sameHeight(other, top)),
        );
        if (!this.trusted.has(above)) above.forEach((waypoint) => search.seed(waypoint));
        this.trusted.add(above);
      }
    }
  }

  private trustLadders({ at, level }: Place): void {
    const { world, gait, search } = this;
    const { profile } = gait.mover;
    const { spacing } = search.waypoints;
    for (const prism of world.near(at, stepOffRange(profile) + spacing, LADDER_ENDS)) {
      if (this.trusted.has(prism) || !sameHeight(prism.top, level)) continue;
      const end = { at: prism.outline[0]!, elevation: level };
      const spot = stepOffSpot(world, gait.mover, end);
      if (spot && (distance(spot, at) > spacing || !gait.trace(at, level, spot))) continue;
      this.trusted.add(prism);
      const other = spot && farEnd(world.ladders.get(prism.id)!, profile, end);
      if (!other) continue;
      for (const port of [other.at, ...circleOutline(other.at, profile.baseRadius, 8)])
        search.seed({ at: port, level: other.elevation });
    }
  }
}
