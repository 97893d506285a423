import { pointOnLeg, type Leg } from '../../geometry/passage';
import { firstHit } from '../../geometry/ray';
import { distance, heading, lift, toDegrees } from '../../geometry/vector';
import { OBSTACLES } from '../figure';
import type { World } from '../world';
import { facingBetween } from './planes';
import type { Silhouette } from './silhouette';
import { cutsOf, reachOf, type Cut } from './slice';

const COLUMNS = 200;
const ROWS = 4;
/** Staggers the rows from column to column, so that no regular fence or sill lines up with them. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** The sines of the lowest and the highest angle at which an eye sees some cuts. */
function sineRange(cuts: readonly Cut[], eyeHeight: number): [number, number] {
  const sines = cuts.flatMap(({ enter, leave, bottom, top }) =>
    [Math.max(0, enter), leave].flatMap((along) =>
      [bottom, top].map((z) => Math.sin(Math.atan2(z - eyeHeight, along))),
    ),
  );
  return [Math.min(...sines), Math.max(...sines)];
}

export interface Share {
  /** From 0 to 1. */
  visible: number;
  /** The ids of what hides the rest, the one that hides most first. */
  hiddenBy: string[];
}

/** How much of a target's silhouette shows from the top of the viewer's axis, by solid angle. */
export function visibleShare(world: World, viewer: Silhouette, target: Silhouette): Share {
  const { eye } = viewer;
  const apart = distance(viewer.at, target.at);
  const widest = apart > target.reach ? toDegrees(Math.asin(target.reach / apart)) : 180;
  const straight = facingBetween(viewer, target);
  const hidden = new Map<string, number>();
  let [whole, shown] = [0, 0];
  for (let column = 0; column < COLUMNS; column++) {
    const [dx, dy] = heading(straight + widest * ((2 * column + 1) / COLUMNS - 1));
    const leg: Leg = { x: eye[0], y: eye[1], dx, dy, length: apart + target.reach };
    const cuts = cutsOf(target.prisms, leg);
    if (cuts.length === 0) continue;
    const [low, high] = sineRange(cuts, eye[2]);
    for (let row = 0; row < ROWS; row++) {
      const sine = low + ((high - low) * (row + (((column + 0.5) * GOLDEN_RATIO) % 1))) / ROWS;
      const cosine = Math.sqrt(1 - sine * sine);
      const reach = reachOf(cuts, [0, eye[2]], [cosine, sine]);
      if (reach === Infinity) continue;
      const spot = lift(pointOnLeg(leg, reach * cosine), eye[2] + reach * sine);
      const blocker = firstHit(world.grid, eye, spot, OBSTACLES, viewer.id, target.id)?.prism.id;
      whole += high - low;
      if (blocker === undefined) shown += high - low;
      else hidden.set(blocker, (hidden.get(blocker) ?? 0) + high - low);
    }
  }
  const hiddenBy = [...hidden].sort((a, b) => b[1] - a[1]).map(([id]) => id);
  return { visible: whole > 0 ? shown / whole : 1, hiddenBy };
}
