import { isShown } from '@shared/drawing/scene';
import { legBetween, passageOf, type Leg } from '@shared/geometry/passage';
import { pathLength } from '@shared/geometry/polygon';
import type { Prism } from '@shared/geometry/prism';
import { distance, lerp, NOISE, TOUCH, type Point } from '@shared/geometry/vector';
import { shapeOf } from '@shared/table/altitude';
import { buildOf, SOLIDS, type Figure } from '@shared/table/figure';
import type { World } from '@shared/table/world';
import type { Ladder, SolidTerrain } from '@shared/scenario/types';

/** A rectangle of the section: `from` and `to` are cm along its path. */
export interface Slab {
  from: number;
  to: number;
  bottom: number;
  top: number;
}

export interface Cut {
  length: number;
  solids: (Slab & { piece: SolidTerrain })[];
  /** Figures that the path meets, whole, as seen from the side. */
  figures: { figure: Figure; body: Slab; parts: Slab[] }[];
  /** `from` is the foot, and `to` the head. */
  ladders: (Slab & { piece: Ladder })[];
}

/** A ladder is shown if both its ends are this near to the path; end on, it would tell nothing. */
const LADDER_REACH = 3;
const LEAST_BEYOND = 5;
const LEAST_LENGTH = 30;

const alongLeg = (leg: Leg, [x, y]: Point): number => (x - leg.x) * leg.dx + (y - leg.y) * leg.dy;
const acrossLeg = (leg: Leg, [x, y]: Point): number => (y - leg.y) * leg.dx - (x - leg.x) * leg.dy;

function silhouette({ outline, radius, bottom, top }: Prism, leg: Leg, start: number): Slab {
  const places = outline.map((corner) => start + alongLeg(leg, corner));
  return { from: Math.min(...places) - radius, to: Math.max(...places) + radius, bottom, top };
}

function cutSolids(cut: Cut, world: World, leg: Leg, corridor: number): void {
  for (const { prism, enter, leave } of world.grid.passages(leg, NOISE + corridor, SOLIDS)) {
    const piece = world.solid(prism.id)!.terrain;
    // What is only beside the path is drawn no longer than it is.
    const whole = silhouette(prism, leg, cut.length);
    const from = Math.max(cut.length + Math.max(0, enter), whole.from);
    const to = Math.min(cut.length + Math.min(leg.length, leave), whole.to);
    if (to - from <= TOUCH) continue;
    const joined = cut.solids.findLast((slab) => slab.piece === piece && slab.to >= from - TOUCH);
    if (joined) Object.assign(joined, { from: Math.min(joined.from, from), to: Math.max(joined.to, to) });
    else cut.solids.push({ piece, from, to, bottom: prism.bottom, top: prism.top });
  }
}

function cutFigures(cut: Cut, world: World, leg: Leg): void {
  for (const figure of world.figures.values()) {
    if (Math.abs(acrossLeg(leg, figure.at)) > buildOf(figure.profile).reach) continue;
    if (!isShown(figure.unit, { reserves: false }) || cut.figures.some((shown) => shown.figure === figure)) continue;
    const prisms = shapeOf(world, figure);
    if (!prisms.some((prism) => passageOf(prism, leg, NOISE))) continue;
    const [body, ...parts] = prisms.map((prism) => silhouette(prism, leg, cut.length));
    cut.figures.push({ figure, body: body!, parts });
  }
}

function cutLadders(cut: Cut, world: World, leg: Leg): void {
  for (const piece of world.ladders.values()) {
    const [foot, head] = [alongLeg(leg, piece.foot), alongLeg(leg, piece.head)];
    if ([piece.foot, piece.head].some((end) => Math.abs(acrossLeg(leg, end)) > LADDER_REACH)) continue;
    if (Math.max(foot, head) < 0 || Math.min(foot, head) > leg.length) continue;
    if (cut.ladders.some((shown) => shown.piece === piece)) continue;
    cut.ladders.push({
      piece,
      from: cut.length + foot,
      to: cut.length + head,
      bottom: piece.bottom ?? 0,
      top: piece.top,
    });
  }
}

/** A path that runs straight on past its end, to show what lies ahead and to give a short one a picture. */
export function runOn(path: readonly Point[]): Point[] {
  const end = path.at(-1)!;
  const before = path.findLast((point) => distance(point, end) > TOUCH);
  if (!before) return [...path];
  const beyond = Math.max(LEAST_BEYOND, LEAST_LENGTH - pathLength(path));
  return [...path, lerp(before, end, 1 + beyond / distance(before, end))];
}

/** What a path goes through, unrolled into one picture. `corridor` takes in the solids that a base of that radius meets. */
export function cutAlong(world: World, path: readonly Point[], corridor = 0): Cut {
  const cut: Cut = { length: 0, solids: [], figures: [], ladders: [] };
  for (const [index, to] of path.slice(1).entries()) {
    const leg = legBetween(path[index]!, to);
    if (leg.length === 0) continue;
    cutSolids(cut, world, leg, corridor);
    cutFigures(cut, world, leg);
    cutLadders(cut, world, leg);
    cut.length += leg.length;
  }
  return cut;
}
