import { discMeets } from '../../geometry/distance';
import { SOLIDS } from '../../table/figure';
import { fittingFacing } from '../../table/fitting';
import { bodyRadius } from '../../table/walk';
import { placeOf } from '../route/onFoot';
import { walkingGait } from '../../search/gait';
import { fallsShort, tableMargin } from '../../table/standing';
import { tableSurface } from '../../table/surfaces';
import { sameHeight, type World } from '../../table/world';
import { CostField } from './costField';
import { paintSurfaces, type Raster, type Work } from './raster';

/** It can get there and stand; it can only pass through; it would fit there but has no way in. */
export const PASSABLE = { stand: 1, pass: 2, cutOff: 3 } as const;

/** Where a unit can go over the ground at all, given any number of turns. An aircraft gets to any top surface. */
export function* passableOverlay(world: World, { unit }: { unit: string }): Work<Raster[]> {
  const figure = world.figure(unit);
  const flies = figure.traits.flies === 'course';
  const gait = walkingGait(world, figure);
  const radius = bodyRadius(figure);
  // With no price on a climb, one path to each waypoint is enough.
  const free = { ...gait, trace: (...leg: Parameters<typeof gait.trace>) => withoutClimbs(gait.trace(...leg)) };
  const field = yield* CostField.flood(world, free, flies ? [] : [placeOf(figure)], Infinity);
  return yield* paintSurfaces(world, tableSurface(world).box, (at, level) => {
    const barred = world
      .near(at, radius, SOLIDS)
      .some((prism) => gait.bars(prism, level) && discMeets(prism, ...at, radius));
    if (barred || fallsShort(tableMargin(world, at, figure.profile.baseRadius))) return 0;
    const stands = fittingFacing(world, figure, at, level) !== null;
    const arrives = flies
      ? sameHeight(world.floorsAt(at).at(-1)!, level)
      : field.bracket(at, (arrived) => sameHeight(arrived, level), [Infinity]) > 0;
    return arrives ? (stands ? PASSABLE.stand : PASSABLE.pass) : stands ? PASSABLE.cutOff : 0;
  });
}

const withoutClimbs = <T extends object>(arrival: T | null): (T & { climbs: number }) | null =>
  arrival && { ...arrival, climbs: 0 };
