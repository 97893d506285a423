import { insetWithin } from '@shared/drawing/materials';
import { boxCentre, boxOf } from '@shared/geometry/box';
import { clockwise, type Outline } from '@shared/geometry/polygon';
import {
  add,
  cross,
  distance,
  heading,
  lerp,
  lift,
  normalize,
  scale,
  subtract,
  type Point,
  type Point3,
} from '@shared/geometry/vector';
import type { Ladder } from '@shared/scenario/types';
import type { Ring } from '../bodyRings';
import type { Facet } from './raster';

const UP: Point3 = [0, 0, 1];

const sheet = (outline: readonly Point[], z: number, colour: string): Facet => ({
  corners: outline.map((point) => lift(point, z)),
  normal: UP,
  colour,
});

/** An upright prism. It has no underside, since neither the viewer nor the sun is ever below. */
export function prism(outline: readonly Point[], bottom: number, top: number, colour: string): Facet[] {
  const next = (index: number): Point => outline[(index + 1) % outline.length]!;
  const winding = Math.sign(outline.reduce((sum, point, index) => sum + cross(point, next(index)), 0));
  const sides = outline.map((a, index): Facet => {
    const b = next(index);
    const [x, y] = normalize(subtract(b, a));
    return {
      corners: [lift(a, bottom), lift(b, bottom), lift(b, top), lift(a, top)],
      normal: [y * winding, -x * winding, 0],
      colour,
    };
  });
  return [sheet(outline, top, colour), ...sides];
}

/** A round body, from its radius at each of some heights, bottom first, with `count` flats. */
export function lathe(at: Point, rings: readonly Ring[], count: number, colour: string): Facet[] {
  const spoke = (side: number): Point => heading((side * 360) / count);
  const corner = (side: number, [radius, z]: Ring): Point3 => lift(add(at, scale(spoke(side), radius)), z);
  const sides = Array.from({ length: count }, (_, side) => side);
  const bands = rings.slice(1).flatMap((upper, index) => {
    const lower = rings[index]!;
    const [out, up] = normalize([upper[1] - lower[1], (lower[0] - upper[0]) * Math.cos(Math.PI / count)]);
    return sides.map((side): Facet => ({
      corners: [corner(side, lower), corner(side + 1, lower), corner(side + 1, upper), corner(side, upper)],
      normal: lift(scale(spoke(side + 0.5), out), up),
      colour,
    }));
  });
  return [...bands, { corners: sides.map((side) => corner(side, rings.at(-1)!)), normal: UP, colour }];
}

/** A flat face through some corners, seen from the side from which they run clockwise. */
function facet(corners: readonly Point3[], colour: string): Facet {
  const area = (u: 0 | 1 | 2, v: 0 | 1 | 2): number =>
    corners.reduce(
      (sum, a, index) =>
        sum +
        cross([a[u], a[v]], [corners[(index + 1) % corners.length]![u], corners[(index + 1) % corners.length]![v]]),
      0,
    );
  const [x, y, z] = [area(1, 2), area(2, 0), area(0, 1)];
  const size = Math.hypot(x, y, z) || 1;
  return { corners, normal: [x / size, y / size, z / size], colour };
}

/** How far in and down a rock's rim is worn at most, in cm. */
const WEAR = { inward: 2, down: 4.5 };

/** A prism with its rim worn away, unevenly. */
export function boulder(outline: Outline, bottom: number, top: number, colour: string): Facet[] {
  const outer = clockwise(outline);
  const drop = Math.min(WEAR.down, (top - bottom) / 2);
  const cap = insetWithin(outer, () => Math.min(WEAR.inward, drop)).map((at) => lift(at, top));
  const rim = outer.map((at, index) => lift(at, top - drop * (0.55 + 0.15 * ((index * 3) % 4))));
  const sides = outer.flatMap((at, index) => {
    const next = (index + 1) % outer.length;
    return [
      [lift(at, bottom), lift(outer[next]!, bottom), rim[next]!, rim[index]!],
      [rim[index]!, rim[next]!, cap[next]!],
      [rim[index]!, cap[next]!, cap[index]!],
    ];
  });
  return [cap, ...sides].map((corners) => facet(corners, colour));
}

/** A thin plate, seen from both sides. */
export const vane = (corners: readonly Point3[], colour: string): Facet[] =>
  corners.length < 3 ? [] : [facet(corners, colour), facet(corners.toReversed(), colour)];

const SLICES = [12, 45, 75, 105, 135, 168].map((degrees) => heading(degrees));

/** An outline swollen into a ball, a wheel, or a barrel that lies along it. `placed` puts its points on the table. */
export function rounded(
  outline: Outline,
  solid: 'ball' | 'wheel' | 'barrel',
  bottom: number,
  top: number,
  placed: (point: Point) => Point,
  colour: string,
): Facet[] {
  const box = boxOf(outline);
  const [x, y] = boxCentre(box);
  const half = Math.min(top - bottom, solid === 'wheel' ? Infinity : 1.3 * (box.maxX - box.minX)) / 2;
  const slices = SLICES.map(([out, up]) =>
    clockwise(outline).map(([u, v]) =>
      lift(
        placed([solid === 'wheel' ? u : x + (u - x) * out, solid === 'barrel' ? v : y + (v - y) * out]),
        (bottom + top) / 2 + up * half,
      ),
    ),
  );
  const bands = slices.slice(1).flatMap((upper, slice) =>
    upper.flatMap((corner, index) => {
      const [lower, next] = [slices[slice]!, (index + 1) % upper.length];
      return [
        facet([lower[index]!, lower[next]!, corner], colour),
        facet([lower[next]!, upper[next]!, corner], colour),
      ];
    }),
  );
  return [...bands, facet(slices.at(-1)!, colour)];
}

const LADDER_HALF_WIDTH = 1.1;
const RUNG_SPACING = 1.3;
const MOST_RUNGS = 60;

/** A ladder or a stair, as treads between two strings. */
export function treads({ foot, head, bottom = 0, top }: Ladder, colour: string): Facet[] {
  const run = distance(foot, head);
  const forward: Point = run > 0 ? normalize(subtract(head, foot)) : [0, -1];
  const across: Point = [-forward[1], forward[0]];
  const count = Math.min(MOST_RUNGS, Math.ceil(Math.hypot(run, top - bottom) / RUNG_SPACING));
  const place = (share: number, ahead: number, aside: number): Point =>
    add(lerp(foot, head, share), add(scale(forward, ahead), scale(across, aside * LADDER_HALF_WIDTH)));
  const rungs = Array.from({ length: count }, (_, index) => {
    const share = (index + 1) / count;
    const z = bottom + (top - bottom) * share;
    return prism(
      [place(share, -0.3, -1), place(share, 0.3, -1), place(share, 0.3, 1), place(share, -0.3, 1)],
      z - 0.25,
      z,
      colour,
    );
  });
  const strings = [-1, 1].flatMap((aside) => {
    const corners = [
      lift(place(0, -0.5, aside), bottom),
      lift(place(0, 0.5, aside), bottom),
      lift(place(1, 0.5, aside), top),
      lift(place(1, -0.5, aside), top),
    ];
    return [-1, 1].map((way): Facet => ({ corners, normal: lift(scale(across, way), 0), colour }));
  });
  return [...rungs.flat(), ...strings];
}
