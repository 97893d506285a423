import { distance, ROUNDING, type Point } from '../../geometry/vector';
import type { Gait } from '../../search/gait';
import { Search, type Place, type SearchOptions, type Trail } from '../../search/search';
import type { World } from '../../table/world';
import type { Work } from './raster';

const STEPS_BETWEEN_YIELDS = 100;

/** The cost of getting to any point, from one flood of the search that routes use. */
export class CostField {
  private readonly byTile = new Map<number, Trail[]>();
  private readonly anchorsByTile = new Map<number, Trail[]>();
  private lastAnchor: Trail | null = null;

  private constructor(
    private readonly world: World,
    private readonly gait: Gait,
    private readonly climbCost: number,
  ) {}

  static *flood(
    world: World,
    gait: Gait,
    starts: readonly Place[],
    limit: number,
    options: SearchOptions = {},
  ): Work<CostField> {
    const field = new CostField(world, gait, options.climbCost ?? 0);
    const [first, ...others] = starts;
    if (!first) return field;
    const search = new Search(world, gait, first, options);
    others.forEach((start) => search.seed(start));
    let steps = 0;
    for (const trail of search.flood(limit)) {
      const tile = field.tileAt(trail.at);
      field.byTile
        .set(tile, field.byTile.get(tile) ?? [])
        .get(tile)!
        .push(trail);
      if (++steps % STEPS_BETWEEN_YIELDS === 0) yield;
    }
    return field;
  }

  /** The first of some rising limits within which a path gets to a point at a level that will do; counted from 1, or 0 for none. */
  bracket(at: Point, accepts: (level: number) => boolean, limits: readonly number[]): number {
    const bracketOf = (cost: number): number => {
      const index = limits.findIndex((limit) => cost <= limit + ROUNDING);
      return index < 0 ? limits.length : index;
    };
    let best = limits.length;
    const attempt = (anchor: Trail): void => {
      const cost = anchor.cost + distance(anchor.at, at);
      if (cost > limits[best - 1]! + ROUNDING) return;
      const arrival = this.gait.trace(anchor.at, anchor.level, at);
      const bracket = arrival && accepts(arrival.level) ? bracketOf(cost + arrival.climbs * this.climbCost) : best;
      if (bracket < best) [best, this.lastAnchor] = [bracket, anchor];
    };
    const anchors = this.anchorsNear(at);
    // Neighbouring cells are mostly reached the same way.
    if (this.lastAnchor && anchors.length > 0) attempt(this.lastAnchor);
    for (let index = 0; index < anchors.length && best > 0; index++) attempt(anchors[index]!);
    return best < limits.length ? best + 1 : 0;
  }

  private tileAt([x, y]: Point): number {
    const { grid } = this.world;
    return grid.row(y) * grid.columns + grid.column(x);
  }

  /** The ends of the paths in the tiles round a point, and the bends before them. */
  private anchorsNear(at: Point): Trail[] {
    const tile = this.tileAt(at);
    let anchors = this.anchorsByTile.get(tile);
    if (!anchors) {
      const { columns } = this.world.grid;
      const near = [-columns, 0, columns].flatMap((down) =>
        [-1, 0, 1].flatMap((across) => this.byTile.get(tile + down + across) ?? []),
      );
      const bends = near.flatMap(({ parent, ladder }) => (parent && !ladder ? [parent] : []));
      anchors = [...new Set([...bends, ...near])];
      this.anchorsByTile.set(tile, anchors);
    }
    return anchors;
  }
}
