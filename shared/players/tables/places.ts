import { circleOutline, edgesOf, type Outline } from '../../geometry/polygon';
import type { Prism } from '../../geometry/prism';
import { ringAround } from '../../geometry/ring';
import { add, clamp, distance, dot, lerp, normalize, roundPoint, scale, subtract } from '../../geometry/vector';
import { TOUCH, type Point } from '../../geometry/vector';
import { launchBerth } from '../../rules/fantasy/takeoff/sweep';
import { walkingGait } from '../../search/gait';
import type { Place } from '../../search/search';
import { closedTo } from '../../table/areas';
import { SOLIDS, type Figure } from '../../table/figure';
import { coversEnd, endsOf, stepOffSpot } from '../../table/ladders';
import { bodyCanStand, tableMargin } from '../../table/standing';
import { tableSurface } from '../../table/surfaces';
import { sameHeight, type World } from '../../table/world';

/** The lattice is this fine, in cm, unless the figure or the table is large. */
const SPACING = { walking: 4, flying: 6, mostOnTable: 1500 };
/** Neighbours reach a knight's move on the lattice, so that a way is at most 3% longer than it need be. */
const NEIGHBOURS = 2.25;
/** A place beside a wall keeps this much room, in cm. */
const ELBOW_ROOM = 0.1;
const RING_SLACK = 0.3;
const PORTS_TRIED = 12;

/** A way up or down a ladder, from the place where the base covers one end to the step off the other. */
export interface Climb {
  ladder: string;
  from: number;
  to: number;
}

/** The places worth standing on, for figures of one build: a lattice, and the edges of all that stands on the table. */
export class Places {
  readonly all: Place[] = [];
  readonly climbs: Climb[] = [];
  readonly spacing: number;
  /** Places this near each other are neighbours. */
  readonly range: number;
  /** The table is so large that the lattice is coarser than it should be. */
  readonly isCoarse: boolean;
  private readonly columns: number;
  private readonly cells: number[][];

  /** `worlds` is the table whole and with all that can fall gone, so that the places outlast a gate. */
  constructor(
    worlds: readonly World[],
    private readonly mover: Figure,
  ) {
    const { width, depth } = worlds[0]!.scenario.table;
    const finest = Math.max(SPACING[mover.traits.flies ? 'flying' : 'walking'], 1.6 * mover.profile.baseRadius);
    this.spacing = Math.max(finest, Math.sqrt((width * depth) / SPACING.mostOnTable));
    this.isCoarse = this.spacing > finest;
    this.range = NEIGHBOURS * this.spacing;
    this.columns = Math.ceil(width / this.range) + 1;
    this.cells = Array.from({ length: this.columns * (Math.ceil(depth / this.range) + 1) }, () => []);
    if (mover.traits.usesLadders) this.addLadders(worlds[0]!);
    for (const world of worlds) this.addEdges(world);
    for (const world of worlds) this.addLattice(world);
  }

  /** The places within some cm of a point on the map, on any floor. */
  near(at: Point, radius = this.range): number[] {
    const { columns, range, cells, all } = this;
    const found: number[] = [];
    const right = Math.min(columns - 1, Math.floor((at[0] + radius) / range));
    const last = Math.min(cells.length / columns - 1, Math.floor((at[1] + radius) / range));
    for (let row = Math.max(0, Math.floor((at[1] - radius) / range)); row <= last; row++) {
      for (let column = Math.max(0, Math.floor((at[0] - radius) / range)); column <= right; column++) {
        for (const index of cells[row * columns + column]!)
          if (distance(all[index]!.at, at) <= radius) found.push(index);
      }
    }
    return found;
  }

  private add(place: Place): number {
    const index = this.all.push(place) - 1;
    const [column, row] = place.at.map((along) => Math.floor(along / this.range)) as [number, number];
    this.cells[row * this.columns + column]!.push(index);
    return index;
  }

  /** Adds a place, unless the body cannot be there or there is one within `apart` already. */
  private offer(world: World, point: Point, level: number, apart: number, mustStand = true): void {
    const at = roundPoint(point);
    if (tableMargin(world, at, this.mover.profile.baseRadius) < 0) return;
    if (this.near(at, apart).some((index) => sameHeight(this.all[index]!.level, level))) return;
    if (!mustStand || bodyCanStand(world, this.mover, at, level)) this.add({ at, level });
  }

