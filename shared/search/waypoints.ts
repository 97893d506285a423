import { boxesMeet, growBox, type Box } from '../geometry/box';
import { discMeets } from '../geometry/distance';
import { legBetween, passageOf, pointOnLeg } from '../geometry/passage';
import { circleOutline, edgesOf } from '../geometry/polygon';
import type { Prism } from '../geometry/prism';
import { ringAround, ringStep } from '../geometry/ring';
import { distance, lerp, TOUCH, type Point } from '../geometry/vector';
import { AREAS, closedTo } from '../table/areas';
import { EVERYTHING, LADDER_ENDS, SOLIDS } from '../table/figure';
import { exceeds } from '../table/rise';
import { bodyRadius } from '../table/walk';
import { tableMargin } from '../table/standing';
import { sameHeight, type World } from '../table/world';
import type { Gait } from './gait';

/** A place where a path may bend. */
export interface Waypoint {
  readonly at: Point;
  readonly level: number;
  /** On a ring round a corner: the way out from it. A path that comes here must run along the ring. */
  readonly outward: Point | null;
  /** The sine of the angle by which such a path may be off. */
  readonly leeway: number;
  /** The ladder whose end the base covers here. */
  readonly ladder: string | null;
}

type Corner = Omit<Waypoint, 'level'>;

/** The offsets of a waypoint's numbers in `TileFloor.numbers`. One that is on no ring has zero for `outward`. */
export const NUMBER = { x: 0, y: 1, outwardX: 2, outwardY: 3, leeway: 4, size: 5 } as const;

/** The waypoints of one tile at one level. The search rules most of them out from `numbers` alone. */
export interface TileFloor {
  readonly waypoints: Waypoint[];
  readonly numbers: number[];
}

function floorOf(waypoints: Waypoint[]): TileFloor {
  const numbers: number[] = [];
  for (const { at, outward, leeway } of waypoints)
    numbers.push(at[0], at[1], outward?.[0] ?? 0, outward?.[1] ?? 0, leeway);
  return { waypoints, numbers };
}

export interface Tile {
  readonly index: number;
  readonly box: Box;
  readonly prisms: Prism[];
  /** The heights of the surfaces that the base can touch here. */
  readonly levels: number[];
  readonly floors: (TileFloor | undefined)[];
}

/** Rings lie just inside touching, so that a gap as wide as the base lets a path through. */
const HUG = 0.8 * TOUCH;
const RING_SLACK = 1.2 * TOUCH;
/** A base this far onto a surface is surely on it. */
const TOEHOLD = 4 * TOUCH;
const PORTS_PER_LADDER_END = 16;

const plain = (at: Point, ladder: string | null = null): Corner => ({ at, outward: null, leeway: 1, ladder });

/**
 * The places where a shortest path can bend, worked out a tile at a time and kept until an edit touches them:
 * rings round whatever is in the way, the corners where a base can just reach from one surface to the next,
 * and the ends of ladders. A lattice and points along the edges keep neighbours within one tile of each other.
 */
export class Waypoints {
  private readonly tiles = new Map<number, Tile>();
  private readonly rings = new WeakMap<Prism, Map<number, Corner[]>>();
  private revision: number;

  private constructor(
    private readonly world: World,
    private gait: Gait,
  ) {
    this.revision = world.revision;
  }

  private static readonly kept = new WeakMap<World, Map<string, Waypoints>>();

  static of(world: World, gait: Gait): Waypoints {
    const byKey = Waypoints.kept.get(world) ?? new Map<string, Waypoints>();
    const known = byKey.get(gait.key);
    const changes = known && world.changesSince(known.revision);
    // Resizing a profile makes a new key each time, and the old ones must not pile up.
    if (known && !changes) byKey.clear();
    const waypoints = known && changes ? known : new Waypoints(world, gait);
    for (const { box } of changes ?? []) {
      for (const index of waypoints.indicesIn(growBox(box, gait.widestBerth + 1))) waypoints.tiles.delete(index);
    }
    waypoints.revision = world.revision;
    waypoints.gait = gait;
    Waypoints.kept.set(world, byKey.set(gait.key, waypoints));
    return waypoints;
  }

  /** Waypoints this near each other are neighbours. */
  get spacing(): number {
    return this.world.grid.cellSize;
  }

  tilesIn(box: Box): Tile[] {
    return this.indicesIn(box).map((index) => this.tiles.get(index) ?? this.makeTile(index));
  }

  /** The waypoints of a tile at one of its levels. */
  in(tile: Tile, levelIndex: number): TileFloor {
    return (tile.floors[levelIndex] ??= floorOf(this.makeWaypoints(tile, tile.levels[levelIndex]!)));
  }

  private indicesIn(box: Box): number[] {
    const { grid } = this.world;
    const indices: number[] = [];
    for (let row = grid.row(box.minY); row <= grid.row(box.maxY); row++) {
      for (let column = grid.column(box.minX); column <= grid.column(box.maxX); column++)
        indices.push(row * grid.columns + column);
    }
    return indices;
  }

