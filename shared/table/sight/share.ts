import { legBetween, passageOf, type Leg } from '../../geometry/passage';
import type { Prism } from '../../geometry/prism';
import { GRAZE, lineEntry } from '../../geometry/ray';
import { distance, heading, norm, toDegrees, TOUCH, type Point3 } from '../../geometry/vector';
import { OBSTACLES } from '../figure';
import type { World } from '../world';
import { facingBetween } from './planes';
import type { Silhouette } from './silhouette';
import { cutsOf, reachOf, type Cut } from './slice';

const COLUMNS = 200;
const ROWS = 4;
/** Staggers the rows from column to column, so that no regular fence or sill lines up with them. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;
/** A prism further than this from a line cannot graze it, even with a corner. */
const WIDE_OF = 4 * TOUCH;

const sineOf = (along: number, up: number): number => (up === 0 ? 0 : up / norm(along, up));

/** The sines of the lowest and the highest angle at which an eye sees some cuts. */
function sineRange(cuts: readonly Cut[], eyeHeight: number): [number, number] {
  let [low, high] = [Infinity, -Infinity];
  for (const { enter, leave, bottom, top } of cuts) {
    const near = Math.max(0, enter);
    low = Math.min(low, sineOf(near, bottom - eyeHeight), sineOf(leave, bottom - eyeHeight));
    high = Math.max(high, sineOf(near, top - eyeHeight), sineOf(leave, top - eyeHeight));
  }
  return [low, high];
}

/** The obstacles that a line from an eye to a target could meet. Mostly there are few, and often none. */
function obstaclesBefore(world: World, { id, eye }: Silhouette, target: Silhouette): Prism[] {
  const leg = legBetween([eye[0], eye[1]], target.at);
  const [shortest, longest] = [Math.max(leg.length - target.reach, TOUCH), leg.length + target.reach];
  const found: Prism[] = [];
  for (const { prism, enter, leave } of world.grid.passages(leg, target.reach + WIDE_OF, OBSTACLES)) {
    if (prism.id === id || prism.id === target.id) continue;
    // A line only comes to rest on the target's own floor.
    if (prism.top <= target.bottom && eye[2] - prism.top > GRAZE) continue;
    const first = Math.max(0, (enter - target.reach) / longest);
    const last = Math.min(1, (leave + target.reach) / shortest);
    const [down, up] = [target.bottom - eye[2], target.top - eye[2]];
    const lowest = eye[2] + down * (down < 0 ? last : first);
    const highest = eye[2] + up * (up > 0 ? last : first);
    if (prism.top >= lowest - WIDE_OF && prism.bottom <= highest + WIDE_OF) found.push(prism);
  }
  return found;
}

function firstBlocker(obstacles: readonly Prism[], from: Point3, to: Point3): string | undefined {
  let [blocker, nearest] = [undefined as string | undefined, Infinity];
  for (const prism of obstacles) {
    const share = lineEntry(prism, from, to);
    if (share >= nearest) continue;
    blocker = prism.id;
    nearest = share;
  }
  return blocker;
}

export interface Share {
  /** From 0 to 1. */
  visible: number;
  /** The ids of what hides the rest, the one that hides most first. */
  hiddenBy: string[];
}

/** How much of a target's silhouette shows from the top of the viewer's axis, by solid angle. */
export function visibleShare(world: World, viewer: Silhouette, target: Silhouette): Share {
  const obstacles = obstaclesBefore(world, viewer, target);
  if (obstacles.length === 0) return { visible: 1, hiddenBy: [] };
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
    const crossed = obstacles.filter((prism) => passageOf(prism, leg, WIDE_OF));
    for (let row = 0; row < ROWS; row++) {
      const sine = low + ((high - low) * (row + (((column + 0.5) * GOLDEN_RATIO) % 1))) / ROWS;
      const cosine = Math.sqrt(1 - sine * sine);
      const reach = reachOf(cuts, eye[2], cosine, sine);
      if (reach === Infinity) continue;
      const along = reach * cosine;
      const blocker = firstBlocker(crossed, eye, [eye[0] + dx * along, eye[1] + dy * along, eye[2] + reach * sine]);
      whole += high - low;
      if (blocker === undefined) shown += high - low;
      else hidden.set(blocker, (hidden.get(blocker) ?? 0) + high - low);
    }
  }
  const hiddenBy = [...hidden].sort((a, b) => b[1] - a[1]).map(([id]) => id);
  return { visible: whole > 0 ? shown / whole : 1, hiddenBy };
}
