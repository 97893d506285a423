import { lerp, type Point } from '../../geometry/vector';
import { arcPoints } from '../hatch';
import { mix, type Palette } from '../palette';

// A figure is sketched about its axis with the nose toward −y, in tones that its side's colour fills in.

export type Tone = 'main' | 'dark' | 'light' | 'steel' | 'iron' | 'wood';

export interface Patch {
  tone: Tone;
  /** Outlines to fill, or with `open`, lines to draw. */
  runs: Point[][];
  open?: boolean;
  /** Left out when the figure is small. */
  detail?: boolean;
}

export function tonesOf(colour: string, palette: Palette): Record<Tone, string> {
  return {
    main: colour,
    dark: mix(colour, '#000000', palette.paper ? 0.2 : 0.38),
    light: mix(colour, '#ffffff', 0.42),
    steel: palette.paper ? '#ffffff' : '#dfe3e8',
    iron: palette.paper ? '#222222' : '#3c414a',
    wood: palette.paper ? '#dddddd' : '#c79a5b',
  };
}

export const patch = (tone: Tone, ...runs: Point[][]): Patch => ({ tone, runs });
export const detail = (tone: Tone, ...runs: Point[][]): Patch => ({ tone, runs, detail: true });
export const strokes = (tone: Tone, ...runs: Point[][]): Patch => ({ tone, runs, open: true, detail: true });

/** Points from a flat list of x and y. */
export const path = (...numbers: number[]): Point[] =>
  Array.from({ length: numbers.length / 2 }, (_, index) => [numbers[2 * index]!, numbers[2 * index + 1]!]);

/** The mirror image, running the same way round. */
export const flipped = (run: readonly Point[]): Point[] => run.map(([x, y]): Point => [-x, y]).reverse();
/** A run and its mirror image. */
export const pair = (run: Point[]): Point[][] => [run, flipped(run)];
/** A whole outline from its right half. */
export const symmetric = (half: Point[]): Point[] => [...half, ...flipped(half)];

export const box = (left: number, top: number, right: number, bottom: number): Point[] =>
  path(left, top, right, top, right, bottom, left, bottom);

export const oval = (x: number, y: number, across: number, along = across): Point[] =>
  arcPoints([0, 0], 1)
    .filter((_, index) => index % 5 === 1)
    .map(([u, v]) => [x + u * across, y + v * along]);

/** Cuts every corner of an outline, which rounds it. */
export const rounded = (outline: readonly Point[], share = 0.25): Point[] =>
  outline.flatMap((corner, index) => {
    const next = outline[(index + 1) % outline.length]!;
    return [lerp(corner, next, share), lerp(corner, next, 1 - share)];
  });

/** A curve from one point to another that bends toward a third, without its first point. */
export const curve = (from: Point, toward: Point, to: Point): Point[] =>
  [1, 2, 3, 4, 5, 6].map((step) => lerp(lerp(from, toward, step / 6), lerp(toward, to, step / 6), step / 6));

export const mapPatches = (patches: readonly Patch[], move: (point: Point) => Point): Patch[] =>
  patches.map((one) => ({ ...one, runs: one.runs.map((run) => run.map(move)) }));
