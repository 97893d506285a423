import { legBetween } from '../geometry/passage';
import type { Prism } from '../geometry/prism';
import { distance, ROUNDING, TOUCH, type Point } from '../geometry/vector';
import { closedTo } from '../table/areas';
import { canEngage, type Lookout } from '../table/engagement';
import { buildOf, SOLIDS, type Figure } from '../table/figure';
import { exceeds } from '../table/rise';
import { stretchesOf, walkLeg } from '../table/walk';
import { sharesHeights } from '../table/standing';
import type { World } from '../table/world';

export interface Arrival {
  level: number;
  /** The rises that had a price. */
  climbs: number;
}

/** One way of getting about, as the search sees it. Every leg is tried by the same code that rules on a move. */
export interface Gait {
  readonly mover: Figure;
  /** Gaits with one key go round the same things, and so share their waypoints. */
  readonly key: string;
  /** How far up or down a single leg to a neighbouring waypoint is worth trying. */
  readonly rise: number;
  readonly drop: number;
  /** A higher rise has a price. */
  readonly freeRise: number;
  readonly usesLadders: boolean;
  /** The furthest that anything keeps the axis away. */
  readonly widestBerth: number;
  /** Whether the axis cannot be over this prism at this level. */
  bars(prism: Prism, level: number): boolean;
  /** The distances at which a path at this level may bend round this prism. */
  berths(prism: Prism, level: number): number[];
  trace(from: Point, level: number, to: Point): Arrival | null;
}

export interface WalkingHabits {
  /** The highest rise that it will take; by default, the highest that it can alone. */
  rise?: number;
  /** For infantry that keeps out of melee. */
  lookout?: Lookout;
  /** The one place where a melee may begin. */
  engagesAt?: Point;
}

/** A path keeps this much outside the distance at which an enemy would engage. */
const WIDE_OF_MELEE = 40 * ROUNDING;

export function walkingGait(
  world: World,
  mover: Figure,
  { rise: ownRise, lookout, engagesAt }: WalkingHabits = {},
): Gait {
  const { kind, baseRadius, height } = mover.profile;
  const limits = mover.traits.rise;
  const rise = ownRise ?? limits.alone;
  const melee = lookout ? buildOf(mover.profile).reach + world.options.engageDistance + WIDE_OF_MELEE : 0;
  const terrain = SOLIDS | closedTo(mover);
  const bars = (prism: Prism, level: number): boolean =>
    (prism.layer & terrain) !== 0 && sharesHeights(prism, level, level + height);
  return {
    mover,
    key: [kind, baseRadius, height, limits.greatest, melee, lookout ? mover.unit.side : ''].join(),
    rise,
    drop: limits.greatest,
    freeRise: limits.free,
    usesLadders: mover.traits.usesLadders,
    widestBerth: Math.max(baseRadius, melee),
    bars,
    berths(prism, level) {
      if (prism.layer & terrain) return bars(prism, level) ? [baseRadius] : [];
      const body = prism.radius > 0 && sharesHeights(prism, level, level + height) ? [baseRadius] : [];
      const near = sharesHeights(prism, level - melee, level + height + melee);
      return lookout && near && canEngage(mover, world.figure(prism.id)) ? [...body, melee] : body;
    },
    trace(from, level, to) {
      const leg = legBetween(from, to);
      const walk = walkLeg(world, mover, leg, level, limits.greatest);
      if (walk.stop) return null;
      let climbs = 0;
      for (const change of walk.changes) {
        if (exceeds(change.to - change.from, rise)) return null;
        if (exceeds(change.to - change.from, limits.free)) climbs++;
      }
      const clearUntil = engagesAt && distance(to, engagesAt) === 0 ? leg.length - TOUCH : Infinity;
      const cutShort =
        lookout &&
        stretchesOf(walk, leg).some(
          (stretch) => (lookout.meet(leg, stretch, stretch.level)?.along ?? Infinity) < clearUntil,
        );
      return cutShort ? null : { level: walk.level, climbs };
    },
  };
}
