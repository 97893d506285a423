import { add, round, scale, type Point } from '../geometry/vector';
import { hatchOf } from './hatch';
import { BASELINE, DOT_OUTLINES, HALO_WIDTH, textBox } from './lettering';
import { element, escapeMarkup, pathData, type Attributes } from './markup';
import type { DotShape, Transform, Shape, TextShape } from './shapes';

export interface SvgOptions {
  /** How many cm of the table one pixel of a pen or a letter covers. */
  pixel: number;
  fontFamily?: string;
}

export interface SvgDocumentOptions extends SvgOptions {
  /** The part of the table to show, in cm. */
  view: { at: Point; width: number; depth: number };
  /** The document's size, as in `120cm`; by default it fills its parent. */
  size?: { width: string; height: string };
  title?: string;
}

function dotGeometry({ at, radius, form = 'round', offset = [0, 0] }: DotShape, pixel: number): [string, Attributes] {
  const centre = add(at, scale(offset, pixel));
  if (form === 'round') return ['circle', { cx: centre[0], cy: centre[1], r: radius * pixel }];
  return [
    'path',
    { d: pathData([DOT_OUTLINES[form].map((corner) => add(centre, scale(corner, radius * pixel)))], 'Z') },
  ];
}

// Letters are set at their size in pixels and scaled, since browsers space tiny font sizes badly.
function textMarkup(shape: TextShape, pixel: number): string {
  const { at, size, offset = [0, 0], plate, stroke } = shape;
  const box = textBox(shape);
  const words = escapeMarkup(shape.text);
  const place = { x: offset[0], y: offset[1] + size * BASELINE };
  const halo = { fill: stroke, stroke, 'stroke-width': shape.width ?? HALO_WIDTH, 'paint-order': 'stroke' };
  const frame = { x: box.left, y: box.top, width: box.width, height: box.height, rx: box.height / 2, fill: plate };
  return element(
    'g',
    {
      transform: `translate(${round(at[0], 3)} ${round(at[1], 3)}) scale(${round(pixel, 6)})`,
      'font-size': size,
      'font-weight': shape.bold && 600,
      'text-anchor': shape.anchor ?? 'middle',
      opacity: shape.opacity,
    },
    (plate ? element('rect', frame) : '') +
      element('text', { ...place, ...(stroke && halo), fill: shape.fill ?? '#000000' }, words),
  );
}

function shapeMarkup(shape: Shape, pixel: number): string {
  const { opacity } = shape;
  if (shape.kind === 'text') return textMarkup(shape, pixel);
  if (shape.kind === 'image') {
    // Anything else could make a viewer fetch an address or read a file.
    if (!/^data:image\/(png|jpeg|webp);base64,/.test(shape.data)) return '';
    const frame = { x: shape.at[0], y: shape.at[1], width: shape.width, height: shape.depth };
    return element('image', { ...frame, preserveAspectRatio: 'none', opacity, href: shape.data });
  }
  const [name, geometry] = geometryOf(shape, pixel);
  const fill = { fill: shape.fill ?? 'none', 'fill-opacity': shape.fillOpacity };
  const pen = shape.stroke && {
    stroke: shape.stroke,
    'stroke-width': (shape.width ?? 1) * pixel,
    'stroke-dasharray': shape.dash?.map((length) => round(length * pixel, 4)).join(' '),
  };
  const draw = (paint: Attributes): string =>
    element(name, { ...geometry, ...paint, opacity, 'shape-rendering': shape.crisp && !pen && 'crispEdges' });
  const hatch = hatchOf(shape, pixel);
  const body = shape.strokeUnder && pen ? draw({ fill: 'none', ...pen }) + draw(fill) : draw({ ...fill, ...pen });
  return hatch ? body + shapeMarkup(hatch, pixel) : body;
}

const transformOf = (place?: Transform): string | undefined =>
  place && `translate(${round(place.at[0], 3)} ${round(place.at[1], 3)}) rotate(${round(place.facing, 3)})`;

function geometryOf(shape: Exclude<Shape, { kind: 'text' | 'image' }>, pixel: number): [string, Attributes] {
  switch (shape.kind) {
    case 'polygon':
      return ['path', { d: pathData(shape.rings, 'Z'), transform: transformOf(shape.place) }];
    case 'lines':
      return ['path', { d: pathData(shape.lines, ''), transform: transformOf(shape.place) }];
    case 'circle':
      return ['circle', { cx: shape.at[0], cy: shape.at[1], r: shape.radius }];
    case 'dot':
      return dotGeometry(shape, pixel);
  }
}

/** Shapes as one `<g>` element whose user unit is the cm. */
export function shapesToSvg(shapes: readonly Shape[], { pixel, fontFamily }: SvgOptions): string {
  const body = shapes
    .filter((shape) => (shape.minScale ?? 0) * pixel <= 1)
    .map((shape) => shapeMarkup(shape, pixel))
    .join('');
  return element('g', { 'stroke-linejoin': 'round', 'font-family': fontFamily }, body);
}

/** Shapes as a whole SVG file. */
export function svgDocument(shapes: readonly Shape[], options: SvgDocumentOptions): string {
  const { view, size, title, pixel, fontFamily = 'Inter, Arial, sans-serif' } = options;
  const viewBox = [...view.at, view.width, view.depth].map((value) => round(value, 4)).join(' ');
  const heading = title ? element('title', {}, escapeMarkup(title)) : '';
  const content = heading + shapesToSvg(shapes, { pixel, fontFamily });
  return element('svg', { xmlns: 'http://www.w3.org/2000/svg', viewBox, ...size }, content);
}
