import { boxesMeet, boxOf, growBox, type Box } from '../../geometry/box';
import { discMeets, mapGap, nearestPoint } from '../../geometry/distance';
import { legBetween, passageOf, pointOnLeg } from '../../geometry/passage';
import { edgesOf } from '../../geometry/polygon';
import type { Prism } from '../../geometry/prism';
import { cross, subtract, TOUCH, type Point } from '../../geometry/vector';
import { SOLIDS } from '../../table/figure';
import { stepOffRange } from '../../table/ladders';
import { exceeds } from '../../table/rise';
import { bodyRadius } from '../../table/walk';
import type { Gait } from '../../search/gait';
import type { Place } from '../../search/search';
import { sameHeight, type World } from '../../table/world';

/** Every measure errs by this much toward "there may be a way", in cm, to stay clear of the rules' tolerances. */
export const DOUBT = 10 * TOUCH;

/** Work that pauses after each prism, so that it can run beside a search. */
type Steps<T> = Generator<void, T>;

/**
 * Proves from the terrain alone that there is no way: the destination is on a top that nothing leads up to, or a
 * closed chain of such tops parts it from the start. The cost grows with the wall's pieces, not with the ground
 * inside. It may miss a fence but never invents one.
 */
export class FenceCheck {
  private readonly radius: number;
  private readonly ladderZones: Box[];
  private readonly mountable = new Map<Prism, boolean>();
  /** For each prism of a chain: whether the way to it crosses the line from start to destination an odd number of times. */
  private readonly isOdd = new Map<Prism, boolean>();
  private readonly proof = this.prove();

  constructor(
    private readonly world: World,
    private readonly gait: Gait,
    private readonly destination: Place,
    private readonly start: Place,
  ) {
    this.radius = bodyRadius(gait.mover);
    const range = stepOffRange(gait.mover.profile) + this.radius + DOUBT;
    const ladders = gait.usesLadders ? [...world.ladders.values()] : [];
    this.ladderZones = ladders.map(({ foot, head }) => growBox(boxOf([foot, head]), range));
  }

  /** Takes one more step, and says whether it has completed the proof. */
  provesClosed(): boolean {
    return this.proof.next().value === true;
  }

  private *prove(): Steps<boolean> {
    if (yield* this.isOutOfReachAbove()) return true;
    for (const { prism } of this.world.grid.passages(
      legBetween(this.start.at, this.destination.at),
      this.radius,
      SOLIDS,
    ))
      if (!this.isOdd.has(prism) && (yield* this.isSheer(prism)) && (yield* this.closesChain(prism))) return true;
    return false;
  }

  private *isOutOfReachAbove(): Steps<boolean> {
    const { at, level } = this.destination;
    const floors = this.world.near(at, this.radius + DOUBT, SOLIDS).filter(({ top }) => sameHeight(top, level));
    for (const floor of floors) if (yield* this.mayMount(floor)) return false;
    return floors.length > 0;
  }

  /** A chain that meets itself, or the table's edge twice, after an odd number of crossings has parted the two. */
  private *closesChain(first: Prism): Steps<boolean> {
    let oddAtEdge: boolean | undefined;
    this.isOdd.set(first, false);
    const chain = [first];
    for (const prism of chain) {
      yield;
      const corner = prism.outline[0]!;
      const oddAfter = (...points: Point[]): boolean =>
        this.isOdd.get(prism) !== this.crossesOddly([corner, ...points]);
      for (const at of prism.outline.filter((point) => this.shutsEdge(point))) {
        oddAtEdge ??= oddAfter(at);
        if (oddAtEdge !== oddAfter(at)) return true;
      }
      for (const other of this.neighboursOf(prism)) {
        const link = this.linkBetween(prism, other);
        if (!link || !(yield* this.isSheer(other))) continue;
        const odd = oddAfter(link, nearestPoint(other, link), other.outline[0]!);
        if (this.isOdd.get(other) === !odd) return true;
        if (!this.isOdd.has(other)) chain.push(other);
        this.isOdd.set(other, odd);
      }
    }
    return false;
  }

  /** Whether the unit can get neither under a prism nor over it. */
  private *isSheer(prism: Prism): Steps<boolean> {
    const hasRoomUnder = prism.bottom > this.gait.mover.profile.height - DOUBT;
    return !hasRoomUnder && !discMeets(prism, ...this.destination.at, this.radius) && !(yield* this.mayMount(prism));
  }

  /** Follows, from a top, every surface from which a step might lead onto it or over it. */
  private *mayMount(first: Prism): Steps<boolean> {
    const known = this.mountable.get(first);
    if (known !== undefined) return known;
    const sources = new Set([first]);
    let found = false;
    for (const prism of sources) {
      yield;
      found = this.mountable.get(prism) ?? this.hasOwnWayUp(prism);
      if (found) break;
      if (this.mountable.has(prism)) continue;
      for (const other of this.neighboursOf(prism)) if (this.isWithinStep(other.top, prism)) sources.add(other);
    }
    for (const prism of sources) if (!this.mountable.has(prism)) this.mountable.set(prism, found);
    return found;
  }

  private hasOwnWayUp(prism: Prism): boolean {
    const { at, level } = this.start;
    return (
      this.isWithinStep(0, prism) ||
      discMeets(prism, ...at, this.radius + (this.isWithinStep(level, prism) ? DOUBT : 0)) ||
      this.ladderZones.some((zone) => boxesMeet(zone, prism))
    );
  }

  /** No gait rises further than it drops. */
  private isWithinStep(level: number, { top }: Prism): boolean {
    return !exceeds(top - level, this.gait.drop + DOUBT);
  }

  /** The prisms that the base can touch together with this one. */
  private neighboursOf(prism: Prism): Prism[] {
    const span = 2 * this.radius + DOUBT;
    return this.world.grid
      .within(prism, SOLIDS, span)
      .filter((other) => other !== prism && mapGap(prism, other) < span);
  }

  /** A point of one prism that is too near the other for the base to pass between. */
  private linkBetween(prism: Prism, other: Prism): Point | null {
    const gap = 2 * this.radius - DOUBT;
    for (const [from, to] of gap > 0 ? edgesOf(prism.outline) : []) {
      const leg = legBetween(from, to);
      const span = passageOf(other, leg, gap);
      if (span && span.leave > 0 && span.enter < leg.length)
        return pointOnLeg(leg, (Math.max(0, span.enter) + Math.min(leg.length, span.leave)) / 2);
    }
    return null;
  }

  /** Whether a point is so near the table's edge that the unit's axis is never as near. */
  private shutsEdge([x, y]: Point): boolean {
    const { width, depth } = this.world.scenario.table;
    return Math.min(x, y, width - x, depth - y) < this.radius - DOUBT;
  }

  private crossesOddly(path: Point[]): boolean {
    const isLeft = (from: Point, to: Point, at: Point): boolean => cross(subtract(to, from), subtract(at, from)) > 0;
    const [a, b] = [this.start.at, this.destination.at];
    const crosses = (from: Point, to: Point): boolean =>
      isLeft(a, b, from) !== isLeft(a, b, to) && isLeft(from, to, a) !== isLeft(from, to, b);
    const crossings = path.slice(1).filter((to, index) => crosses(path[index]!, to));
    return crossings.length % 2 === 1;
  }
}
