import { boxCorners, type Box } from '../geometry/box';
import type { Point } from '../geometry/vector';

// Places and radii are in cm on the table. Pens, dots and letters are in pixels: they keep their size
// at any zoom, and on paper the caller says how many cm a pixel is.

export type Hatch = 'diagonal' | 'backward' | 'cross' | 'level' | 'upright';

export interface Paint {
  /** Colours are `#rrggbb`. */
  fill?: string;
  fillOpacity?: number;
  stroke?: string;
  /** In pixels; 1 by default. */
  width?: number;
  /** Dashes and gaps, in pixels. */
  dash?: readonly number[];
  /** Lines over a polygon or a circle, in the colour of `hatchColour`, else of the stroke. */
  hatch?: Hatch;
  hatchColour?: string;
  opacity?: number;
  /** Puts the stroke under the fill, so that rings that overlap show one outline. */
  strokeUnder?: boolean;
  /** Lays corners on whole pixels: for grids and cells, whose edges must not blur. */
  crisp?: boolean;
  /** Left out below this many pixels to the cm, where it would be clutter. */
  minScale?: number;
}

/** Turns a shape's points about the origin and moves them to `at`, so that figures can share their points. */
export interface Transform {
  at: Point;
  facing: number;
}

/** Rings that run the same way add up; one that runs the other way is a hole. */
export interface PolygonShape extends Paint {
  kind: 'polygon';
  rings: readonly (readonly Point[])[];
  place?: Transform;
}
/** Open polylines. */
export interface LinesShape extends Paint {
  kind: 'lines';
  lines: readonly (readonly Point[])[];
  place?: Transform;
}
export interface CircleShape extends Paint {
  kind: 'circle';
  at: Point;
  radius: number;
}
/** A marker of fixed size: `radius` and `offset` are in pixels. */
export interface DotShape extends Paint {
  kind: 'dot';
  at: Point;
  radius: number;
  form?: DotForm;
  offset?: Point;
}
export type DotForm = 'round' | 'square' | 'diamond' | 'triangle' | 'cross' | 'flag';
/** One line of text, centred on `at` in height. `fill` is its colour, and `stroke` a halo. */
export interface TextShape extends Paint {
  kind: 'text';
  at: Point;
  text: string;
  size: number;
  bold?: boolean;
  anchor?: 'start' | 'middle' | 'end';
  offset?: Point;
  /** The colour of a rounded plate behind the text. */
  plate?: string;
  /** One of `RANK`. In a scene, it gives way to texts of a lower rank. */
  rank?: number;
}
export interface ImageShape extends Paint {
  kind: 'image';
  /** A data URL. */
  data: string;
  at: Point;
  width: number;
  depth: number;
}

export type Shape = PolygonShape | LinesShape | CircleShape | DotShape | TextShape | ImageShape;

export const polygon = (outline: readonly Point[], paint: Paint): PolygonShape => polygons([outline], paint);
export const polygons = (rings: PolygonShape['rings'], paint: Paint): PolygonShape => ({
  kind: 'polygon',
  rings,
  ...paint,
});
export const line = (points: readonly Point[], paint: Paint): LinesShape => lines([points], paint);
export const lines = (all: LinesShape['lines'], paint: Paint): LinesShape => ({ kind: 'lines', lines: all, ...paint });
export const circle = (at: Point, radius: number, paint: Paint): CircleShape => ({
  kind: 'circle',
  at,
  radius,
  ...paint,
});
export const dot = (at: Point, radius: number, style: Omit<DotShape, 'kind' | 'at' | 'radius'>): DotShape => ({
  kind: 'dot',
  at,
  radius,
  ...style,
});
export const text = (at: Point, words: string, style: Omit<TextShape, 'kind' | 'at' | 'text'>): TextShape => ({
  kind: 'text',
  at,
  text: words,
  ...style,
});

/** The corners of the upright rectangle between two opposite ones. */
export const rectangle = (a: Point, b: Point): Point[] => [a, [b[0], a[1]], b, [a[0], b[1]]];

/** A shape that is never drawn, and only says how far its batch's detail reaches. */
export const reaching = (box: Box): Shape => line(boxCorners(box), { minScale: Infinity });

export const fade = (shapes: readonly Shape[], opacity: number): Shape[] =>
  shapes.map((shape) => ({ ...shape, opacity: (shape.opacity ?? 1) * opacity }));
