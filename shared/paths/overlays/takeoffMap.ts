import { boxesMeet, growBox, joinBoxes, type Box } from '../../geometry/box';
import { TOUCH } from '../../geometry/vector';
import { say } from '../../locale/phrase';
import { questionText } from '../../locale/rules/questions';
import { buildOf, SOLIDS, type Figure } from '../../table/figure';
import { QuestionError } from '../../table/ruling';
import { surfacesOf, tableSurface } from '../../table/surfaces';
import { widestDiscAt } from '../../rules/fantasy/takeoff/sweep';
import { WaysOut } from '../../rules/fantasy/launch/waysOut';
import type { World } from '../../table/world';
import { cellFor, type Raster, type Work } from './raster';
import { TakeoffFloor } from './takeoffFloor';

export { TAKEOFF_CLASS } from './takeoffFloor';

/** What one dragon could do at every spot of every floor. After an edit, only what the edit can reach is judged again. */
export class TakeoffMap {
  private floors: TakeoffFloor[] = [];
  private known: { world: World; revision: number; dragon: Figure } | null = null;
  /** Work still owed, kept here so that a refresh that was dropped half-way loses nothing. */
  private readonly surveys = new Map<TakeoffFloor, Box[]>();
  private isConcluded = false;
  private ways!: WaysOut;

  constructor(private readonly unit: string) {}

  /** The rasters, lowest floor first. One that did not change is the same object as before. */
  *refresh(world: World): Work<Raster[]> {
    const dragon = world.figure(this.unit);
    if (dragon.traits.flies !== 'levels')
      throw new QuestionError('unit', say(questionText.notDragon, { name: world.nameOf(this.unit) }));
    this.takeChanges(world, dragon);
    for (const [floor, windows] of this.surveys) {
      for (; windows.length > 0; windows.pop()) yield* floor.survey(world, dragon, windows.at(-1));
      this.surveys.delete(floor);
    }
    if (!this.isConcluded) for (const floor of this.floors) yield* floor.conclude(world, dragon, this.ways);
    this.isConcluded = true;
    return this.floors.map(({ raster }) => raster);
  }

  private takeChanges(world: World, dragon: Figure): void {
    const { known } = this;
    const same =
      known?.world === world && known.dragon.profile === dragon.profile && known.dragon.unit.side === dragon.unit.side;
    const changes = same ? world.changesSince(known.revision)?.filter(({ id }) => id !== dragon.id) : undefined;
    this.isConcluded &&= changes?.length === 0;
    this.known = { world, revision: world.revision, dragon };
    const table = tableSurface(world);
    const cell = cellFor(table.box);
    const fresh = (surface: typeof table): TakeoffFloor => {
      const floor = new TakeoffFloor(surface, table.box, cell);
      this.surveys.set(floor, [surface.box]);
      return floor;
    };

    if (!changes || changes.length > MOST_CHANGES) {
      this.surveys.clear();
      this.ways = new WaysOut(world, dragon);
      this.floors = [table, ...surfacesOf(world, world.grid.within(table.box, SOLIDS))].map(fresh);
    } else if (changes.length > 0) {
      const { discs, reach } = buildOf(dragon.profile);
      const [ground, ...raised] = this.floors as [TakeoffFloor, ...TakeoffFloor[]];
      // The wings pass over a low thing, so it changes less ground.
      const reachUnder = (top: number): number => (widestDiscAt(discs, 0, top) ?? discs[0]!).reach;
      const windows = mergeWindows(changes.map(({ box, top }) => growBox(box, reachUnder(top) + TOUCH)));
      this.surveys.set(ground, [...(this.surveys.get(ground) ?? []), ...windows]);

      // A raised floor is small, and the ledge rule ties its cells together, so it is redone whole.
      const touches = ({ surface }: TakeoffFloor): boolean =>
        changes.some(
          (change) =>
            change.top >= surface.level - TOUCH &&
            boxesMeet(surface.box, change.box, reach + TOUCH) &&
            surface.prisms.some((prism) => boxesMeet(prism, change.box, reach + TOUCH)),
        );
      const stale = new Set(raised.filter(touches));
      stale.forEach((floor) => this.surveys.delete(floor));
      const ids = new Set([
        ...changes.map(({ id }) => id),
        ...[...stale].flatMap(({ surface }) => surface.prisms.map(({ id }) => id)),
      ]);
      const kept = raised.filter((floor) => !stale.has(floor));
      const prisms = [...ids].flatMap((id) => world.solid(id)?.prisms ?? []);
      const held = new Set(kept.flatMap(({ surface }) => surface.prisms.filter(({ id }) => ids.has(id))));
      this.floors = [
        ground,
        ...kept,
        ...surfacesOf(
          world,
          prisms.filter((prism) => !held.has(prism)),
        ).map(fresh),
      ];
    }
    this.floors.sort((a, b) => a.surface.level - b.surface.level);
  }
}

/** Past this many changes, starting afresh is quicker than following them. */
const MOST_CHANGES = 200;

/** Joins windows that mostly overlap, as a piece's old and new places do. */
function mergeWindows(windows: Box[]): Box[] {
  const area = (box: Box): number => (box.maxX - box.minX) * (box.maxY - box.minY);
  const merged: Box[] = [];
  for (const window of windows) {
    const index = merged.findIndex((other) => area(joinBoxes(other, window)) <= area(other) + area(window));
    if (index < 0) merged.push(window);
    else merged[index] = joinBoxes(merged[index]!, window);
  }
  return merged;
}
