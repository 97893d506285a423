import { legBetween } from '../geometry/passage';
import type { Prism } from '../geometry/prism';
import { barsLowFlight, flyLow } from '../rules/fantasy/lowFlight';
import type { Gait } from '../search/gait';
import { OBSTACLES, SOLIDS, type Figure } from '../table/figure';
import { bodyRadius, tableExit } from '../table/walk';
import type { World } from '../table/world';

/** Low flight. Its level is the height of the perch under the base, or 0 once the base has left it. */
export function lowFlightGait(world: World, mover: Figure): Gait {
  const { profile } = mover;
  const bars = (prism: Prism, perch: number): boolean =>
    (prism.layer & OBSTACLES) !== 0 && barsLowFlight(profile, prism, perch);
  return {
    mover,
    key: ['low', profile.baseRadius, profile.height].join(),
    rise: 0,
    drop: Infinity,
    freeRise: 0,
    usesLadders: false,
    widestBerth: profile.baseRadius,
    bars: (prism, perch) => prism.layer === SOLIDS && bars(prism, perch),
    berths: (prism, perch) => (bars(prism, perch) || (perch > 0 && bars(prism, 0)) ? [profile.baseRadius] : []),
    trace(from, perch, to) {
      const leg = legBetween(from, to);
      if (tableExit(world, leg, bodyRadius(mover)) < leg.length) return null;
      const { bar, leavesPerch } = flyLow(world, mover, leg, perch);
      return bar ? null : { level: leavesPerch > leg.length ? perch : 0, climbs: 0 };
    },
  };
}