  private makeTile(index: number): Tile {
    const { grid } = this.world;
    const [minX, minY] = [(index % grid.columns) * grid.cellSize, Math.floor(index / grid.columns) * grid.cellSize];
    const box = { minX, minY, maxX: minX + grid.cellSize, maxY: minY + grid.cellSize };
    const layers = EVERYTHING | LADDER_ENDS | closedTo(this.gait.mover);
    const prisms = grid.within(box, layers, this.gait.widestBerth + TOEHOLD);
    const levels = [0];
    for (const { layer, top } of prisms)
      if (layer === SOLIDS && !levels.some((level) => sameHeight(level, top))) levels.push(top);
    const tile = { index, box, prisms, levels, floors: [] };
    this.tiles.set(index, tile);
    return tile;
  }

  private makeWaypoints({ box, prisms }: Tile, level: number): Waypoint[] {
    const { gait, world } = this;
    const radius = bodyRadius(gait.mover);
    const floor = level === 0 ? [] : prisms.filter((prism) => prism.layer === SOLIDS && sameHeight(prism.top, level));
    const barring = prisms.filter((prism) => gait.bars(prism, level));
    const waypoints: Waypoint[] = [];
    const offer = (corner: Corner): void => {
      const x = corner.at[0];
      const y = corner.at[1];
      if (x < box.minX || x >= box.maxX || y < box.minY || y >= box.maxY || tableMargin(world, corner.at, radius) < 0)
        return;
      if (level > 0 && !floor.some((prism) => discMeets(prism, x, y, radius))) return;
      if (barring.some((prism) => discMeets(prism, x, y, radius))) return;
      waypoints.push({ at: corner.at, level, outward: corner.outward, leeway: corner.leeway, ladder: corner.ladder });
    };

    for (const across of [0.25, 0.75]) {
      for (const down of [0.25, 0.75]) offer(plain([box.minX + across * this.spacing, box.minY + down * this.spacing]));
    }
    for (const prism of prisms) {
      if (prism.layer !== LADDER_ENDS) {
        for (const berth of gait.berths(prism, level)) this.ringOf(prism, berth).forEach(offer);
      } else if (gait.usesLadders && sameHeight(prism.top, level)) {
        const end = prism.outline[0]!;
        for (const at of [end, ...circleOutline(end, gait.mover.profile.baseRadius, PORTS_PER_LADDER_END)])
          offer(plain(at, prism.id));
      }
    }
    const isBridging = !exceeds(level, gait.drop) && prisms.some((prism) => prism.layer & AREAS && gait.bars(prism, 0));
    for (const prism of floor) {
      this.along(prism.outline).forEach(offer);
      if (isBridging) this.bridgeheads(prism).forEach(offer);
      for (const other of prisms) this.toeholds(prism, other, box).forEach(offer);
    }
    return waypoints;
  }

  /** Points along the edges of an outline, near enough to be neighbours. */
  private along(outline: readonly Point[], shortest = 0): Corner[] {
    return edgesOf(outline).flatMap(([from, to]) => {
      const count = distance(from, to) > shortest ? Math.ceil(distance(from, to) / (0.7 * this.spacing)) : 0;
      return Array.from({ length: count }, (_, step) => plain(lerp(from, to, (step + 0.5) / count)));
    });
  }

  private ringOf(prism: Prism, berth: number): Corner[] {
    const byBerth = this.rings.get(prism) ?? new Map<number, Corner[]>();
    let corners = byBerth.get(berth);
    if (!corners) {
      const ring = ringAround(prism, berth - HUG, RING_SLACK);
      const leeway = Math.sin(0.6 * ringStep(berth + prism.radius, RING_SLACK));
      const outline = ring.map(({ at }) => at);
      corners = [
        ...ring.map(({ at, outward }) => ({ at, outward, leeway, ladder: null })),
        ...this.along(outline, this.spacing / 2),
      ];
      this.rings.set(prism, byBerth.set(berth, corners));
    }
    return corners;
  }

  /** The places all round a floor where the base just reaches it. Beside a closed area, few of them may be dry. */
  private bridgeheads(floor: Prism): Corner[] {
    return this.along(this.toeholdRing(floor));
  }

  private get toeholdRadius(): number {
    return Math.max(TOUCH, this.gait.mover.profile.baseRadius - TOEHOLD);
  }

  private toeholdRing(floor: Prism): Point[] {
    return this.ringOf(floor, this.toeholdRadius).flatMap(({ at, outward }) => (outward ? [at] : []));
  }

  /** The corners of the ground where the base touches a floor and another surface that it can step from or to. */
  private toeholds(floor: Prism, other: Prism, box: Box): Corner[] {
    const radius = this.toeholdRadius;
    const steps =
      other.layer === SOLIDS && other !== floor && !exceeds(Math.abs(other.top - floor.top), this.gait.drop);
    if (!steps || (this.gait.rise === 0 && this.gait.drop === Infinity) || !boxesMeet(floor, other, 2 * radius))
      return [];
    if (!boxesMeet(other, box, radius)) return [];
    return edgesOf(this.toeholdRing(floor)).flatMap(([from, to]) => {
      const leg = legBetween(from, to);
      const span = passageOf(other, leg, radius);
      const crossings = span ? [span.enter, span.leave].filter((along) => along > 0 && along <= leg.length) : [];
      return crossings.map((along) => plain(pointOnLeg(leg, along)));
    });
  }
}
