import TinyQueue from 'tinyqueue';
import { boxAround } from '../geometry/box';
import { nearestOnSegment, type Segment } from '../geometry/polygon';
import { distance, ROUNDING, type Point } from '../geometry/vector';
import { farEnd, stepOffSpot, type LadderEnd } from '../table/ladders';
import { exceeds } from '../table/rise';
import { sameHeight, type World } from '../table/world';
import type { Gait } from './gait';
import { NUMBER, Waypoints, type Tile, type TileFloor, type Waypoint } from './waypoints';

export interface Place {
  readonly at: Point;
  readonly level: number;
}

/** The end of a path, and by its parents the whole of it. */
export interface Trail extends Place {
  readonly parent: Trail | null;
  /** The ladder that led here from the parent, if it was not a straight leg. */
  readonly ladder: string | null;
  readonly distance: number;
  readonly climbs: number;
  /** The distance plus the price of the climbs. */
  readonly cost: number;
  readonly waypoint?: Waypoint | null;
}

export interface Goal {
  /** The stretches that would do, in one tile. A leg to them sets out from `level`. */
  targets(tile: Tile, reachable: (level: number) => boolean): readonly Segment[];
  accepts(at: Point, level: number, target: Segment): boolean;
  /** No path from a point is shorter than this. */
  estimate(at: Point): number;
}

export interface SearchOptions {
  goal?: Goal;
  /** What a paid climb costs, in cm. */
  climbCost?: number;
  /** The longest ladder that fits in a turn. */
  longestLadder?: number;
}

interface Entry extends Trail {
  readonly waypoint: Waypoint | null;
  readonly arrived: boolean;
  readonly rank: number;
  beaten: boolean;
}

interface Slot {
  entries: Entry[];
  /** Many neighbours share one parent, and a leg from it need fail only once. */
  tried: Trail[];
}

/** A new path to a waypoint must be this much shorter, as a share, to be worth following again. */
const WORTHWHILE = 5e-4;
/** However short a leg is, it runs along a ring if it is off by no more than this, in cm. */
const ALONG_RING = 0.02;

/**
 * An any-angle search (Theta* over `Waypoints`). Each waypoint keeps every path to it that no other beats in both
 * distance and paid climbs, so that a caller can weigh fewer turns against a shorter way.
 */
export class Search {
  readonly waypoints: Waypoints;
  private readonly queue = new TinyQueue<Entry>([], (a, b) => a.rank - b.rank);
  private readonly slots = new Map<Waypoint, Slot>();
  private readonly arrivals: Slot = { entries: [], tried: [] };
  private longest = Infinity;
  private readonly stepOffs = new Map<Point, Waypoint | null>();

  constructor(
    private readonly world: World,
    private readonly gait: Gait,
    start: Place,
    private readonly options: SearchOptions = {},
  ) {
    this.waypoints = Waypoints.of(world, gait);
    this.seed(start);
  }

  /** The least cost that any path still to come can have; Infinity when the search has been everywhere. */
  get frontier(): number {
    return this.queue.peek()?.rank ?? Infinity;
  }

  get openPaths(): number {
    return this.queue.length;
  }

  /** Adds a place to start from. */
  seed({ at, level }: Place, cost = 0): void {
    const rank = cost + (this.options.goal?.estimate(at) ?? 0);
    // Spelt out as in `open`: entries of one shape keep the search's loops fast.
    this.queue.push({
      at,
      level,
      parent: null,
      ladder: null,
      distance: cost,
      climbs: 0,
      cost,
      waypoint: null,
      arrived: false,
      rank,
      beaten: false,
    });
  }

  /** From now on, follows only paths that could still be shorter than this. */
  insistOnShorter(distance: number): void {
    this.longest = distance;
  }

  /** Settles the cheapest open path, and gives it; null if a better one had overtaken it. */
  step(): (Trail & { arrived: boolean }) | null {
    const entry = this.queue.pop();
    if (!entry || entry.beaten) return null;
    if (entry.rank - entry.cost + entry.distance >= this.longest) return null;
    if (!entry.arrived) this.expand(entry);
    return entry;
  }

  /** Every path that costs at most `limit`, cheapest first. */
  *flood(limit = Infinity): Generator<Trail & { arrived: boolean }> {
    while (this.frontier <= limit + ROUNDING && this.queue.length > 0) {
      const entry = this.step();
      if (entry) yield entry;
    }
  }

  /** The next cheapest path to the goal that costs at most `limit`. Each is shorter than the last, with more climbs. */
  next(limit = Infinity): Trail | null {
    for (const entry of this.flood(limit)) if (entry.arrived) return entry;
    return null;
  }

  private expand(entry: Entry): void {
    const { waypoints, gait } = this;
    const { spacing } = waypoints;
    const { at } = entry;
    const anchors = entry.parent && !entry.ladder ? [entry.parent, entry] : [entry];
    const reachable = (level: number): boolean =>
      !exceeds(level - entry.level, gait.rise) && !exceeds(entry.level - level, gait.drop);

    for (const tile of waypoints.tilesIn(boxAround(at, spacing))) {
      for (let index = 0; index < tile.levels.length; index++) {
        if (!reachable(tile.levels[index]!)) continue;
        const floor = waypoints.in(tile, index);
        for (const anchor of anchors) this.tryNeighbours(anchor, at, floor);
      }
      for (const target of this.options.goal?.targets(tile, reachable) ?? []) {
        for (const anchor of anchors) this.tryTarget(anchor, target);
      }
    }
    if (entry.waypoint?.ladder) this.tryLadder(entry, entry.waypoint.ladder);
    else if (!entry.parent || entry.ladder) this.tryLaddersAt(entry);
  }

