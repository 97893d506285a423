/** A place on the table in cm: x runs right, y down. */
export type Point = readonly [x: number, y: number];
/** A place above the table in cm: z runs up. */
export type Point3 = readonly [x: number, y: number, z: number];

/** The one tolerance of the rules, in cm: an overlap this small is touching. */
export const TOUCH = 0.01;
/** Absorbs floating-point noise, so that "up to" includes its limit. Never a rule's tolerance. */
export const NOISE = 1e-7;

/** A path may be this much over its limit, in cm: its points are written to four decimals. */
export const ROUNDING = 5e-4;

export const add = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const subtract = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const scale = (a: Point, factor: number): Point => [a[0] * factor, a[1] * factor];
export const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1];
export const cross = (a: Point, b: Point): number => a[0] * b[1] - a[1] * b[0];
/** `Math.hypot` guards against an overflow that no table can cause, at several times the cost. */
export const norm = (x: number, y: number): number => Math.sqrt(x * x + y * y);
export const length = (a: Point): number => norm(a[0], a[1]);
export const distance = (a: Point, b: Point): number => norm(a[0] - b[0], a[1] - b[1]);
export const lerp = (a: Point, b: Point, t: number): Point => [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];
export const lift = (a: Point, z: number): Point3 => [a[0], a[1], z];
export const flatten = (a: Point3): Point => [a[0], a[1]];
export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** The direction of `a` with length 1; a zero vector stays zero. */
export function normalize(a: Point): Point {
  const size = length(a);
  return size > 0 ? [a[0] / size, a[1] / size] : a;
}

export const toRadians = (degrees: number): number => (degrees * Math.PI) / 180;
export const toDegrees = (radians: number): number => (radians * 180) / Math.PI;
/** The same direction in [0, 360). */
export const wrapDegrees = (degrees: number): number => ((degrees % 360) + 360) % 360;
/** The shortest turn between two facings, in [-180, 180); clockwise is positive. */
export const turnBetween = (from: number, to: number): number => wrapDegrees(to - from + 180) - 180;

/** Turns a point clockwise, as seen on the map. */
export function rotate(point: Point, degrees: number, centre: Point = [0, 0]): Point {
  const cos = Math.cos(toRadians(degrees));
  const sin = Math.sin(toRadians(degrees));
  const [x, y] = subtract(point, centre);
  return [centre[0] + x * cos - y * sin, centre[1] + x * sin + y * cos];
}

/** The unit vector of a facing: 0 is toward the top edge, 90 toward the right. */
export const heading = (facing: number): Point => [Math.sin(toRadians(facing)), -Math.cos(toRadians(facing))];
/** The facing that looks from one point at another. */
export const bearing = (from: Point, to: Point): number =>
  wrapDegrees(toDegrees(Math.atan2(to[0] - from[0], from[1] - to[1])));

/** Rounds to a number of decimals, never to -0. */
export function round(value: number, decimals = 2): number {
  const factor = 10 ** decimals;
  return Math.round(value * factor) / factor + 0;
}
export const roundPoint = (point: Point, decimals = 2): Point => [round(point[0], decimals), round(point[1], decimals)];
