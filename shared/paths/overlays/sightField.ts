import { discMeets, shapeDistance } from '../../geometry/distance';
import { heightOverlap, type Prism } from '../../geometry/prism';
import { TOUCH, type Point } from '../../geometry/vector';
import type { Profile } from '../../scenario/types';
import { isInRange } from '../../rules/common/combat';
import { attacksOf } from '../../rules/attack';
import { traitsOf } from '../../rules/ruleSets';
import { figureOf, OBSTACLES, type Figure } from '../../table/figure';
import type { World } from '../../table/world';
import { sightLine } from '../../table/sight/line';
import { silhouetteOf, type Silhouette } from '../../table/sight/silhouette';

/** What a cell of the field holds. `blind` is out of sight but in range, where a shot needs no sight. */
export const SIGHT_STATES = { hidden: 0, seen: 1, inRange: 2, blind: 3 } as const;
type SightState = keyof typeof SIGHT_STATES;

export interface SightFieldQuestion {
  unit: string;
  weapon?: string;
  /** The body that is tried in each place. */
  target: Pick<Profile, 'height' | 'baseRadius'>;
  level: 'ground' | 'low';
  /** On the ground, the highest floor that is not above this height is taken. */
  upTo?: number;
  /** A cell's side in cm. */
  cell: number;
}

export interface SightField {
  at: Point;
  cell: number;
  columns: number;
  rows: number;
  /** Values of `SIGHT_STATES`, row by row. */
  values: Uint8Array;
}

/** The target as a figure at some place. Its id is one that nothing on the table can have. */
function probeAt(world: World, { level, upTo = Infinity }: SightFieldQuestion, profile: Profile, at: Point): Figure {
  const floors = world.floorsAt(at);
  const elevation = floors.findLast((floor) => floor <= upTo + TOUCH) ?? floors[0]!;
  return figureOf(
    { id: '', profile: '', side: '', at, flight: level, elevation: level === 'low' ? 0 : elevation },
    profile,
    traitsOf(profile),
  );
}

/** A body that reaches into something over its head would poke through a thin wall, and seem to be in sight. */
function isBuried(world: World, { at, reach, bottom, top }: Silhouette, viewer: string): boolean {
  const isOverHead = (prism: Prism): boolean => prism.top > top - TOUCH && heightOverlap(prism, bottom, top) > TOUCH;
  return world
    .near(at, reach, OBSTACLES)
    .some((prism) => prism.id !== viewer && isOverHead(prism) && discMeets(prism, at[0], at[1], reach - TOUCH));
}

function judgeOf(world: World, question: SightFieldQuestion): (at: Point) => SightState {
  const figure = world.figure(question.unit);
  const viewer = silhouetteOf(world, figure);
  // A card's shot has no weapon to name.
  const weapon = attacksOf(figure.profile, world.options).find(
    (choice) => choice.attack === 'shot' && choice.weapon === question.weapon,
  );
  const { height, baseRadius } = question.target;
  const body: Profile = { id: '', kind: 'dragon', height, baseRadius };
  return (at) => {
    const probe = silhouetteOf(world, probeAt(world, question, body, at));
    if (isBuried(world, probe, viewer.id)) return 'hidden';
    const isSeen = sightLine(world, viewer, probe) !== null;
    if (!weapon || !isInRange(weapon, shapeDistance(viewer.prisms, probe.prisms))) return isSeen ? 'seen' : 'hidden';
    if (isSeen) return 'inRange';
    return weapon.needsSight ? 'hidden' : 'blind';
  };
}

/** Where on the table a unit would see a target, and could shoot it. It yields often, so that it can be cancelled. */
export function* sightField(world: World, question: SightFieldQuestion): Generator<void, SightField> {
  const { cell } = question;
  const { width, depth } = world.scenario.table;
  const [columns, rows] = [Math.ceil(width / cell), Math.ceil(depth / cell)];
  const values = new Uint8Array(columns * rows);
  const judge = judgeOf(world, question);
  const evenAround = (index: number, count: number): number[] =>
    index % 2 === 0 || index === count - 1 ? [index] : [index - 1, index + 1];

  // Every other cell is judged first. One between them is judged only if they disagree, as a target is wider than a cell.
  for (const isFirstPass of [true, false]) {
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const around = evenAround(row, rows).flatMap((y) =>
          evenAround(column, columns).map((x) => values[y * columns + x]!),
        );
        if ((around.length === 1) !== isFirstPass) continue;
        const isPlain = !isFirstPass && around.every((value) => value === around[0]);
        const state = isPlain ? around[0]! : SIGHT_STATES[judge([(column + 0.5) * cell, (row + 0.5) * cell])];
        values[row * columns + column] = state;
        if (!isPlain) yield;
      }
    }
  }
  return { at: [0, 0], cell, columns, rows, values };
}
