import { boxCentre, boxOf } from '../geometry/box';
import { subtract, type Point } from '../geometry/vector';
import type { Scenario } from '../scenario/types';

/** Armies meet across the table's shorter way, unless they lie this many times further apart along it. */
const ALONG = 2;

/**
 * The facing, square to the table, that looks toward the enemy's edge. Deployment zones tell where that is, else the
 * units that are placed, else it is the edge across from `at`.
 */
export function facingEnemy({ table, sides, zones, units }: Scenario, side: string, at: Point): number {
  const enemies = new Set(sides.filter(({ id, neutral }) => id !== side && !neutral).map(({ id }) => id));
  const homeOf = (isTheirs: (id?: string) => boolean): Point | undefined => {
    const corners = zones.flatMap((zone) => (zone.kind === 'deployment' && isTheirs(zone.side) ? zone.outline : []));
    const points = corners.length > 0 ? corners : units.filter((unit) => isTheirs(unit.side)).map((unit) => unit.at);
    return points.length > 0 ? boxCentre(boxOf(points)) : undefined;
  };
  const middle: Point = [table.width / 2, table.depth / 2];
  const [ours, theirs] = [homeOf((id) => id === side), homeOf((id = '') => enemies.has(id))];
  const [x, y] = subtract(theirs ?? middle, ours ?? (theirs ? middle : at));
  const bias = !ours && !theirs ? Infinity : ALONG;
  const [across, down] = [Math.abs(x) / table.width, Math.abs(y) / table.depth];
  const isAcross = table.width >= table.depth ? across / bias > down : down / bias <= across;
  return isAcross ? (x > 0 ? 90 : 270) : y > 0 ? 180 : 0;
}
