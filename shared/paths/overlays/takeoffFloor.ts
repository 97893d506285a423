import { commonBox, type Box } from '../../geometry/box';
import { discMeets } from '../../geometry/distance';
import { TOUCH, type Point } from '../../geometry/vector';
import { SOLIDS, type Figure } from '../../table/figure';
import { facingWithRoom } from '../../table/fitting';
import { bodyCanStand } from '../../table/standing';
import type { Surface } from '../../table/surfaces';
import { isLedge, measureLedge, prismsUnder } from '../../rules/fantasy/takeoff/ledge';
import { passesChecks } from '../../rules/fantasy/takeoff/sweep';
import type { WaysOut } from '../../rules/fantasy/launch/waysOut';
import type { World } from '../../table/world';
import { blankRaster, cellsOn, centreOf, type Raster, type Work } from './raster';

export const TAKEOFF_CLASS = { clear: 1, ledge: 2, walk: 3, trapped: 4, cannotStand: 5 } as const;
const { clear: CLEAR, ledge: LEDGE, walk: WALK, cannotStand: CANNOT_STAND } = TAKEOFF_CLASS;
/** It stands, but fails the checks; the ledge rule has not been asked yet. */
const BLOCKED = 6;
/** The body gets through, but the figure fits at no facing. */
const SQUEEZED = 7;

const isWalkable = (value: number): boolean => value !== 0 && value !== CANNOT_STAND;

/** Connected cells that hold no spot to take off from, and whether a walk leads out of them. */
interface Stretch {
  readonly start: number;
  readonly cells: number[];
  free: boolean;
}

/** The take-off map of one surface. */
export class TakeoffFloor {
  /** The finished map. It is replaced, never changed. */
  raster: Raster;
  /** What each cell is by itself, before asking where a walk from it leads. */
  private readonly local: Uint8Array;
  /** Null from a survey until they are found again. */
  private closedIn: Stretch[] | null = null;
  private isDrawn = false;

  constructor(
    readonly surface: Surface,
    table: Box,
    cell: number,
  ) {
    this.raster = blankRaster(commonBox(surface.box, table), cell, surface.level);
    this.local = new Uint8Array(this.raster.values.length);
  }

  /** Judges the cells within a window again. */
  *survey(world: World, dragon: Figure, window?: Box): Work<void> {
    const { level } = this.surface;
    this.closedIn = null;
    let facing = dragon.facing;
    const judge = (at: Point): number => {
      if (!bodyCanStand(world, dragon, at, level)) {
        const buried = world
          .near(at, TOUCH, SOLIDS)
          .some((prism) => prism.bottom <= level + TOUCH && prism.top > level + TOUCH && discMeets(prism, ...at, 0));
        return buried ? 0 : CANNOT_STAND;
      }
      // The last cell's facing mostly fits this one too.
      const fitting = facingWithRoom(world, facing === dragon.facing ? dragon : { ...dragon, facing }, at, level);
      facing = fitting ?? facing;
      return fitting === null ? SQUEEZED : passesChecks(world, dragon, at, level) ? CLEAR : BLOCKED;
    };
    for (const row of cellsOn(this.raster, this.surface, window)) {
      for (const index of row) this.local[index] = judge(centreOf(this.raster, index));
      yield;
    }
  }

  /** Settles the blocked cells: by the ledge rule, by a walk, or not at all. Any edit may open or close a walk. */
  *conclude(world: World, dragon: Figure, ways: WaysOut): Work<void> {
    const { local } = this;
    const { level } = this.surface;
    if (!this.closedIn) {
      for (let index = level > 0 ? local.indexOf(BLOCKED) : -1; index >= 0; index = local.indexOf(BLOCKED, index)) {
        this.askLedgeRule(world, dragon, index);
        yield;
      }
      this.closedIn = this.findClosedIn();
      this.isDrawn = false;
    }
    for (const stretch of this.closedIn) {
      const free = yield* ways.isFree({ at: centreOf(this.raster, stretch.start), level });
      this.isDrawn &&= free === stretch.free;
      stretch.free = free;
    }
    if (this.isDrawn) return;
    const values = local.map((value) => (value === SQUEEZED ? CANNOT_STAND : value === BLOCKED ? WALK : value));
    for (const { cells } of this.closedIn.filter(({ free }) => !free)) {
      for (const cell of cells) if (values[cell] === WALK) values[cell] = TAKEOFF_CLASS.trapped;
    }
    this.raster = { ...this.raster, values };
    this.isDrawn = true;
  }

  private findClosedIn(): Stretch[] {
    const { local } = this;
    const seen = new Uint8Array(local.length);
    const stretches: Stretch[] = [];
    for (let start = 0; start < local.length; start++) {
      if (seen[start] || (local[start] !== BLOCKED && local[start] !== WALK)) continue;
      const cells = this.spread(start, Infinity, seen);
      if (!cells.some((cell) => local[cell] === CLEAR || local[cell] === LEDGE))
        stretches.push({ start, cells, free: true });
    }
    return stretches;
  }

  private dragonAt(dragon: Figure, index: number): Figure {
    return { ...dragon, at: centreOf(this.raster, index), elevation: this.surface.level, flight: 'ground' };
  }

  /** A walk's length changes no faster than the walker moves, so one answer holds as far as its margin. */
  private askLedgeRule(world: World, dragon: Figure, index: number): void {
    const { ledgeWalk } = world.options;
    const onLedge = (cell: number): boolean =>
      prismsUnder(world, this.dragonAt(dragon, cell)).some((prism) => isLedge(world, prism));
    const range = 1.5 * ledgeWalk;
    const ledge = measureLedge(world, this.dragonAt(dragon, index), range);
    const [room, edge] = [ledge?.room?.distance ?? range, ledge?.edge?.walk.distance ?? range];
    const waived = ledge !== null && room > ledgeWalk && edge <= ledgeWalk && ledge.edge !== null;
    const margin = !ledge
      ? 0
      : room <= ledgeWalk
        ? ledgeWalk - room
        : waived
          ? Math.min(room - ledgeWalk, ledgeWalk - edge)
          : edge - ledgeWalk;
    for (const cell of this.spread(index, Math.floor(margin / this.raster.cell))) {
      if (this.local[cell] === BLOCKED) this.local[cell] = waived && onLedge(cell) ? LEDGE : WALK;
    }
  }

  /** The cells that the body can walk to from one, in some number of steps from cell to cell. */
  private spread(start: number, steps: number, seen = new Uint8Array(steps > 0 ? this.local.length : 0)): number[] {
    const { local } = this;
    const { columns } = this.raster;
    const cells = [start];
    const visit = (cell: number): void => {
      if (seen[cell] || !isWalkable(local[cell] ?? 0)) return;
      seen[cell] = 1;
      cells.push(cell);
    };
    seen[start] = 1;
    for (let next = 0, step = 0; next < cells.length && step < steps; step++) {
      for (const end = cells.length; next < end; next++) {
        const cell = cells[next]!;
        if (cell % columns > 0) visit(cell - 1);
        if (cell % columns < columns - 1) visit(cell + 1);
        visit(cell - columns);
        visit(cell + columns);
      }
    }
    return cells;
  }
}
