import { boxAround, boxContains, boxesMeet, joinBoxes, type Box } from '../../../geometry/box';
import { distance, type Point } from '../../../geometry/vector';
import { buildOf, type Figure } from '../../../table/figure';
import { fittingFacing } from '../../../table/fitting';
import { walkingGait, type Gait } from '../../../search/gait';
import { placesOf, type Place, type Trail } from '../../../search/search';
import { sameHeight, type World } from '../../../table/world';
import { launchesFrom, walksToEscape } from './escape';
import { passesChecks } from '../takeoff/sweep';

/** The lattice that is walked first, in cm. */
const STRIDE = 2;
const AROUND = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across): Point => [across * STRIDE, down * STRIDE]));
const STEPS_BETWEEN_YIELDS = 200;

/** A place on a way out. With no `next`, the dragon takes off here. */
interface Step extends Place {
  next: Step | null;
  /** The world's revision at which the rest of the way was last found open. */
  checked: number;
}

/** The places that a dragon reached without finding a way out, and a box round all that it can reach. */
interface Pocket {
  readonly box: Box;
  readonly places: Map<string, Step>;
}

const NEVER = -Infinity;
const keyOf = ({ at, level }: Place): string => `${at[0]} ${at[1]} ${level}`;
const stepAt = ({ at, level }: Place, next: Step | null): Step => ({ at, level, next, checked: NEVER });
const onLattice = ([x, y]: Point): Point => [Math.round(x / STRIDE) * STRIDE, Math.round(y / STRIDE) * STRIDE];

/**
 * Answers `canGetAloft` for many places. A walk over a coarse lattice mostly finds a way out for a small part of the
 * exact search's cost, which is left to find narrow gaps and to prove a trap. Ways once found are kept, and are
 * walked again where an edit comes near them.
 */
export class WaysOut {
  private readonly ways = new Map<string, Step>();
  private pockets: Pocket[] = [];
  private revision: number;
  private readonly gait: Gait;

  constructor(
    private readonly world: World,
    private readonly dragon: Figure,
  ) {
    this.revision = world.revision;
    this.gait = walkingGait(world, dragon);
  }

  *isFree(start: Place): Generator<undefined, boolean> {
    this.forgetEditedPockets();
    if (this.isOpen(this.ways.get(keyOf(start)))) return true;
    if (this.isInPocket(start)) return false;

    // While it is sought, each step points back toward the start.
    const reached = new Map<string, Step>();
    const origin = stepAt(start, null);
    reached.set(keyOf(start), origin);
    if (yield* this.walkLattice(origin, reached)) return true;

    const steps = new Map<Trail, Step>();
    const stepOf = (trail: Trail): Step => {
      for (const place of placesOf(trail)) {
        if (!steps.has(place)) steps.set(place, place.parent ? stepAt(place, steps.get(place.parent)!) : origin);
      }
      return steps.get(trail)!;
    };
    let box = boxAround(start.at, 0);
    const walks = walksToEscape(this.world, { ...this.dragon, at: start.at, elevation: start.level, flight: 'ground' });
    for (const walk of walks) {
      // Waypoints are at most half a tile apart.
      box = joinBoxes(box, boxAround(walk.trail.at, this.world.grid.cellSize / 2));
      if (walk.launches) return this.keep(reached, stepOf(walk.trail), null);
      const isNewGround = !reached.has(keyOf({ at: onLattice(walk.trail.at), level: walk.trail.level }));
      if (isNewGround && (yield* this.walkLattice(stepOf(walk.trail), reached))) return true;
      yield;
    }
    this.pockets.push({ box, places: reached });
    return false;
  }

  /** Spreads from a step until the dragon can take off, or joins a known way. */
  private *walkLattice(from: Step, reached: Map<string, Step>): Generator<undefined, boolean> {
    const { world, dragon, gait } = this;
    const queue = [from];
    for (const [count, step] of queue.entries()) {
      const [x, y] = onLattice(step.at);
      for (const offset of AROUND) {
        const at: Point = [x + offset[0], y + offset[1]];
        if (reached.has(keyOf({ at, level: step.level }))) continue;
        const level = gait.trace(step.at, step.level, at)?.level;
        if (level === undefined) continue;
        const next = stepAt({ at, level }, step);
        const key = keyOf(next);
        if (reached.has(key)) continue;
        const known = this.ways.get(key);
        if (known && this.isOpen(known)) return this.keep(reached, step, known);
        reached.set(key, next);
        if (passesChecks(world, dragon, at, level) && fittingFacing(world, dragon, at, level) !== null)
          return this.keep(reached, next, null);
        queue.push(next);
      }
      if ((count + 1) % STEPS_BETWEEN_YIELDS === 0) yield;
    }
    return false;
  }

  /** Turns the steps from the start to `last` round, so that all that were reached lead out by `onward`. */
  private keep(reached: Map<string, Step>, last: Step, onward: Step | null): true {
    for (let step: Step | null = last; step;) {
      const back: Step | null = step.next;
      step.next = onward;
      step.checked = this.world.revision;
      [onward, step] = [step, back];
    }
    for (const [key, step] of reached) this.ways.set(key, step);
    return true;
  }

  private isOpen(way: Step | undefined): boolean {
    const { revision } = this.world;
    for (let step: Step | null = way ?? null; step && step.checked !== revision; step = step.next) {
      if (this.mayHaveChanged(step) && !this.holds(step)) return false;
    }
    for (let step: Step | null = way ?? null; step && step.checked !== revision; step = step.next) {
      step.checked = revision;
    }
    return way !== undefined;
  }

  private holds(step: Step): boolean {
    return step.next ? this.leads(step, step.next) : launchesFrom(this.world, this.dragon, step);
  }

  private leads(from: Place, to: Place): boolean {
    return sameHeight(this.gait.trace(from.at, from.level, to.at)?.level ?? NaN, to.level);
  }

  private mayHaveChanged({ at, level, next, checked }: Step): boolean {
    const { profile } = this.dragon;
    const range = next
      ? distance(at, next.at) + profile.baseRadius
      : buildOf(profile).reach + (level > 0 ? this.world.options.ledgeWalk + profile.baseRadius : 0);
    return this.isEditedSince(checked, boxAround(at, 0), range);
  }

  private isEditedSince(revision: number, place: Box, range: number): boolean {
    const changes = this.world.changesSince(revision);
    return !changes || changes.some(({ id, box }) => id !== this.dragon.id && boxesMeet(box, place, range));
  }

  private forgetEditedPockets(): void {
    if (this.revision === this.world.revision) return;
    const { reach } = buildOf(this.dragon.profile);
    this.pockets = this.pockets.filter(({ box }) => !this.isEditedSince(this.revision, box, reach));
    this.revision = this.world.revision;
  }

  /** Whatever a trapped dragon can walk to is a trap too. */
  private isInPocket(place: Place): boolean {
    const [x, y] = onLattice(place.at);
    return this.pockets.some(({ box, places }) => {
      if (!boxContains(box, place.at)) return false;
      if (places.has(keyOf(place))) return true;
      return AROUND.some((offset) => {
        const near = places.get(keyOf({ at: [x + offset[0], y + offset[1]], level: place.level }));
        return near && this.leads(near, place);
      });
    });
  }
}
