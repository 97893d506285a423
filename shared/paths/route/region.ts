import { boxAround } from '../../geometry/box';
import { discMeets } from '../../geometry/distance';
import type { Prism } from '../../geometry/prism';
import { distance, TOUCH, type Point } from '../../geometry/vector';
import { EVERYTHING, LADDER_ENDS, SOLIDS } from '../../table/figure';
import { endsOf, stepOffRange, stepOffSpot, type LadderEnd } from '../../table/ladders';
import { bodyRadius, makesWay } from '../../table/walk';
import type { Gait } from '../../search/gait';
import type { Place } from '../../search/search';
import { sharesHeights } from '../../table/standing';
import type { World } from '../../table/world';
import { DOUBT } from './fence';

/** Cells half a base radius wide are fine enough for the thinnest wall to shut them. */
const CELLS_PER_RADIUS = 2;
const LEAST_CELL = 0.25;
/** A patch of 8 × 8 cells shares one look into the world's grid. */
const PATCH_BITS = 3;
const PATCH = 1 << PATCH_BITS;
const NO_LEVELS: readonly number[] = [];
const GROUND: readonly number[] = [0];

interface Patch {
  /** The solids and bodies that bear on its cells. */
  readonly prisms: readonly Prism[];
  readonly ladders: readonly string[];
  readonly cells: (Cell | undefined)[];
}

interface Cell {
  readonly column: number;
  readonly row: number;
  readonly at: Point;
  readonly patch: Patch;
  /** The levels at which the axis might be somewhere in the cell. */
  readonly levels: readonly number[];
  /** Those that the flood has yet to reach. */
  dry: readonly number[];
}

interface Visit {
  readonly cell: Cell;
  readonly level: number;
}

/**
 * Proves that there is no way by flooding coarse cells from one end, far more cheaply than a search can. A cell is
 * shut only if no point in it has room, so this may miss a closed region but never invents one.
 */
export class RegionCheck {
  private readonly radius: number;
  private readonly size: number;
  /** No point of a cell is further from its middle. */
  private readonly slack: number;
  private readonly patches = new Map<number, Patch>();
  private readonly visits: Visit[] = [];
  /** For each ladder near the flood, the places that it joins; emptied once the flood has taken it. */
  private readonly landings = new Map<string, (Place & { range: number })[]>();
  private readonly other: Place;
  private connected: boolean;

  constructor(
    private readonly world: World,
    private readonly gait: Gait,
    private readonly ends: { readonly start: Place; readonly destination: Place },
    readonly from: 'start' | 'destination',
  ) {
    this.radius = bodyRadius(gait.mover);
    this.size = Math.max(LEAST_CELL, this.radius / CELLS_PER_RADIUS);
    this.slack = this.size * Math.SQRT1_2 + DOUBT;
    this.other = from === 'start' ? ends.destination : ends.start;
    // A unit placed in mid-air or in a wall is on no cell's level, and nothing can be proved for it.
    this.connected = [ends.start, ends.destination].some(
      ({ at, level }) => !this.cellAt(at).levels.some((other) => isLevelWith(level, other)),
    );
    this.enter(this.cellAt(ends[from].at), ends[from].level);
  }

  /** Floods some more cells, and says whether the region is now known to be closed. */
  provesClosed(cells: number): boolean {
    for (; cells > 0 && !this.connected; cells--) {
      const visit = this.visits.pop();
      if (!visit) return true;
      this.spread(visit);
    }
    return false;
  }

  private spread({ cell, level }: Visit): void {
    const { column, row, at } = cell;
    const goal = this.other.at;
    if (distance(at, goal) <= this.slack && isLevelWith(level, this.other.level)) this.connected = true;
    // The last cell entered is the next to spread, so an open way to the other end is soon found.
    const across = goal[0] > at[0] ? 1 : -1;
    const down = goal[1] > at[1] ? 1 : -1;
    const isWide = Math.abs(goal[0] - at[0]) > Math.abs(goal[1] - at[1]);
    this.enter(this.cell(column - across, row), level);
    this.enter(this.cell(column, row - down), level);
    if (isWide) this.enter(this.cell(column, row + down), level);
    this.enter(this.cell(column + across, row), level);
    if (!isWide) this.enter(this.cell(column, row + down), level);
    for (const next of cell.levels) {
      const rise = this.from === 'start' ? next - level : level - next;
      if (rise <= this.gait.rise + DOUBT && -rise <= this.gait.drop + DOUBT) this.enter(cell, next);
    }
    if (this.gait.usesLadders) this.takeLadders(cell, level);
  }

