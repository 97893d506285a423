import { element, pathData, type Attributes } from '../../drawing/markup';
import { round, type Point } from '../../geometry/vector';
import type { Rect } from './paper';

/** Pages use greys only, so that a laser printer loses nothing. */
export const INK = {
  black: '#000',
  quiet: '#555',
  rule: '#999',
  faint: '#ccc',
  tint: '#eee',
  white: '#fff',
} as const;

export const pen = (width: number, colour: string = INK.black, dashes?: string): Attributes => ({
  fill: 'none',
  stroke: colour,
  'stroke-width': width,
  'stroke-dasharray': dashes,
});

export const strokes = (lines: readonly (readonly Point[])[], style: Attributes): string =>
  lines.length ? element('path', { d: pathData(lines), ...style }) : '';
export const line = (from: Point, to: Point, style: Attributes): string => strokes([[from, to]], style);
export const polygon = (points: readonly Point[], style: Attributes): string =>
  element('path', { d: pathData([points], 'Z'), ...style });
export const circle = ([cx, cy]: Point, r: number, style: Attributes): string =>
  element('circle', { cx, cy, r, ...style });
export const rectangle = ({ x, y, width, height }: Rect, style: Attributes): string =>
  element('rect', { x, y, width, height, ...style });

export const moved = ([x, y]: Point, content: string, degrees = 0): string =>
  element(
    'g',
    { transform: `translate(${round(x, 3)} ${round(y, 3)})${degrees ? ` rotate(${degrees})` : ''}` },
    content,
  );

/** Shows only what falls inside `box`. A nested viewport clips without an id, which pages could not share. */
export function clipped(box: Rect, content: string, view: Rect = box): string {
  const viewBox = [view.x, view.y, view.width, view.height].map((value) => round(value, 4)).join(' ');
  return element('svg', { x: box.x, y: box.y, width: box.width, height: box.height, viewBox }, content);
}
