import { hatchOf } from '@shared/drawing/hatch';
import { BASELINE, DOT_OUTLINES, HALO_WIDTH, textBox } from '@shared/drawing/lettering';
import type { DotShape, ImageShape, LinesShape, PolygonShape, Shape, TextShape } from '@shared/drawing/shapes';
import type { Box } from '@shared/geometry/box';
import { toRadians, type Point } from '@shared/geometry/vector';

export const MAP_FONT = 'Inter, system-ui, sans-serif';
const ALIGNMENTS = { start: 'left', middle: 'center', end: 'right' } as const;
const SOLID: number[] = [];

/** A canvas's view of the table: a point at `p` cm lands on `p * scale * ratio + [x, y]` of its pixels. */
export interface Projection {
  x: number;
  y: number;
  scale: number;
  /** Device pixels to a CSS pixel. */
  ratio: number;
}

export type PictureSource = (data: string, pixelsWide: number) => CanvasImageSource | undefined;

const hatchings = new WeakMap<Shape, { scale: number; lines?: Shape }>();

function hatchingAt(shape: Shape, scale: number): Shape | undefined {
  if (hatchings.get(shape)?.scale !== scale) hatchings.set(shape, { scale, lines: hatchOf(shape, 1 / scale) });
  return hatchings.get(shape)!.lines;
}

/** Paints shapes on a 2D canvas. It projects points itself, which spares a transform for each shape. */
export class Painter {
  private readonly density: number;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly view: Projection,
    /** The canvas's pixels that are being painted; what lies wholly outside may be skipped. */
    private readonly clip: Box,
    private readonly pictures: PictureSource,
  ) {
    this.density = view.scale * view.ratio;
    context.lineJoin = 'round';
  }

  paint(shape: Shape): void {
    if (shape.minScale && shape.minScale > this.view.scale) return;
    if (shape.kind === 'text') return this.write(shape);
    if (shape.kind === 'image') return this.show(shape);
    this.context.beginPath();
    if (shape.kind === 'circle') this.ring(this.project(shape.at), shape.radius * this.density);
    else if (shape.kind === 'dot') this.mark(shape);
    else if (!this.trace(shape)) return;
    if (shape.strokeUnder) this.stroke(shape);
    this.fill(shape);
    if (!shape.strokeUnder) this.stroke(shape);
    const hatching = shape.hatch && hatchingAt(shape, this.view.scale);
    if (hatching) this.paint(hatching);
  }

  private project(at: Point, offset: Point = [0, 0]): Point {
    const { x, y, ratio } = this.view;
    return [at[0] * this.density + x + offset[0] * ratio, at[1] * this.density + y + offset[1] * ratio];
  }

  private ring([x, y]: Point, radius: number): void {
    this.context.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
  }

  private mark({ at, radius, form = 'round', offset }: DotShape): void {
    const [x, y] = this.project(at, offset);
    const size = radius * this.view.ratio;
    if (form === 'round') return this.ring([x, y], size);
    for (const [u, v] of DOT_OUTLINES[form]) this.context.lineTo(x + u * size, y + v * size);
    this.context.closePath();
  }

  private penOf(shape: Shape): number {
    const width = (shape.width ?? 1) * this.view.ratio;
    return shape.crisp ? Math.max(1, Math.round(width)) : width;
  }

  private isOutside(run: readonly Point[], margin: number): boolean {
    const { clip, density, view } = this;
    let sides = 0b1111;
    for (let index = 0; index < run.length && sides; index++) {
      const x = run[index]![0] * density + view.x;
      const y = run[index]![1] * density + view.y;
      sides &=
        (x < clip.minX - margin ? 1 : 0) |
        (x > clip.maxX + margin ? 2 : 0) |
        (y < clip.minY - margin ? 4 : 0) |
        (y > clip.maxY + margin ? 8 : 0);
    }
    return sides !== 0;
  }

  /** Adds a shape's runs to the path, and says whether any is in sight. */
  private trace(shape: PolygonShape | LinesShape): boolean {
    const { context, density } = this;
    const { place, crisp } = shape;
    const pen = shape.stroke ? this.penOf(shape) : 0;
    const turn = place ? toRadians(place.facing) : 0;
    const [cos, sin] = [Math.cos(turn) * density, Math.sin(turn) * density];
    const [left, top] = place ? this.project(place.at) : [this.view.x, this.view.y];
    const half = (pen % 2) / 2;
    let any = false;
    for (const run of shape.kind === 'polygon' ? shape.rings : shape.lines) {
      if (!place && this.isOutside(run, pen + 1)) continue;
      any = true;
      for (let index = 0; index < run.length; index++) {
        const point = run[index]!;
        let x = left + point[0] * cos - point[1] * sin;
        let y = top + point[0] * sin + point[1] * cos;
        if (crisp) [x, y] = [Math.round(x - half) + half, Math.round(y - half) + half];
        if (index) context.lineTo(x, y);
        else context.moveTo(x, y);
      }
      if (shape.kind === 'polygon' && pen) context.closePath();
    }
    return any;
  }

  private fill({ fill, opacity = 1, fillOpacity = 1 }: Shape): void {
    if (!fill) return;
    this.context.globalAlpha = opacity * fillOpacity;
    this.context.fillStyle = fill;
    this.context.fill();
  }

  private stroke(shape: Shape): void {
    const { context } = this;
    if (!shape.stroke) return;
    context.globalAlpha = shape.opacity ?? 1;
    context.strokeStyle = shape.stroke;
    context.lineWidth = this.penOf(shape);
    if (shape.dash) context.setLineDash(shape.dash.map((length) => length * this.view.ratio));
    context.stroke();
    if (shape.dash) context.setLineDash(SOLID);
  }

  private write(shape: TextShape): void {
    const { context } = this;
    const { ratio } = this.view;
    context.globalAlpha = shape.opacity ?? 1;
    if (shape.plate) {
      const { left, top, width, height } = textBox(shape);
      const [x, y] = this.project(shape.at, [left, top]);
      context.beginPath();
      context.roundRect(Math.round(x), Math.round(y), width * ratio, height * ratio, (height * ratio) / 2);
      context.fillStyle = shape.plate;
      context.fill();
    }
    const [x, middle] = this.project(shape.at, shape.offset);
    const y = Math.round(middle + shape.size * BASELINE * ratio);
    context.font = `${shape.bold ? 600 : 400} ${shape.size * ratio}px ${MAP_FONT}`;
    context.textAlign = ALIGNMENTS[shape.anchor ?? 'middle'];
    if (shape.stroke) {
      context.strokeStyle = shape.stroke;
      context.lineWidth = (shape.width ?? HALO_WIDTH) * ratio;
      context.strokeText(shape.text, x, y);
    }
    context.fillStyle = shape.fill ?? '#000000';
    context.fillText(shape.text, x, y);
  }

  private show({ data, at, width, depth, opacity = 1 }: ImageShape): void {
    const picture = this.pictures(data, width * this.density);
    if (!picture) return;
    this.context.globalAlpha = opacity;
    this.context.drawImage(picture, ...this.project(at), width * this.density, depth * this.density);
  }
}
