import { boxAround, boxOf, growBox, joinBoxes, type Box } from '../geometry/box';
import { signedDistance } from '../geometry/distance';
import { Grid } from '../geometry/grid';
import type { Segment } from '../geometry/polygon';
import { Prism } from '../geometry/prism';
import { exposedEdges } from '../geometry/rim';
import { NOISE, TOUCH, type Point } from '../geometry/vector';
import { say } from '../locale/phrase';
import { questionText } from '../locale/rules/questions';
import { nameOf, optionsOf } from '../scenario/accessors';
import { terrainPieces } from '../scenario/outlines';
import type { Area, Ladder, Profile, RuleOptions, Scenario, SolidTerrain, Terrain, Unit } from '../scenario/types';
import { prismsOfArea } from './areas';
import { buildOf, figureOf, isOnGround, LADDER_ENDS, prismsOf, SOLIDS, type Figure } from './figure';
import { listChange } from './listChange';
import type { Pose } from './movementTypes';
import { QuestionError } from './ruling';
import type { Traits } from './traits';

export interface Solid {
  readonly terrain: SolidTerrain;
  readonly prisms: readonly Prism[];
}

/** One thing that came or went, and the place that it touched. */
export interface Change {
  readonly id: string;
  readonly box: Box;
  /** It changed nothing above this height. */
  readonly top: number;
}

/** A reader that falls further behind than this many changes starts afresh. */
const JOURNAL_LENGTH = 4096;

export const sameHeight = (a: number, b: number): boolean => Math.abs(a - b) <= TOUCH + 1e-9;

const neutralsOf = ({ sides }: Scenario): string => sides.flatMap(({ id, neutral }) => (neutral ? id : [])).join('\n');

/** A scenario made ready for questions. `update` costs what the edit touched. */
export class World {
  scenario!: Scenario;
  options!: RuleOptions;
  grid!: Grid;
  /** Goes up with every change; see `changesSince`. */
  revision = 0;
  readonly figures = new Map<string, Figure>();
  readonly solids = new Map<string, Solid>();
  readonly ladders = new Map<string, Ladder>();
  readonly areas = new Map<string, Area>();
  private profiles = new Map<string, Profile>();
  /** What each unit, ladder and area has in the grid. */
  private readonly filed = new Map<string, Prism[]>();
  private readonly rims = new Map<Prism, Segment[]>();
  private journal: Change[] = [];

  /** The table knows no game, so the rule sets lend it `traitsOf`: see `worldOf`. */
  constructor(
    source: Scenario | World,
    private readonly traitsOf: (profile: Profile) => Traits,
  ) {
    if (source instanceof World) this.copy(source);
    else this.rebuild(source);
  }

  /** The table as it would be after a change. It shares this one's prisms, and leaves this one as it is. */
  with(changes: Partial<Scenario>): World {
    return new World(this, this.traitsOf).update({ ...this.scenario, ...changes });
  }

  withPose(id: string, pose: Partial<Pose>): World {
    return this.with({ units: this.scenario.units.map((unit) => (unit.id === id ? { ...unit, ...pose } : unit)) });
  }

  /** Follows an edit. What the edit left alone must be the same objects as before. */
  update(next: Scenario): this {
    const before = this.scenario;
    if (next.table.width !== before.table.width || next.table.depth !== before.table.depth) return this.rebuild(next);
    if (next.profiles !== before.profiles || neutralsOf(next) !== neutralsOf(before)) return this.rebuild(next);
    this.scenario = next;
    const terrain = listChange(before.terrain, next.terrain);
    const areas = listChange(before.areas, next.areas);
    const units = listChange(before.units, next.units);
    terrain.removed.forEach((piece) => this.removeTerrain(piece));
    areas.removed.forEach((area) => this.removeArea(area));
    units.removed.forEach((unit) => this.removeUnit(unit));
    terrain.added.forEach((piece) => this.addTerrain(piece));
    areas.added.forEach((area) => this.addArea(area));
    units.added.forEach((unit) => this.addUnit(unit));
    if (next.rules !== before.rules) this.adoptOptions();
    if (this.journal.length > 2 * JOURNAL_LENGTH) this.journal = this.journal.slice(-JOURNAL_LENGTH);
    return this;
  }

  /** What changed after some revision, or null if it may be anything. */
  changesSince(revision: number): Change[] | null {
    const count = this.revision - revision;
    return count > this.journal.length ? null : this.journal.slice(this.journal.length - count);
  }

  /** The unit that a question names in one of its fields. */
  figure(id: string, field = 'unit'): Figure {
    const figure = this.figures.get(id);
    if (!figure) throw new QuestionError(field, say(questionText.unknownUnit, { id }));
    return figure;
  }

  solid(id: string): Solid | undefined {
    return this.solids.get(id);
  }

  /** What to call a unit, a piece or an area. */
  nameOf(id: string): string {
    const figure = this.figures.get(id);
    if (figure) return figure.unit.name || figure.profile.name || id;
    return nameOf(this.solids.get(id)?.terrain ?? this.ladders.get(id) ?? this.areas.get(id) ?? { id });
  }

  /** The prisms of some layers that may be within `radius` of a point. */
  near(at: Point, radius: number, layers: number): Prism[] {
    return this.grid.within(boxAround(at, radius), layers);
  }

  /** The solids' prisms that a vertical line through a point meets. */
  solidsAt(at: Point): Prism[] {
    return this.near(at, TOUCH, SOLIDS).filter((prism) => signedDistance(prism, at[0], at[1]) <= TOUCH / 2);
  }