  /** Tries the legs from an anchor to the waypoints round a point. A leg to a ring must run along it. */
  private tryNeighbours(anchor: Trail, around: Point, { waypoints, numbers }: TileFloor): void {
    const range = this.waypoints.spacing ** 2;
    const aroundX = around[0];
    const aroundY = around[1];
    const anchorX = anchor.at[0];
    const anchorY = anchor.at[1];
    for (let index = 0, at = 0; at < numbers.length; index++, at += NUMBER.size) {
      const x = numbers[at + NUMBER.x]!;
      const y = numbers[at + NUMBER.y]!;
      if ((x - aroundX) * (x - aroundX) + (y - aroundY) * (y - aroundY) > range) continue;
      const dx = x - anchorX;
      const dy = y - anchorY;
      const off = Math.abs(dx * numbers[at + NUMBER.outwardX]! + dy * numbers[at + NUMBER.outwardY]!) - ALONG_RING;
      const leeway = numbers[at + NUMBER.leeway]!;
      if (off <= 0 || off * off <= leeway * leeway * (dx * dx + dy * dy)) this.tryLeg(anchor, waypoints[index]!);
    }
  }

  private slotOf(waypoint: Waypoint): Slot {
    let slot = this.slots.get(waypoint);
    if (!slot) this.slots.set(waypoint, (slot = { entries: [], tried: [] }));
    return slot;
  }

  private tryLeg(from: Trail, to: Waypoint): void {
    const slot = this.slotOf(to);
    const total = from.distance + distance(from.at, to.at);
    // A leg that gets so high for free goes by way of a step, and the step's own waypoints will find it.
    const climbs = from.climbs + (this.options.climbCost && exceeds(to.level - from.level, this.gait.freeRise) ? 1 : 0);
    if (isBeaten(slot, total * (1 + WORTHWHILE), climbs) || slot.tried.includes(from)) return;
    slot.tried.push(from);
    const arrival = this.gait.trace(from.at, from.level, to.at);
    if (arrival && sameHeight(arrival.level, to.level))
      this.open(slot, from, to, total, from.climbs + arrival.climbs, to, null);
  }

  private tryTarget(from: Trail, target: Segment): void {
    const at = nearestOnSegment(target[0], target[1], from.at);
    const total = from.distance + distance(from.at, at);
    if (isBeaten(this.arrivals, total + ROUNDING, from.climbs)) return;
    const arrival = this.gait.trace(from.at, from.level, at);
    if (!arrival || !this.options.goal!.accepts(at, arrival.level, target)) return;
    this.open(this.arrivals, from, { at, level: arrival.level }, total, from.climbs + arrival.climbs, null, null);
  }

  /** A start or a step-off is no waypoint, but its base may cover a ladder's end all the same. */
  private tryLaddersAt(entry: Entry): void {
    if (!this.gait.usesLadders) return;
    for (const tile of this.waypoints.tilesIn(boxAround(entry.at, 0))) {
      for (const { id } of tile.prisms) if (this.world.ladders.has(id)) this.tryLadder(entry, id);
    }
  }

  private tryLadder(from: Trail, id: string): void {
    const end = farEnd(this.world.ladders.get(id)!, this.gait.mover.profile, { at: from.at, elevation: from.level });
    const to = end && this.stepOff(end);
    if (!to || distance(from.at, to.at) > (this.options.longestLadder ?? Infinity)) return;
    this.open(this.slotOf(to), from, to, from.distance + distance(from.at, to.at), from.climbs, to, id);
  }

  private stepOff(end: LadderEnd): Waypoint | null {
    if (!this.stepOffs.has(end.at)) {
      const at = stepOffSpot(this.world, this.gait.mover, end);
      this.stepOffs.set(end.at, at && { at, level: end.elevation, outward: null, leeway: 1, ladder: null });
    }
    return this.stepOffs.get(end.at) ?? null;
  }

  private open(
    slot: Slot,
    parent: Trail,
    { at, level }: Place,
    total: number,
    climbs: number,
    waypoint: Waypoint | null,
    ladder: string | null,
  ): void {
    if (isBeaten(slot, total, climbs)) return;
    const cost = total + climbs * (this.options.climbCost ?? 0);
    const rank = cost + (waypoint ? (this.options.goal?.estimate(at) ?? 0) : 0);
    const entry = {
      at,
      level,
      parent,
      ladder,
      distance: total,
      climbs,
      cost,
      waypoint,
      arrived: !waypoint,
      rank,
      beaten: false,
    };
    const unbeaten: Entry[] = [entry];
    for (const other of slot.entries) {
      other.beaten ||= other.distance >= total && other.climbs >= climbs;
      if (!other.beaten) unbeaten.push(other);
    }
    slot.entries = unbeaten;
    this.queue.push(entry);
  }
}

function isBeaten({ entries }: Slot, total: number, climbs: number): boolean {
  for (const entry of entries) if (entry.distance <= total && entry.climbs <= climbs) return true;
  return false;
}

/** A path's places, from its start. */
export function placesOf(trail: Trail): Trail[] {
  const places: Trail[] = [];
  for (let place: Trail | null = trail; place; place = place.parent) places.push(place);
  return places.reverse();
}
