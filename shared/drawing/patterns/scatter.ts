import { createNoise2D } from 'simplex-noise';
import type { Box } from '../../geometry/box';
import { add, heading, scale, type Point } from '../../geometry/vector';

/** Gives numbers from 0 up to 1. */
export type Random = () => number;
/** A smooth field from −1 to 1, with features about `size` cm across. */
export type Noise = (at: Point, size: number) => number;

/** The same keys always give the same numbers. */
export function randomFor(...keys: (string | number | undefined)[]): Random {
  let state = 0;
  for (const letter of keys.join()) state = Math.imul(state ^ letter.charCodeAt(0), 0x01000193);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((again ^ (again >>> 15)) >>> 0) / 2 ** 32;
  };
}

export const between = (random: Random, least: number, most: number): number => least + random() * (most - least);

export function noiseFrom(random: Random): Noise {
  const noise = createNoise2D(random);
  return (at, size) => noise(at[0] / size, at[1] / size);
}

/** The spacing, no less than `wanted`, at which a box holds at most this many points. */
export const spacingIn = ({ minX, minY, maxX, maxY }: Box, wanted: number, most: number): number =>
  Math.max(wanted, Math.sqrt(((maxX - minX) * (maxY - minY)) / most), Math.max(maxX - minX, maxY - minY) / most);

/** Points about `spacing` apart, in staggered rows. At a `disorder` of 1, each may be anywhere in its cell. */
export function scatter({ minX, minY, maxX, maxY }: Box, spacing: number, random: Random, disorder = 1): Point[] {
  const count = (length: number): number => Math.max(1, Math.round(length / spacing));
  const [columns, rows] = [count(maxX - minX), count(maxY - minY)];
  const stray = (): number => 0.5 + (random() - 0.5) * disorder;
  return Array.from({ length: columns * rows }, (_, index) => {
    const row = Math.floor(index / columns);
    const stagger = ((row % 2) - 0.5) * 0.5 * (1 - disorder);
    return [
      minX + (((index % columns) + stray() + stagger) * (maxX - minX)) / columns,
      minY + ((row + stray()) * (maxY - minY)) / rows,
    ];
  });
}

/** A clockwise ring that is roughly round. */
export function blob(at: Point, radius: number, corners: number, random: Random, roughness = 0.3): Point[] {
  const turn = random() * 360;
  return Array.from({ length: corners }, (_, index) =>
    add(at, scale(heading(turn + (index * 360) / corners), radius * (1 - roughness * random()))),
  );
}

/** A ring of rounded lobes, as a tree's crown has. */
export function scalloped(at: Point, radius: number, lobes: number, random: Random): Point[] {
  const turn = random() * 360;
  return Array.from({ length: lobes }, (_, lobe) => {
    const reach = radius * between(random, 0.86, 1.04);
    return [0.8, 0.95, 1, 0.95].map((share, step) =>
      add(
        at,
        scale(heading(turn + ((lobe + [0, 0.2, 0.5, 0.8][step]!) * 360) / lobes), (step ? reach : radius) * share),
      ),
    );
  }).flat();
}

/** A few blades from one root, as one line. */
export function tuft([x, y]: Point, size: number, random: Random): Point[] {
  const tip = (lean: number, tall: number): Point => [
    x + size * (lean + between(random, -0.15, 0.15)),
    y - size * tall * between(random, 0.75, 1.1),
  ];
  return [tip(-0.55, 0.7), [x - size * 0.12, y], tip(0, 1), [x + size * 0.12, y], tip(0.55, 0.7)];
}

/** A line that wanders off from a point. */
export function crack(from: Point, facing: number, length: number, random: Random): Point[] {
  const points = [from];
  for (let step = 0; step < 4; step++) {
    points.push(add(points[step]!, scale(heading(facing + between(random, -45, 45)), length / 4)));
  }
  return points;
}

/** A gentle S across a point, along a facing. */
export const ripple = (at: Point, facing: number, length: number): Point[] =>
  [-3, -2, -1, 0, 1, 2, 3].map((step) =>
    add(
      add(at, scale(heading(facing), (step * length) / 6)),
      scale(heading(facing + 90), Math.sin(step) * length * 0.055),
    ),
  );
