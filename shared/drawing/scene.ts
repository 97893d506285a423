import { boxAround, boxContains, boxesMeet, boxOf } from '../geometry/box';
import { BoxIndex } from '../geometry/boxIndex';
import { containsPoint } from '../geometry/polygon';
import { TOUCH } from '../geometry/vector';
import { listChange } from '../table/listChange';
import { optionsOf } from '../scenario/accessors';
import { withId, type Item } from '../scenario/lists';
import type {
  Area,
  Label,
  Marker,
  Marking,
  Objective,
  Profile,
  Scenario,
  Terrain,
  Unit,
  Zone,
} from '../scenario/types';
import { areaBatches, areaNameBatches, mayJoin } from './areas';
import { lookOn } from './ground';
import { heightBatches } from './heights';
import { hasTags, ORDER, RANK, stacked, type Batch, type BatchChange, type Look } from './look';
import { markerBatches, markingBatches } from './markings';
import { sideColour } from './palette';
import type { Shape } from './shapes';
import { Spacing } from './spacing';
import { labelBatches, objectiveBatches, tableBatches, zoneBatches } from './table';
import {
  Gatherings,
  letterKey,
  lettersOf,
  namedPieces,
  pieceNameBatches,
  squadKey,
  tag,
  underSquad,
  type Tagged,
} from './tags';
import { boundsOf, terrainBatches } from './terrain';
import { stateWords, unitShapes } from './units';

