import { bearing, distance, NOISE, toRadians, turnBetween, type Point } from '../../geometry/vector';
import { buildOf, type Figure } from '../../table/figure';
import type { Mark } from '../../table/ruling';
import { ARCS, type Arc } from '../common/combat';

const HALF_ARC = 45;
const MIDDLES: Record<Arc, number> = { front: 0, side: 90, rear: 180 };
/** How far past the figure its arc is drawn, in cm. */
const ARC_RIM = 5;

export interface ArcChoice {
  arc: Arc;
  /** The cm from the shooter's axis to the nearest line across which another Defence would count. */
  arcMargin?: number;
  mark: Mark;
}

/** The arc of a target that a shot from some point strikes. */
export function arcFrom(from: Point, target: Figure): ArcChoice {
  const { at, facing, profile } = target;
  const apart = distance(from, at);
  const turn = turnBetween(facing, bearing(at, from));
  const defenceIn = (arc: Arc): number => (typeof profile.defence === 'object' ? profile.defence[arc] : 0);
  const gapTo = (arc: Arc): number => {
    const outside = Math.abs(Math.abs(turn) - MIDDLES[arc]) - HALF_ARC;
    return apart * Math.sin(toRadians(Math.min(90, Math.max(0, outside))));
  };
  // On a line, or right overhead, several arcs hold the shooter; with equal Defence the end wins over the side.
  const held = ARCS.filter((arc) => gapTo(arc) <= NOISE);
  const arc = held.reduce((best, next) => {
    const gain = defenceIn(next) - defenceIn(best);
    return gain > 0 || (gain === 0 && best === 'side') ? next : best;
  });
  const gaps = ARCS.filter((other) => defenceIn(other) !== defenceIn(arc)).map(gapTo);
  const middle = facing + MIDDLES[arc] * (turn < 0 ? -1 : 1);
  const radius = buildOf(profile).reach + ARC_RIM;
  const mark: Mark = { kind: 'arc', at, radius, from: middle - HALF_ARC, to: middle + HALF_ARC };
  return { arc, mark, ...(gaps.length > 0 && { arcMargin: Math.min(...gaps) }) };
}

/** The same for a planner, who asks about many points and does not mind which arc has a line between two. */
export function arcAt(from: Point, { at, facing }: Pick<Figure, 'at' | 'facing'>): Arc {
  const turn = Math.abs(turnBetween(facing, bearing(at, from)));
  return turn <= HALF_ARC ? 'front' : turn > MIDDLES.rear - HALF_ARC ? 'rear' : 'side';
}
