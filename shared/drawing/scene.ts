import { boxAround, boxContains } from '../geometry/box';
import { BoxIndex } from '../geometry/boxIndex';
import { containsPoint } from '../geometry/polygon';
import { TOUCH } from '../geometry/vector';
import { listChange } from '../table/listChange';
import type { Item } from '../scenario/lists';
import type { Label, Objective, Profile, Scenario, Terrain, Unit, Zone } from '../scenario/types';
import { heightBatches } from './heights';
import { ORDER, type Look, type Batch } from './look';
import { sideColour } from './palette';
import type { Shape } from './shapes';
import { labelBatches, objectiveBatches, tableBatches, zoneBatches } from './table';
import { boundsOf, terrainBatches } from './terrain';
import { unitShapes } from './units';

export interface BatchChange {
  removed: Batch[];
  added: Batch[];
}

/** Whether a look leaves a thing in sight, and so within reach of the pointer. */
export function isShown(item: Item, look: Pick<Look, 'floor' | 'omitHidden' | 'reserves'>): boolean {
  if (item.hidden && look.omitHidden) return false;
  const isUnit = 'profile' in item;
  if (isUnit && (item.arrives || item.reserve) && !look.reserves) return false;
  const bottom = 'elevation' in item ? item.elevation : 'top' in item ? item.bottom : 0;
  return (bottom ?? 0) <= (look.floor ?? Infinity) + TOUCH;
}

/** The batches of a list's items, kept for as long as the items stay the same objects. */
class Drawn<Item extends object> {
  private list: readonly Item[] = [];
  private readonly batches = new Map<Item, Batch[]>();

  update(
    next: readonly Item[],
    draw: (item: Item) => Batch[],
    change: BatchChange,
    stale?: (item: Item) => boolean,
  ): void {
    if (next === this.list && !stale) return;
    const { removed: before, added: come } = listChange(this.list, next);
    const redrawn = stale ? next.filter((item) => this.batches.has(item) && stale(item)) : [];
    for (const item of [...before, ...redrawn]) {
      change.removed.push(...(this.batches.get(item) ?? []));
      this.batches.delete(item);
    }
    for (const item of [...come, ...redrawn]) {
      const batches = draw(item).filter(({ shapes }) => shapes.length > 0);
      this.batches.set(item, batches);
      change.added.push(...batches);
    }
    this.list = next;
  }
}

type Floor = Extract<Terrain, { outline: unknown }>;

const isFloor = (piece: Terrain): piece is Floor => 'outline' in piece;
const CELL_CM = 16;
const always = (): boolean => true;
const sameLook = (a: Look, b: Look): boolean =>
  (Object.keys({ ...a, ...b }) as (keyof Look)[]).every((key) => key === 'faded' || a[key] === b[key]);

/** A scenario's drawing, brought up to date around each edit. */
export class SceneDrawing {
  private last?: { scenario: Scenario; look: Look };
  private readonly table = new Drawn<Scenario['table']>();
  private readonly terrain = new Drawn<Terrain>();
  private readonly units = new Drawn<Unit>();
  private readonly zones = new Drawn<Zone>();
  private readonly labels = new Drawn<Label>();
  private readonly objectives = new Drawn<Objective>();
  private readonly heights = new Drawn<Terrain>();
  /** The blocks and balconies, which may lie over other things. */
  private readonly floors = new BoxIndex<Floor>(CELL_CM, boundsOf);

