import { add, bearing, distance, heading, scale } from '../geometry/vector';
import { sameHeight } from '../table/world';
import type { Gait } from './gait';
import { placesOf, type Place, type Trail } from './search';

/** A place on a path, with the climbs paid on the leg that leads to it. */
interface Bend extends Place {
  readonly ladder: string | null;
  readonly climbs: number;
  /** It hugs a corner already, or is an end of the path or of a ladder. */
  readonly fixed: boolean;
}

const DIRECTIONS = 24;
const FIRST_NUDGE = 1;
const LAST_NUDGE = 0.015;
const ROUNDS = 4;

/** The leg from one place to a bend, if it arrives on that bend's floor and pays at most some climbs. */
function rejoin(gait: Gait, from: Place, to: Bend, mostClimbs: number): Bend | null {
  const arrival = gait.trace(from.at, from.level, to.at);
  return arrival && sameHeight(arrival.level, to.level) && arrival.climbs <= mostClimbs
    ? { ...to, climbs: arrival.climbs }
    : null;
}

function withoutNeedlessBends(gait: Gait, bends: Bend[]): Bend[] {
  const kept = [bends[0]!];
  for (let from = 0; from < bends.length - 1;) {
    let [to, reached, climbs] = [from + 1, bends[from + 1]!, bends[from + 1]!.climbs];
    // A bend seldom sees past two that it cannot skip.
    for (
      let next = to + 1;
      next < bends.length && next <= to + 2 && !bends[next]!.ladder && !bends[next - 1]!.ladder;
      next++
    ) {
      climbs += bends[next]!.climbs;
      const direct = rejoin(gait, bends[from]!, bends[next]!, climbs);
      if (direct) [to, reached] = [next, direct];
    }
    kept.push(reached);
    from = to;
  }
  return kept;
}

/** Moves one bend a little, if some direction shortens the path and keeps it open. */
function nudge(gait: Gait, bends: Bend[], index: number, step: number): boolean {
  const [before, bend, after] = bends.slice(index - 1, index + 2) as [Bend, Bend, Bend];
  const length = ({ at }: Pick<Place, 'at'>): number => distance(before.at, at) + distance(at, after.at);
  const tries = Array.from({ length: DIRECTIONS }, (_, turn) => ({
    at: add(bend.at, scale(heading(bearing(bend.at, after.at) + (360 * turn) / DIRECTIONS), step)),
  })).filter((moved) => length(moved) < length(bend) - step / 50);
  for (const { at } of tries.sort((a, b) => length(a) - length(b))) {
    const arrival = gait.trace(before.at, before.level, at);
    const onward =
      arrival && rejoin(gait, { at, level: arrival.level }, after, bend.climbs + after.climbs - arrival.climbs);
    if (!onward) continue;
    bends.splice(index, 2, { ...bend, at, ...arrival }, onward);
    return true;
  }
  return false;
}

/**
 * Pulls a path tight. The search bends only at waypoints, and some shortest paths bend elsewhere:
 * one that steps off a balcony and doubles back under it, for instance.
 */
export function taut(gait: Gait, trail: Trail): Trail {
  const places = placesOf(trail);
  let bends = places.map(({ at, level, ladder, climbs, parent, waypoint }, index): Bend => {
    const fixed = !parent || !places[index + 1] || !!ladder || !!places[index + 1]!.ladder || !!waypoint?.outward;
    return { at, level, ladder, climbs: climbs - (parent?.climbs ?? 0), fixed };
  });
  for (let round = 0, moved = true; moved && round < ROUNDS; round++) {
    bends = withoutNeedlessBends(gait, bends);
    moved = false;
    for (let step = FIRST_NUDGE; step >= LAST_NUDGE; step /= 2) {
      for (let index = 1; index < bends.length - 1; index++) {
        while (!bends[index]!.fixed && nudge(gait, bends, index, step)) moved = true;
      }
    }
  }
  const climbCost = (trail.cost - trail.distance) / Math.max(1, trail.climbs);
  return bends.slice(1).reduce<Trail>((parent, { at, level, ladder, climbs: paid }) => {
    const [total, climbs] = [parent.distance + distance(parent.at, at), parent.climbs + paid];
    return { at, level, ladder, parent, distance: total, climbs, cost: total + climbs * climbCost };
  }, places[0]!);
}
