import type { Leg } from '../../geometry/passage';
import type { Prism } from '../../geometry/prism';
import { bearing, distance, heading, NOISE, toDegrees } from '../../geometry/vector';
import { extentOf, type Silhouette } from './silhouette';
import { NUDGE, SWELL } from './slice';

// The upright planes in which to look for a line. Of an opening 1 cm wide, the nearest direction tried
// leaves 1 − DRIFT / 2 cm, which is more than the SPACING of the planes in that direction. All is measured
// from the two figures, so turning or shifting the table changes nothing.

/** The cm by which neighbouring directions part over the whole length of a line. */
const DRIFT = 0.8;
const SPACING = 0.5;
/** These bound the work for absurd figures; they are not reached by any under 40 cm across. */
const MOST_DIRECTIONS = 600;
const MOST_OFFSETS = 100;
const BISECTIONS = 24;

/** The facing from one figure to the other; when one is right above the other, the first one's own. */
export const facingBetween = (a: Silhouette, b: Silhouette): number =>
  distance(a.at, b.at) > NOISE ? bearing(a.at, b.at) : a.facing;

/** The facings of lines that may join two figures, from the straightest outward, and then their common tangents. */
function* directions(a: Silhouette, b: Silhouette): Generator<number> {
  const apart = distance(a.at, b.at);
  const reach = a.reach + b.reach;
  const widest = apart > reach ? Math.asin(reach / apart) : Math.PI / 2;
  const count = Math.min(MOST_DIRECTIONS / 2, Math.ceil((widest * (apart + reach)) / DRIFT - NOISE));
  const straight = facingBetween(a, b);
  const facingAt = (step: number): number => straight + (toDegrees(widest) * step) / count;
  yield straight;
  for (let step = 1; step <= count; step++) yield* [facingAt(step), facingAt(-step)];

  // A figure that only just shows past a corner shows along a tangent, where two of these gaps change sign.
  const gapsAt = (step: number): number[] => {
    const across = heading(facingAt(step) + 90);
    const [one, other] = [extentOf(a.prisms, a.at, across), extentOf(b.prisms, a.at, across)];
    return [one[0] - other[0], one[1] - other[1], one[0] - other[1] + 3 * NUDGE, one[1] - other[0] - 3 * NUDGE];
  };
  let before = gapsAt(-count);
  for (let step = 1 - count; step <= count; step++) {
    const gaps = gapsAt(step);
    for (const [index, gap] of gaps.entries()) {
      if (gap > 0 === before[index]! > 0) continue;
      let [low, high] = [step - 1, step];
      for (let round = 0; round < BISECTIONS; round++) {
        const middle = (low + high) / 2;
        if (gapsAt(middle)[index]! > 0 === gap > 0) high = middle;
        else low = middle;
      }
      yield facingAt(high);
    }
    before = gaps;
  }
}

/** Planes through both figures: evenly spaced, just inside each part's edges, and just past each obstacle's. */
export function* planesThrough(
  a: Silhouette,
  b: Silhouette,
  obstacles: readonly Prism[],
): Generator<{ leg: Leg; crossed: Prism[] }> {
  const behind = a.reach + b.reach + 1;
  const length = distance(a.at, b.at) + 2 * behind;
  for (const facing of directions(a, b)) {
    const [dx, dy] = heading(facing);
    const across = heading(facing + 90);
    const [one, other] = [extentOf(a.prisms, a.at, across), extentOf(b.prisms, a.at, across)];
    const [least, most] = [Math.max(one[0], other[0]), Math.min(one[1], other[1])];
    if (least >= most) continue;

    const count = Math.min(MOST_OFFSETS, Math.ceil((most - least) / SPACING - NOISE));
    const offsets = Array.from({ length: count }, (_, index) => least + ((most - least) * (index + 0.5)) / count);
    offsets.push(least + NUDGE, most - NUDGE);
    for (const prism of [a, b].flatMap(({ prisms }) => prisms.slice(0, MOST_OFFSETS / 2))) {
      const extent = extentOf([prism], a.at, across);
      offsets.push(extent[0] + NUDGE, extent[1] - NUDGE);
    }
    const shadows = obstacles
      .map((prism) => ({ prism, extent: extentOf([prism], a.at, across) }))
      .filter(({ extent }) => extent[0] - SWELL <= most && extent[1] + SWELL >= least);
    for (const { extent } of shadows) offsets.push(extent[0] - SWELL - NUDGE, extent[1] + SWELL + NUDGE);

    for (const offset of new Set(offsets)) {
      if (offset <= least || offset >= most) continue;
      const [x, y] = [a.at[0] + across[0] * offset - dx * behind, a.at[1] + across[1] * offset - dy * behind];
      const crossed = shadows
        .filter(({ extent }) => extent[0] - SWELL <= offset && extent[1] + SWELL >= offset)
        .map(({ prism }) => prism);
      yield { leg: { x, y, dx, dy, length }, crossed };
    }
  }
}
