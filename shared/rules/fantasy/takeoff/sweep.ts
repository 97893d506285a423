import { discMeets, signedDistance } from '../../../geometry/distance';
import { ENTRY, isFarFrom } from '../../../geometry/packedCells';
import { heightOverlap, type Prism } from '../../../geometry/prism';
import { NOISE, TOUCH, type Point } from '../../../geometry/vector';
import type { Profile } from '../../../scenario/types';
import { buildOf, OBSTACLES, SOLIDS, type Figure, type SweptDisc } from '../../../table/figure';
import { exceeds } from '../../../table/rise';
import { bodyRadius } from '../../../table/walk';
import type { Berth } from '../../../table/spots';
import type { World } from '../../../table/world';

/** The widest of a figure's discs that sweeps through an obstacle's heights, which count from the feet. */
export function widestDiscAt(discs: readonly SweptDisc[], bottom: number, top: number): SweptDisc | null {
  let widest: SweptDisc | null = null;
  for (let i = 0; i < discs.length; i++) {
    const disc = discs[i]!;
    if (heightOverlap(disc, bottom, top) > TOUCH + NOISE && (!widest || disc.reach > widest.reach)) widest = disc;
  }
  return widest;
}

/** Here, unlike elsewhere, touching counts: a brush fails the check. */
export const isClear = (clearance: number | null): boolean => clearance === null || clearance > NOISE;

/** The rotation check, yes or no. */
export function sweepIsClear(world: World, dragon: Figure, at: Point, level: number): boolean {
  const { discs, reach } = buildOf(dragon.profile);
  const { grid } = world;
  const { cells, columns, tops, packed } = grid;
  const { numbers } = packed;
  const x = at[0];
  const y = at[1];
  const left = grid.column(x - reach);
  const right = grid.column(x + reach);
  const first = grid.row(y - reach);
  const last = grid.row(y + reach);
  // The dragon's own row comes first, as the likeliest to settle it.
  for (let row = grid.row(y), rowsLeft = last - first; rowsLeft >= 0; rowsLeft--, row = row < last ? row + 1 : first) {
    for (let index = row * columns + left, end = row * columns + right; index <= end; index++) {
      if (tops[index]! <= level) continue;
      for (let i = 0, entry = packed.start(index); entry < packed.ends[index]!; i++, entry += ENTRY.size) {
        if (!(numbers[entry + ENTRY.layer]! & OBSTACLES)) continue;
        const disc = widestDiscAt(discs, numbers[entry + ENTRY.bottom]! - level, numbers[entry + ENTRY.top]! - level);
        if (!disc || isFarFrom(numbers, entry, x, y, disc.reach)) continue;
        const prism = cells[index]![i]!;
        if (signedDistance(prism, x, y) < disc.reach + NOISE && prism.id !== dragon.id) return false;
      }
    }
  }
  return true;
}

export interface Approach {
  prism: Prism;
  disc: SweptDisc;
  clearance: number;
}

/** Every obstacle that the sweep brushes, the deepest first; or else the nearest at its heights, however far. */
export function sweepApproaches(world: World, dragon: Figure): Approach[] {
  const { discs, reach } = buildOf(dragon.profile);
  const { at, elevation } = dragon;
  const { width, depth } = world.scenario.table;
  for (let horizon = TOUCH; ;) {
    const brushed: Approach[] = [];
    let nearest: Approach | null = null;
    for (const prism of world.near(at, reach + horizon, OBSTACLES)) {
      const disc = prism.id === dragon.id ? null : widestDiscAt(discs, prism.bottom - elevation, prism.top - elevation);
      if (!disc) continue;
      const clearance = Math.max(0, signedDistance(prism, at[0], at[1])) - disc.reach;
      if (!isClear(clearance)) brushed.push({ prism, disc, clearance });
      else if (!nearest || clearance < nearest.clearance) nearest = { prism, disc, clearance };
    }
    if (brushed.length > 0) return brushed.sort((a, b) => a.clearance - b.clearance);
    if ((nearest?.clearance ?? Infinity) <= horizon) return nearest ? [nearest] : [];
    // Nothing beyond one that was found can be nearer.
    horizon = Math.min(nearest?.clearance ?? Infinity, horizon > width + depth ? Infinity : reach + 2 * horizon);
  }
}

/** The solids above the base, which is to say at or over some head height. */
export function solidsOverhead(world: World, dragon: Figure, at: Point, head: number): Prism[] {
  const radius = bodyRadius(dragon);
  return world
    .near(at, radius, SOLIDS)
    .filter((prism) => !exceeds(head, prism.bottom) && discMeets(prism, at[0], at[1], radius));
}

/** Both take-off checks, unwaived. */
export const passesChecks = (world: World, dragon: Figure, at: Point, level: number): boolean =>
  sweepIsClear(world, dragon, at, level) &&
  solidsOverhead(world, dragon, at, level + dragon.profile.height).length === 0;

/** How far the axis must keep from things to pass both checks with something to spare. */
export function launchBerth(profile: Profile, spare: number): Berth {
  const { discs } = buildOf(profile);
  return (prism, level) => {
    const disc = prism.layer & OBSTACLES ? widestDiscAt(discs, prism.bottom - level, prism.top - level) : null;
    const overhead = prism.layer === SOLIDS && !exceeds(level + profile.height, prism.bottom);
    const reach = Math.max(disc?.reach ?? 0, overhead ? profile.baseRadius : 0);
    return reach > 0 ? reach + spare : 0;
  };
}
