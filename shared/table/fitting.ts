import { discMeets } from '../geometry/distance';
import type { Prism } from '../geometry/prism';
import { overlapWhenTurned } from '../geometry/turning';
import { bearing, toDegrees, toRadians, TOUCH, wrapDegrees, type Point } from '../geometry/vector';
import { buildOf, EVERYTHING, type Figure } from './figure';
import { bodyCanStand, sharesHeights } from './standing';
import type { World } from './world';

/** The finest step, in degrees, of the search for a facing. */
const FINEST_TURN = 0.5;
/** The overlap that is let pass here; a little under the rule's, so that a rounded facing still fits. */
const ALLOWED = 0.95 * TOUCH;

/** A facing at which the parts have room, the figure's own if that will do; or null. */
export function facingWithRoom(world: World, figure: Figure, at: Point, level: number): number | null {
  const { pieces, reach } = buildOf(figure.profile);
  const [x, y] = at;
  const pairs: { own: Prism; other: Prism; reach: number }[] = [];
  for (const other of pieces.length > 0 ? world.near(at, reach, EVERYTHING) : []) {
    for (const { disc, prism } of pieces) {
      const inReach = sharesHeights(other, level + disc.bottom, level + disc.top) && discMeets(other, x, y, disc.reach);
      if (inReach && other.id !== figure.id) pairs.push({ own: prism, other, reach: disc.reach });
    }
  }
  // What barred the last facing mostly bars the next, so it is tried first.
  let suspect = 0;
  /** The degrees that the figure must turn at least, from a facing, to fit; 0 if it fits. */
  const turnNeeded = (facing: number): number => {
    const cos = Math.cos(toRadians(facing));
    const sin = Math.sin(toRadians(facing));
    for (let tried = 0; tried < pairs.length; tried++, suspect = (suspect + 1) % pairs.length) {
      const pair = pairs[suspect]!;
      const overlap = overlapWhenTurned(pair.own, x, y, cos, sin, pair.other);
      // No point of a part moves faster than its reach, so a smaller turn cannot clear this overlap.
      if (overlap > ALLOWED) return toDegrees((overlap - ALLOWED) / pair.reach);
    }
    return 0;
  };

  /** The turns at which a step begins that holds facings that were neither tried nor ruled out. */
  const untried: number[] = [];
  for (let turn = 0; turn < 360;) {
    const needed = turnNeeded(figure.facing + turn);
    if (needed === 0) return turn === 0 ? figure.facing : wrapDegrees(figure.facing + turn);
    turn += Math.ceil(needed / FINEST_TURN) * FINEST_TURN;
    untried.push(turn - FINEST_TURN);
  }
  // A figure flush against a wall fits only square to it, which even steps would miss.
  for (const { outline } of new Set(pairs.map(({ other }) => other))) {
    for (let corner = 0; corner < outline.length; corner++) {
      const facing = bearing(outline[corner]!, outline[(corner + 1) % outline.length]!);
      const step = Math.floor(wrapDegrees(facing - figure.facing) / FINEST_TURN) * FINEST_TURN;
      if (untried.includes(step) && turnNeeded(facing) === 0) return facing;
    }
  }
  return null;
}

/** A facing at which the whole figure can stand somewhere, its own if that will do; or null. */
export const fittingFacing = (world: World, figure: Figure, at: Point, level: number): number | null =>
  bodyCanStand(world, figure, at, level) ? facingWithRoom(world, figure, at, level) : null;
