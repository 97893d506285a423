import { difference, EndType, FillRule, inflatePaths, intersect, JoinType, union, type Paths64 } from 'clipper2-ts';
import type { Outline } from './polygon';
import type { Point } from './vector';

/** Clipper works in integers: ten thousand to the cm. */
const UNITS = 1e4;
/** Pieces are swollen by this many units first, so that rounding opens no hairline between them. */
const WELD = 2;
/** In cm: how far the sides of a rounded corner may be from its arc. */
const ARC_ERROR = 0.15;

const pathsOf = (outlines: readonly Outline[]): Paths64 =>
  outlines.map((outline) => outline.map(([x, y]) => ({ x: Math.round(x * UNITS), y: Math.round(y * UNITS) })));
const ringsOf = (paths: Paths64): Outline[] =>
  paths.map((ring) => ring.map(({ x, y }): Point => [x / UNITS, y / UNITS]));
const rounded = (outlines: readonly Outline[], by: number, ends: EndType): Paths64 =>
  inflatePaths(pathsOf(outlines), by * UNITS, JoinType.Round, ends, 2, ARC_ERROR * UNITS);

/** The rings round a set of clockwise outlines. Holes run anticlockwise, so either fill rule draws them. */
export const unionOutlines = (outlines: readonly Outline[]): Outline[] =>
  ringsOf(union(inflatePaths(pathsOf(outlines), WELD, JoinType.Miter, EndType.Polygon), FillRule.NonZero));

/** The rings that lie a distance outside some clockwise outlines, or inside them if it is negative. */
export const offsetOutlines = (outlines: readonly Outline[], by: number): Outline[] =>
  ringsOf(rounded(outlines, by, EndType.Polygon));

/** The rings round what a clockwise outline has in common with some others. */
export const commonOutlines = (outline: Outline, others: readonly Outline[]): Outline[] =>
  ringsOf(intersect(pathsOf([outline]), pathsOf(others), FillRule.NonZero));

/** The rings round what is left of an outline when another is cut out of it. */
export const outlinesWithout = (outline: Outline, cut: Outline): Outline[] =>
  ringsOf(difference(pathsOf([outline]), pathsOf([cut]), FillRule.NonZero));

/** In cm: outlines that reach no further than this into each other only meet. */
const SEAM = 0.05;

/** Whether one outline lies partly over another. */
export const overlaps = (one: Outline, other: Outline): boolean =>
  offsetOutlines(commonOutlines(one, [other]), -SEAM).length > 0;

/** The rings round a strip along a path, with square ends and round bends, cut to an outline. */
export const stripAlong = (path: Outline, width: number, within: Outline): Outline[] =>
  ringsOf(intersect(rounded([path], width / 2, EndType.Butt), pathsOf([within]), FillRule.NonZero));
