import { FillRule, inflatePaths, JoinType, EndType, union, type Paths64 } from 'clipper2-ts';
import type { Outline } from './polygon';
import type { Point } from './vector';

/** Clipper works in integers: ten thousand to the cm. */
const UNITS = 1e4;
/** Pieces are swollen by this many units first, so that rounding opens no hairline between them. */
const WELD = 2;

/** The rings round a set of clockwise outlines. Holes run anticlockwise, so either fill rule draws them. */
export function unionOutlines(outlines: readonly Outline[]): Outline[] {
  const paths: Paths64 = outlines.map((outline) =>
    outline.map(([x, y]) => ({ x: Math.round(x * UNITS), y: Math.round(y * UNITS) })),
  );
  const welded = union(inflatePaths(paths, WELD, JoinType.Miter, EndType.Polygon), FillRule.NonZero);
  return welded.map((ring) => ring.map(({ x, y }): Point => [x / UNITS, y / UNITS]));
}