  update(scenario: Scenario, look: Look): BatchChange {
    const { last } = this;
    const change: BatchChange = { removed: [], added: [] };
    const restyled = last && !sameLook(last.look, look) ? always : undefined;
    const whenChanged = (...fields: (keyof Scenario)[]): typeof restyled =>
      fields.some((field) => last?.scenario[field] !== scenario[field]) ? always : restyled;
    const colour = (side?: string): string => sideColour(scenario, side, look.palette);
    const ifShown =
      <Item extends Terrain | Unit | Zone | Label>(draw: (item: Item) => Batch[]) =>
      (item: Item): Batch[] =>
        isShown(item, look) ? draw(item) : [];

    this.table.update([scenario.table], () => tableBatches(scenario, look), change, whenChanged('picture'));
    const drawZone = ifShown<Zone>((zone) => zoneBatches(zone, colour(zone.side), look));
    this.zones.update(scenario.zones, drawZone, change, whenChanged('sides'));
    const drawLabel = ifShown<Label>((label) => labelBatches(label, look));
    this.labels.update(scenario.labels, drawLabel, change, restyled);
    const drawObjective = (objective: Objective): Batch[] => objectiveBatches(objective, colour(objective.side), look);
    this.objectives.update(scenario.objectives, drawObjective, change, whenChanged('sides'));

    const drawPiece = ifShown<Terrain>((piece) => terrainBatches(piece, look));
    this.terrain.update(scenario.terrain, drawPiece, change, restyled);
    const floors = this.moveFloors(scenario.terrain);
    const near = (piece: Terrain): Terrain[] => (isFloor(piece) ? this.floors.meeting(boundsOf(piece)) : []);
    const touched = new Set(last && floors.flatMap(near));
    const drawHeight = ifShown<Terrain>((piece) =>
      heightBatches(
        piece,
        near(piece).filter((other) => isShown(other, look)),
        look,
      ),
    );
    this.heights.update(
      scenario.terrain,
      drawHeight,
      change,
      restyled ?? (touched.size ? (piece) => touched.has(piece) : undefined),
    );

    const moved = floors.filter(({ kind }) => kind === 'balcony').map(boundsOf);
    const staleUnit = (unit: Unit): boolean =>
      !!last?.look.faded?.has(unit.id) !== !!look.faded?.has(unit.id) ||
      moved.some((bounds) => boxContains(bounds, unit.at));
    const drawUnit = ifShown<Unit>((unit) => {
      const profile = scenario.profiles.find(({ id }) => id === unit.profile);
      return profile ? this.unitBatches(unit, profile, colour(unit.side), look) : [];
    });
    const disturbed = moved.length > 0 || last?.look.faded !== look.faded ? staleUnit : undefined;
    this.units.update(scenario.units, drawUnit, change, whenChanged('sides', 'profiles') ?? disturbed);

    this.last = { scenario, look };
    return change;
  }

  /** Returns the floors that came or went. */
  private moveFloors(terrain: readonly Terrain[]): Floor[] {
    const { removed, added } = listChange(this.last?.scenario.terrain ?? [], terrain);
    for (const floor of removed.filter(isFloor)) this.floors.remove(floor);
    for (const floor of added.filter(isFloor)) this.floors.add(floor);
    return [...removed, ...added].filter(isFloor);
  }

  /** A figure lies over all terrain, so that one inside a wall shows, but under a balcony that is over its head. */
  private unitBatches(unit: Unit, profile: Profile, colour: string, look: Look): Batch[] {
    const { figure, badges } = unitShapes(unit, profile, colour, look);
    const airborne = (unit.flight ?? 'ground') !== 'ground';
    const head = (unit.elevation ?? 0) + profile.height;
    let order = ORDER.units + head + (airborne ? 20_000 : 0);
    for (const roof of airborne ? [] : this.floors.meeting(boxAround(unit.at, 0))) {
      if (roof.kind !== 'balcony' || (roof.bottom ?? 0) < head - TOUCH || !isShown(roof, look)) continue;
      if (containsPoint(roof.outline, unit.at)) order = Math.min(order, ORDER.terrain + roof.top - 0.005);
    }
    return [
      { order, shapes: figure },
      { order: ORDER.lettering - 1, shapes: badges },
    ];
  }
}

/** A whole scenario, from the table up. `floors` colour the ground and the terrain, under the figures. */
export function drawScenario(scenario: Scenario, look: Look, floors: readonly Shape[] = []): Shape[] {
  return [...new SceneDrawing().update(scenario, look).added, { order: ORDER.floors, shapes: floors }]
    .sort((a, b) => a.order - b.order)
    .flatMap(({ shapes }) => shapes);
}
