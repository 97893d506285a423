import { boxesMeet, joinBoxes, type Box } from '../geometry/box';
import { mapGap } from '../geometry/distance';
import type { Prism } from '../geometry/prism';
import { TOUCH } from '../geometry/vector';
import { SOLIDS } from './figure';
import { sameHeight, type World } from './world';

/** The table, which has no prisms, or the touching tops of one height. */
export interface Surface {
  readonly level: number;
  readonly box: Box;
  readonly prisms: readonly Prism[];
}

export function tableSurface(world: World): Surface {
  const { width, depth } = world.scenario.table;
  return { level: 0, box: { minX: 0, minY: 0, maxX: width, maxY: depth }, prisms: [] };
}

/** The whole surface that some prisms of one height belong to, as far as it lies within a window. */
export function surfaceOf(world: World, seeds: readonly Prism[], window?: Box): Surface {
  const level = seeds[0]!.top;
  const prisms = new Set(seeds);
  for (const prism of prisms) {
    for (const other of world.grid.within(prism, SOLIDS, TOUCH)) {
      if (prisms.has(other) || !sameHeight(other.top, level) || (window && !boxesMeet(other, window))) continue;
      if (mapGap(prism, other) <= TOUCH) prisms.add(other);
    }
  }
  return { level, box: [...prisms].reduce(joinBoxes, seeds[0]!), prisms: [...prisms] };
}

/** The surfaces above the table that some prisms belong to, each once. */
export function surfacesOf(world: World, prisms: readonly Prism[], window?: Box): Surface[] {
  const taken = new Set<Prism>();
  return prisms.flatMap((prism) => {
    if (taken.has(prism) || sameHeight(prism.top, 0)) return [];
    const surface = surfaceOf(world, [prism], window);
    surface.prisms.forEach((member) => taken.add(member));
    return [surface];
  });
}