  private enter(cell: Cell, near: number): void {
    for (const level of cell.dry) {
      if (!isLevelWith(level, near)) continue;
      cell.dry = cell.dry.length === 1 ? NO_LEVELS : cell.dry.filter((other) => other !== level);
      this.visits.push({ cell, level });
    }
  }

  private takeLadders({ patch, at }: Cell, level: number): void {
    for (const id of patch.ladders) {
      if (!this.landings.has(id))
        this.landings.set(
          id,
          endsOf(this.world.ladders.get(id)!).flatMap((end) => this.landingsAt(end)),
        );
      const landings = this.landings.get(id)!;
      if (!landings.some((one) => isLevelWith(one.level, level) && distance(one.at, at) <= one.range)) continue;
      for (const landing of landings.splice(0)) this.enterAround(landing, landing.range);
    }
  }

  /** A man gets on where his base covers an end, and gets off at the nearest spot with room. */
  private landingsAt(end: LadderEnd): (Place & { range: number })[] {
    const spot = stepOffSpot(this.world, this.gait.mover, end);
    const onto = { at: end.at, level: end.elevation, range: this.radius + this.slack };
    return spot ? [onto, { ...onto, at: spot, range: this.slack }] : [onto];
  }

  private enterAround({ at, level }: Place, range: number): void {
    const { column, row } = this.cellAt(at);
    const span = Math.ceil(range / this.size);
    for (let across = -span; across <= span; across++) {
      for (let down = -span; down <= span; down++) {
        const cell = this.cell(column + across, row + down);
        if (distance(cell.at, at) <= range) this.enter(cell, level);
      }
    }
  }

  private cellAt([x, y]: Point): Cell {
    return this.cell(Math.floor(x / this.size), Math.floor(y / this.size));
  }

  private cell(column: number, row: number): Cell {
    const patch = this.patch(column >> PATCH_BITS, row >> PATCH_BITS);
    const index = (column & (PATCH - 1)) * PATCH + (row & (PATCH - 1));
    const known = patch.cells[index];
    if (known) return known;
    const at: Point = [(column + 0.5) * this.size, (row + 0.5) * this.size];
    const levels = this.levelsAt(at[0], at[1], patch.prisms);
    return (patch.cells[index] = { column, row, at, patch, levels, dry: levels });
  }

  private levelsAt(x: number, y: number, prisms: readonly Prism[]): readonly number[] {
    const { radius, slack } = this;
    const { width, depth } = this.world.scenario.table;
    if (Math.min(x, y, width - x, depth - y) < radius - slack) return NO_LEVELS;
    const { height } = this.gait.mover.profile;
    let levels = GROUND;
    for (const prism of prisms) {
      if (prism.layer === SOLIDS && !levels.includes(prism.top) && discMeets(prism, x, y, radius + slack))
        levels = [...levels, prism.top];
    }
    for (const prism of prisms) {
      if (discMeets(prism, x, y, radius - slack))
        levels = levels.filter((level) => !sharesHeights(prism, level + DOUBT, level + height - DOUBT));
    }
    return levels;
  }

  private patch(across: number, down: number): Patch {
    const key = across * 2 ** 16 + down;
    let patch = this.patches.get(key);
    if (!patch) {
      const { grid } = this.world;
      const side = PATCH * this.size;
      const box = boxAround([(across + 0.5) * side, (down + 0.5) * side], side / 2 + this.slack);
      patch = {
        prisms: grid.within(box, EVERYTHING, this.radius).filter((prism) => this.canBar(prism)),
        ladders: grid.within(box, LADDER_ENDS, stepOffRange(this.gait.mover.profile) + TOUCH).map(({ id }) => id),
        cells: new Array<Cell | undefined>(PATCH * PATCH),
      };
      this.patches.set(key, patch);
    }
    return patch;
  }

  /** A body that the unit overlaps at the start lets it go. */
  private canBar(prism: Prism): boolean {
    const { mover } = this.gait;
    if (prism.layer === SOLIDS) return true;
    if (prism.radius === 0 || prism.id === mover.id) return false;
    return !makesWay(mover, this.world.figure(prism.id)) && !discMeets(prism, ...this.ends.start.at, this.radius);
  }
}

const isLevelWith = (one: number, other: number): boolean => Math.abs(one - other) <= DOUBT;
