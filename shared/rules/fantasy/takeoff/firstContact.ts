import { mapGap, nearestPoint, signedDistance } from '../../../geometry/distance';
import type { Prism } from '../../../geometry/prism';
import { lift, toDegrees, TOUCH, type Point, type Point3 } from '../../../geometry/vector';
import { buildOf, prismsOf } from '../../../table/figure';
import { sharesHeights } from '../../../table/standing';
import type { World } from '../../../table/world';
import { isClear, sweepApproaches } from './sweep';
import { groundedDragon } from './takeoff';

export interface Contact {
  /** How far the figure turns, clockwise, before it touches. */
  degrees: number;
  at: Point3;
  blocker: string;
}

function touchPoint(own: Prism, other: Prism): Point {
  const candidates = [
    ...own.outline.map((corner) => nearestPoint(other, corner)),
    ...(other.radius > 0 ? [] : other.outline),
  ];
  const away = ([x, y]: Point): number => signedDistance(own, x, y);
  return candidates.reduce((best, point) => (away(point) < away(best) ? point : best));
}

/** Where the turning figure first touches an obstacle; null if the sweep is clear. It illustrates the ruling and decides nothing. */
export function firstContact(world: World, { unit }: { unit: string }): Contact | null {
  const dragon = groundedDragon(world, unit);
  const obstacles = sweepApproaches(world, dragon).flatMap(({ prism, clearance }) =>
    isClear(clearance) ? [] : [prism],
  );
  if (obstacles.length === 0) return null;
  const { reach } = buildOf(dragon.profile);
  for (let degrees = 0; degrees <= 360;) {
    const pairs = prismsOf({ ...dragon, facing: dragon.facing + degrees }).flatMap((own) =>
      obstacles
        .filter((other) => sharesHeights(other, own.bottom, own.top))
        .map((other) => ({ own, other, gap: mapGap(own, other) })),
    );
    const { own, other, gap } = pairs.reduce((best, pair) => (pair.gap < best.gap ? pair : best));
    if (gap <= TOUCH / 2)
      return { degrees, at: lift(touchPoint(own, other), Math.max(own.bottom, other.bottom)), blocker: other.id };
    // No point of the figure travels further than the gap in this step, so no touch is skipped.
    degrees += toDegrees(gap / reach);
  }
  return null;
}
