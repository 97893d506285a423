import { heading, lerp, type Point } from '../../geometry/vector';

// A figure is sketched about its axis with the nose toward −y, in tones that its side's colour fills in.

export type Tone = 'main' | 'dark' | 'light' | 'steel' | 'iron' | 'wood';

export interface SketchPart {
  tone: Tone;
  /** Outlines to fill, or with `open`, lines to draw. */
  runs: Point[][];
  open?: boolean;
  /** Left out when the figure is small. */
  detail?: boolean;
  /** For the 3D view: its bottom and its top, as shares of the figure's height. */
  span?: readonly [bottom: number, top: number];
  /** For the 3D view, if it is not flat-sided: a ball, a wheel, a barrel that lies along the figure, or a wing that rises to its tip. */
  solid?: 'ball' | 'wheel' | 'barrel' | 'wing';
}

export const filled = (tone: Tone, ...runs: Point[][]): SketchPart => ({ tone, runs });
export const detail = (tone: Tone, ...runs: Point[][]): SketchPart => ({ tone, runs, detail: true });
export const strokes = (tone: Tone, ...runs: Point[][]): SketchPart => ({ tone, runs, open: true, detail: true });

export const span = (bottom: number, top: number, ...parts: SketchPart[]): SketchPart[] =>
  parts.map((part) => ({ ...part, span: [bottom, top] }));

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
  Array.from({ length: 18 }, (_, index) => heading(4 + 20 * index)).map(([u, v]) => [x + u * across, y + v * along]);

/** Cuts every corner of an outline, which rounds it. */
export const rounded = (outline: readonly Point[], share = 0.25): Point[] =>
  outline.flatMap((corner, index) => {
    const next = outline[(index + 1) % outline.length]!;
    return [lerp(corner, next, share), lerp(corner, next, 1 - share)];
  });

/** A curve from one point to another that bends toward a third, without its first point. */
export const curve = (from: Point, toward: Point, to: Point): Point[] =>
  [1, 2, 3, 4, 5, 6].map((step) => lerp(lerp(from, toward, step / 6), lerp(toward, to, step / 6), step / 6));

export const mapSketch = (parts: readonly SketchPart[], move: (point: Point) => Point): SketchPart[] =>
  parts.map((one) => ({ ...one, runs: one.runs.map((run) => run.map(move)) }));
