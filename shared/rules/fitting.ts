import { discMeets } from '../geometry/distance';
import { edgesOf } from '../geometry/polygon';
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
  const pairs: [own: Prism, other: Prism][] = [];
  for (const other of pieces.length > 0 ? world.near(at, reach, EVERYTHING) : []) {
    for (const { disc, prism } of pieces) {
      const inReach = sharesHeights(other, level + disc.bottom, level + disc.top) && discMeets(other, x, y, disc.reach);
      if (inReach && other.id !== figure.id) pairs.push([prism, other]);
    }
  }
  const overlapAt = (facing: number): number => {
    const [cos, sin] = [Math.cos(toRadians(facing)), Math.sin(toRadians(facing))];
    let deepest = 0;
    for (const [own, other] of pairs) deepest = Math.max(deepest, overlapWhenTurned(own, x, y, cos, sin, other));
    return deepest;
  };

  for (let turn = 0; turn < 360;) {
    const overlap = overlapAt(figure.facing + turn);
    if (overlap <= ALLOWED) return turn === 0 ? figure.facing : wrapDegrees(figure.facing + turn);
    // No point of the figure moves faster than its reach, so a smaller turn cannot clear this overlap.
    turn += Math.ceil(toDegrees((overlap - ALLOWED) / reach) / FINEST_TURN) * FINEST_TURN;
  }
  // A figure flush against a wall fits only square to it, which even steps would miss.
  const square = [...new Set(pairs.map(([, other]) => other))].flatMap(({ outline }) =>
    edgesOf(outline).map(([from, to]) => bearing(from, to)),
  );
  return square.find((facing) => overlapAt(facing) <= ALLOWED) ?? null;
}

/** A facing at which the whole figure can stand somewhere, its own if that will do; or null. */
export const fittingFacing = (world: World, figure: Figure, at: Point, level: number): number | null =>
  bodyCanStand(world, figure, at, level) ? facingWithRoom(world, figure, at, level) : null;