/** Whether a look leaves a thing in sight, and so within reach of the pointer. */
export function isShown(item: Item | Marking, look: Pick<Look, 'floor' | 'omitHidden' | 'reserves'>): boolean {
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

/** One update of a drawing. */
interface Pass {
  scenario: Scenario;
  look: Look;
  change: BatchChange;
  /** Makes everything stale if the look has changed, or any of these fields. */
  whenChanged: (...fields: (keyof Scenario)[]) => typeof always | undefined;
  colour: (side?: string) => string;
  ifShown: <Thing extends Item | Marking>(draw: (item: Thing) => Batch[]) => (item: Thing) => Batch[];
}

/** A scenario's drawing, brought up to date around each edit. */
export class SceneDrawing {
  private last?: { scenario: Scenario; look: Look };
  private readonly table = new Drawn<Scenario['table']>();
  private readonly areas = new Drawn<Area>();
  private readonly areaNames = new Drawn<Area>();
  private readonly zones = new Drawn<Zone>();
  private readonly labels = new Drawn<Label>();
  private readonly markings = new Drawn<Marking>();
  private readonly markers = new Drawn<Marker>();
  private readonly objectives = new Drawn<Objective>();
  private readonly terrain = new Drawn<Terrain>();
  private readonly heights = new Drawn<Terrain>();
  private readonly names = new Drawn<Tagged<Terrain>>();
  private readonly units = new Drawn<Unit>();
  private readonly squads = new Drawn<Tagged<Unit>>();
  private readonly gathered = { pieces: new Gatherings<Terrain>(), men: new Gatherings<Unit>() };
  private readonly spacing = new Spacing();
  private letters = new Map<string, string>();
  /** The blocks and balconies, which may lie over other things. */
  private readonly floors = new BoxIndex<Floor>(CELL_CM, boundsOf);

  update(scenario: Scenario, asked: Look): BatchChange {
    const { last } = this;
    const { ground, seed } = scenario.table;
    const restyled = !last || !sameLook(last.look, { ...asked, ground, seed });
    const look = lookOn(scenario.table, asked);
    const pass: Pass = {
      scenario,
      look,
      change: { removed: [], added: [] },
      whenChanged: (...fields) =>
        restyled || fields.some((field) => last.scenario[field] !== scenario[field]) ? always : undefined,
      colour: (side) => sideColour(scenario, side, look.palette),
      ifShown: (draw) => (item) => (isShown(item, look) ? draw(item) : []),
    };
    const floors = this.moveFloors(scenario.terrain);
    this.updateTable(pass);
    this.updateTerrain(pass, floors);
    this.updateUnits(pass, floors);
    this.last = { scenario, look: { ...asked, ground, seed } };
    return this.spacing.apply(pass.change);
  }

  /** The ground, and all that is marked on it. */
  private updateTable({ scenario, look, change, whenChanged, colour, ifShown }: Pass): void {
    this.table.update([scenario.table], () => tableBatches(scenario, look), change, whenChanged('picture'));

    const { removed, added } = listChange(this.last?.scenario.areas ?? [], scenario.areas);
    const moved = [...removed, ...added];
    const isJoined = (area: Area): boolean => moved.some((other) => mayJoin(area, other));
    const drawArea = (area: Area): Batch[] =>
      areaBatches(area, { ...scenario, areas: scenario.areas.filter((one) => isShown(one, look)) }, look);
    this.areas.update(
      scenario.areas,
      ifShown(drawArea),
      change,
      whenChanged('table') ?? (moved.length ? isJoined : undefined),
    );

    this.zones.update(
      scenario.zones,
      ifShown((zone) => zoneBatches(zone, colour(zone.side), look)),
      change,
      whenChanged('sides'),
    );
    this.labels.update(
      scenario.labels,
      ifShown((label) => labelBatches(label, look)),
      change,
      whenChanged(),
    );
    const drawMarking = (marking: Marking): Batch[] =>
      markingBatches(marking, colour(marking.side), optionsOf(scenario).stepLength, look);
    this.markings.update(scenario.markings, ifShown(drawMarking), change, whenChanged('sides', 'rules'));
    this.markers.update(
      scenario.markers,
      ifShown((marker) => markerBatches(marker, look)),
      change,
      whenChanged(),
    );
    const drawObjective = (objective: Objective): Batch[] => objectiveBatches(objective, colour(objective.side), look);
    this.objectives.update(scenario.objectives, drawObjective, change, whenChanged('sides'));
  }

  private updateTerrain({ scenario, look, change, whenChanged, ifShown }: Pass, floors: readonly Floor[]): void {
    const restyled = whenChanged();
    this.terrain.update(
      scenario.terrain,
      ifShown((piece) => terrainBatches(piece, look)),
      change,
      restyled,
    );

    const shown = (pieces: readonly Terrain[]): Terrain[] => pieces.filter((piece) => isShown(piece, look));
    const near = (piece: Terrain): Terrain[] => (isFloor(piece) ? this.floors.meeting(boundsOf(piece)) : []);
    const touched = new Set(restyled ? [] : floors.flatMap(near));
    const drawHeight = (piece: Terrain): Batch[] => heightBatches(piece, shown(near(piece)), look);
    const isTouched = (piece: Terrain): boolean => touched.has(piece);
    this.heights.update(
      scenario.terrain,
      ifShown(drawHeight),
      change,
      restyled ?? (touched.size ? isTouched : undefined),
    );

    const under = ({ outline }: Area): Terrain[] => shown(this.floors.meeting(boxOf(outline)));
    const isCrossed = ({ name, outline }: Area): boolean =>
      !!name && floors.some((floor) => boxesMeet(boundsOf(floor), boxOf(outline)));
    const drawAreaName = (area: Area): Batch[] => areaNameBatches(area, under(area), look);
    this.areaNames.update(scenario.areas, ifShown(drawAreaName), change, restyled ?? isCrossed);

    if (!whenChanged('terrain', 'groups')) return;
    const named = hasTags(look) ? namedPieces(shown(scenario.terrain), scenario.groups, this.gathered.pieces) : [];
    this.names.update(named, (pieces) => pieceNameBatches(pieces, look), change, restyled);
  }

  private updateUnits({ scenario, look, change, whenChanged, colour, ifShown }: Pass, floors: readonly Floor[]): void {
    const faded = this.last?.look.faded;
    const roofs = floors.filter(({ kind }) => kind === 'balcony').map(boundsOf);
    const isDisturbed = (unit: Unit): boolean =>
      !!faded?.has(unit.id) !== !!look.faded?.has(unit.id) || roofs.some((bounds) => boxContains(bounds, unit.at));
    const recast = whenChanged('sides', 'profiles');
    const profileOf = (unit: Unit): Profile | undefined => withId(scenario.profiles, unit.profile);
    const lettered = this.letters;
    if (recast || whenChanged('units')) this.letters = hasTags(look) ? lettersOf(scenario) : new Map<string, string>();
    const relettered = [...lettered].join() !== [...this.letters].join() ? always : undefined;
    const drawUnit = (unit: Unit): Batch[] => {
      const profile = profileOf(unit);
      return profile ? this.unitBatches(unit, profile, colour(unit.side), look) : [];
    };
    const disturbed = roofs.length > 0 || faded !== look.faded ? isDisturbed : undefined;
    this.units.update(scenario.units, ifShown(drawUnit), change, recast ?? relettered ?? disturbed);

    if (!recast && !whenChanged('units', 'squads')) return;
    const squads = this.gathered.men.of(hasTags(look) ? scenario.units : [], (unit) =>
      unit.squad && isShown(unit, look) ? [squadKey(unit), withId(scenario.squads, unit.squad)?.name ?? ''] : undefined,
    );
    const drawSquad = ({ name, members }: Tagged<Unit>): Batch[] => {
      const first = members[0]!;
      const radius = profileOf(first)?.baseRadius ?? 1;
      const shapes = tag(
        underSquad(members, radius),
        [name, stateWords(first, look)],
        colour(first.side),
        4.5 / radius,
        look,
      );
      return [{ order: ORDER.lettering - 1, shapes: shapes.map((shape) => ({ ...shape, rank: RANK.fixed })) }];
    };
    this.squads.update(squads, drawSquad, change, recast);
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
    const { figure, badges } = unitShapes(unit, profile, colour, look, this.letters.get(letterKey(unit)));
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
  return stacked([...new SceneDrawing().update(scenario, look).added, { order: ORDER.floors, shapes: floors }]);
}