  private addLadders(world: World): void {
    const { mover } = this;
    const { profile } = mover;
    for (const ladder of world.ladders.values()) {
      const [foot, head] = endsOf(ladder).map((end) => {
        const level = end.elevation;
        const at = stepOffSpot(world, mover, end);
        if (!at) return undefined;
        const off = this.add({ at, level });
        if (coversEnd(profile, { at, elevation: level }, end)) return { off, on: off };
        const port = circleOutline(end.at, profile.baseRadius - TOUCH, PORTS_TRIED)
          .sort((a, b) => distance(a, at) - distance(b, at))
          .find((point) => sameHeight(walkingGait(world, mover).trace(at, level, point)?.level ?? NaN, level));
        return { off, on: port && this.add({ at: port, level }) };
      });
      if (head && foot?.on !== undefined) this.climbs.push({ ladder: ladder.id, from: foot.on, to: head.off });
      if (foot && head?.on !== undefined) this.climbs.push({ ladder: ladder.id, from: head.on, to: foot.off });
    }
  }

  private along(outline: Outline): Point[] {
    return edgesOf(outline).flatMap(([from, to]) => {
      const count = Math.round(distance(from, to) / this.spacing);
      return Array.from({ length: count }, (_, step) => lerp(from, to, (step + 0.5) / count));
    });
  }

  /** Points just inside a top's edges, or along its middle if it is narrow. */
  private onTop({ outline }: Prism): Point[] {
    const inside = edgesOf(outline).flatMap(([from, to]) => {
      const [dx, dy] = normalize(subtract(to, from));
      const inward: Point = [-dy, dx];
      const across = Math.max(...outline.map((corner) => dot(subtract(corner, from), inward)));
      const inset = scale(inward, Math.min(across / 2, this.mover.profile.baseRadius));
      return this.along([add(from, inset), add(to, inset)]);
    });
    return [scale(outline.reduce(add), 1 / outline.length), ...inside];
  }

  /** Corners come first, as ways bend round them and a narrow gap has nothing else. */
  private addEdges(world: World): void {
    const { mover, spacing } = this;
    const { baseRadius } = mover.profile;
    const prisms = world.grid.within(tableSurface(world).box, SOLIDS | closedTo(mover));
    const gait = walkingGait(world, mover);
    const apart = clamp(2 * baseRadius, spacing / 2, 0.6 * spacing);
    const ringOf = (prism: Prism, berth: number): Point[] => ringAround(prism, berth, RING_SLACK).map(({ at }) => at);
    const offerBeside = (prism: Prism, points: Point[], gap: number): void => {
      for (const at of points)
        for (const level of world.floorsAt(at)) if (gait.bars(prism, level)) this.offer(world, at, level, gap);
    };
    const rings = prisms.map((prism) => ringOf(prism, baseRadius + ELBOW_ROOM));
    prisms.forEach((prism, index) =>
      offerBeside(prism, rings[index]!, mover.traits.walks ? 0.7 * baseRadius : spacing),
    );
    prisms.forEach((prism, index) => {
      offerBeside(prism, this.along(rings[index]!), apart);
      if (prism.layer === SOLIDS) for (const at of this.onTop(prism)) this.offer(world, at, prism.top, apart);
    });
    if (mover.traits.flies !== 'levels') return;
    const berthOf = launchBerth(mover.profile, ELBOW_ROOM);
    for (const prism of prisms.filter((one) => berthOf(one, one.bottom) > 0)) {
      const ring = ringOf(prism, berthOf(prism, prism.bottom));
      offerBeside(prism, [...ring, ...this.along(ring)], apart);
    }
  }

  /** One who flies needs places over whatever he cannot stand on too. */
  private addLattice(world: World): void {
    const { width, depth } = world.scenario.table;
    const { spacing } = this;
    const firstOf = (length: number): number => ((length % spacing) + spacing) / 2;
    for (let y = firstOf(depth); y < depth; y += spacing) {
      for (let x = firstOf(width); x < width; x += spacing) {
        const at: Point = [x, y];
        for (const level of world.floorsAt(at)) this.offer(world, at, level, spacing / 2, !this.mover.traits.flies);
      }
    }
  }
}