  /** The heights of the surfaces at a point that no solid buries, lowest first. There is always one. */
  floorsAt(at: Point): number[] {
    const solids = this.solidsAt(at);
    return [0, ...solids.map((prism) => prism.top)]
      .filter((level) => !solids.some((prism) => prism.bottom <= level + TOUCH && prism.top > level + TOUCH))
      .sort((a, b) => a - b)
      .filter((level, index, levels) => index === 0 || !sameHeight(level, levels[index - 1]!));
  }

  /** The stretches of a solid prism's outline where its surface ends. */
  rimOf(prism: Prism): Segment[] {
    let rim = this.rims.get(prism);
    if (!rim) {
      const level = this.grid.within(prism, SOLIDS, 2 * TOUCH).filter((other) => sameHeight(other.top, prism.top));
      rim = exposedEdges(prism, level);
      this.rims.set(prism, rim);
    }
    return rim;
  }

  private copy({ scenario, options, grid, profiles, figures, solids, ladders, areas, filed }: World): void {
    Object.assign(this, { scenario, options, profiles, grid: grid.copy() });
    figures.forEach((figure, id) => this.figures.set(id, figure));
    solids.forEach((solid, id) => this.solids.set(id, solid));
    ladders.forEach((ladder, id) => this.ladders.set(id, ladder));
    areas.forEach((area, id) => this.areas.set(id, area));
    filed.forEach((prisms, id) => this.filed.set(id, prisms));
  }

  private rebuild(scenario: Scenario): this {
    this.scenario = scenario;
    this.grid = new Grid(scenario.table.width, scenario.table.depth);
    this.profiles = new Map(scenario.profiles.map((profile) => [profile.id, profile]));
    for (const map of [this.figures, this.solids, this.ladders, this.areas, this.filed, this.rims]) map.clear();
    scenario.terrain.forEach((piece) => this.addTerrain(piece));
    scenario.areas.forEach((area) => this.addArea(area));
    scenario.units.forEach((unit) => this.addUnit(unit));
    this.adoptOptions();
    return this;
  }

  /** An option can change any ruling, so no reader may catch up from the journal. */
  private adoptOptions(): void {
    this.options = optionsOf(this.scenario);
    this.journal = [];
    this.revision++;
  }

  private record(id: string, box: Box, top: number): void {
    this.journal.push({ id, box, top });
    this.revision++;
  }

  private recordFigure({ id, at, elevation, profile }: Figure): void {
    const { reach, top } = buildOf(profile);
    this.record(id, boxAround(at, reach), elevation + top);
  }

  private recordSolid({ terrain, prisms }: Solid): void {
    const box = prisms.reduce(joinBoxes, boxOf([]));
    this.record(terrain.id, box, terrain.top);
    if (this.rims.size === 0) return;
    for (const prism of [...prisms, ...this.grid.within(growBox(box, 2 * TOUCH), SOLIDS)]) this.rims.delete(prism);
  }

  private addTerrain(terrain: Terrain): void {
    if (terrain.kind === 'ladder') {
      const end = (at: Point, z: number): Prism =>
        Prism.cylinder({ id: terrain.id, layer: LADDER_ENDS, bottom: z, top: z }, at, NOISE);
      this.ladders.set(terrain.id, terrain);
      this.file(terrain.id, [end(terrain.foot, terrain.bottom ?? 0), end(terrain.head, terrain.top)]);
      return this.record(terrain.id, boxOf([terrain.foot, terrain.head]), terrain.top);
    }
    const info = { id: terrain.id, layer: SOLIDS, bottom: terrain.bottom ?? 0, top: terrain.top };
    const solid = { terrain, prisms: terrainPieces(terrain).map((outline) => Prism.convex(info, outline)) };
    this.solids.set(terrain.id, solid);
    solid.prisms.forEach((prism) => this.grid.add(prism));
    this.recordSolid(solid);
  }

  private removeTerrain(terrain: Terrain): void {
    if (terrain.kind === 'ladder') {
      this.ladders.delete(terrain.id);
      this.unfile(terrain.id);
      return this.record(terrain.id, boxOf([terrain.foot, terrain.head]), terrain.top);
    }
    const solid = this.solids.get(terrain.id)!;
    this.solids.delete(terrain.id);
    solid.prisms.forEach((prism) => this.grid.remove(prism));
    this.recordSolid(solid);
  }

  private addArea(area: Area): void {
    this.areas.set(area.id, area);
    this.file(area.id, prismsOfArea(area));
    this.record(area.id, boxOf(area.outline), 0);
  }

  private removeArea({ id, outline }: Area): void {
    this.areas.delete(id);
    this.unfile(id);
    this.record(id, boxOf(outline), 0);
  }

  private addUnit(unit: Unit): void {
    const profile = this.profiles.get(unit.profile);
    if (!profile) throw new QuestionError('profile', say(questionText.unknownProfile, { id: unit.profile }));
    const neutral = this.scenario.sides.some((side) => side.neutral && side.id === unit.side);
    const figure = figureOf(unit, profile, this.traitsOf(profile), neutral);
    this.figures.set(unit.id, figure);
    this.file(unit.id, isOnGround(figure) ? prismsOf(figure) : []);
    this.recordFigure(figure);
  }

  private removeUnit({ id }: Unit): void {
    this.recordFigure(this.figure(id));
    this.figures.delete(id);
    this.unfile(id);
  }

  private file(id: string, prisms: Prism[]): void {
    this.filed.set(id, prisms);
    prisms.forEach((prism) => this.grid.add(prism));
  }

  private unfile(id: string): void {
    this.filed.get(id)!.forEach((prism) => this.grid.remove(prism));
    this.filed.delete(id);
  }
}
