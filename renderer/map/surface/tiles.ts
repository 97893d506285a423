import { CanvasSource, Container, Sprite, Texture } from 'pixi.js';
import { shapesOf, type Batch } from '@shared/drawing/look';
import { joinBoxes, type Box } from '@shared/geometry/box';
import type { Camera, Viewport } from '../camera';
import type { Extent } from './extent';
import { Painter, type PictureSource } from './painter';
import type { Stack } from './stack';

/** In device pixels. */
const TILE = 256;
const WHOLE_TILE: Box = { minX: 0, minY: 0, maxX: TILE, maxY: TILE };
/** Tiles this many beyond the view are kept, so that panning back costs nothing. */
const KEPT_AROUND = 2;
const SPARE_CANVASES = 12;
/** Painting looks at the clock after this many shapes. */
const SHAPES_IN_A_STEP = 24;

/** A canvas and the sprite that shows it. */
interface TileCanvas {
  context: CanvasRenderingContext2D;
  sprite: Sprite;
}

interface Tile {
  column: number;
  row: number;
  /** None where there is nothing to draw. */
  canvas?: TileCanvas;
  /** What is left of its first painting, which may take several frames. It is not shown until that ends. */
  unfinished?: Generator<void>;
  /** The tile's own pixels that an edit has put out of date. */
  stale?: Box;
}

/** Makes the tiles' canvases, and keeps a few for use again. */
export class CanvasPool {
  private readonly spare: TileCanvas[] = [];

  constructor(readonly onGpu: boolean) {}

  take(): TileCanvas {
    if (this.spare.length) return this.spare.pop()!;
    const resource = Object.assign(document.createElement('canvas'), { width: TILE, height: TILE });
    const context = resource.getContext('2d', { willReadFrequently: !this.onGpu })!;
    // Only a GPU can afford to smooth a stretched tile.
    const source = new CanvasSource({ resource, scaleMode: this.onGpu ? 'linear' : 'nearest' });
    return { context, sprite: new Sprite({ texture: new Texture({ source }), visible: false }) };
  }

  putBack(canvas: TileCanvas): void {
    canvas.sprite.removeFromParent();
    this.spare.push(canvas);
  }

  trim(kept = SPARE_CANVASES): void {
    for (const { sprite } of this.spare.splice(kept)) sprite.destroy({ texture: true, textureSource: true });
  }
}

/** A stack of batches painted into square tiles at one scale. Sprites are all that Pixi's two renderers draw alike. */
export class Tiles {
  readonly container = new Container();
  readonly scale: number;
  readonly ratio: number;
  private readonly tiles = new Map<string, Tile>();
  /** The tiles that the view needed when it was last at this scale. */
  private needed: Tile[] = [];

  constructor(
    private readonly stack: Stack,
    private readonly pool: CanvasPool,
    private readonly pictures: PictureSource,
    camera: Camera,
    viewport: Viewport,
  ) {
    [this.scale, this.ratio] = [camera.scale, viewport.ratio];
  }

  /** Takes the tiles in a view of its own scale as those to paint, and drops those far from it. */
  cover(camera: Camera, { width, height, ratio }: Viewport): void {
    const [x, y] = [Math.round(camera.x * ratio), Math.round(camera.y * ratio)];
    const [left, right] = [Math.floor(-x / TILE), Math.floor((width * ratio - x) / TILE)];
    const [top, bottom] = [Math.floor(-y / TILE), Math.floor((height * ratio - y) / TILE)];
    for (const [key, tile] of this.tiles) {
      if (Math.max(left - tile.column, tile.column - right, top - tile.row, tile.row - bottom) <= KEPT_AROUND) continue;
      this.release(tile);
      this.tiles.delete(key);
    }
    this.needed = [];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) this.needed.push(this.tileAt(column, row));
    }
  }

  /** Notes the pixels that an edit has touched. */
  touch(extent: Extent): void {
    const density = this.scale * this.ratio;
    const left = Math.floor(extent.minX * density - extent.marginX * this.ratio);
    const right = Math.ceil(extent.maxX * density + extent.marginX * this.ratio);
    const top = Math.floor(extent.minY * density - extent.marginY * this.ratio);
    const bottom = Math.ceil(extent.maxY * density + extent.marginY * this.ratio);
    for (const tile of this.tiles.values()) {
      const minX = Math.max(0, left - tile.column * TILE);
      const maxX = Math.min(TILE, right - tile.column * TILE);
      const minY = Math.max(0, top - tile.row * TILE);
      const maxY = Math.min(TILE, bottom - tile.row * TILE);
      if (!(minX < maxX && minY < maxY)) continue;
      const touched = { minX, minY, maxX, maxY };
      tile.stale = joinBoxes(tile.stale ?? touched, touched);
    }
  }

  /**
   * Paints new tiles until the deadline, and what edits have touched at once, as half an edit must never show.
   * Returns the pixels that changed, counted from the table's corner.
   */
  paint(deadline: number): Box[] {
    const changed: Box[] = [];
    const note = ({ column, row }: Tile, { minX, minY, maxX, maxY }: Box): void => {
      const [x, y] = [column * TILE, row * TILE];
      changed.push({ minX: minX + x, minY: minY + y, maxX: maxX + x, maxY: maxY + y });
    };
    let hasTime = true;
    for (const tile of this.needed) {
      while (tile.unfinished && hasTime) {
        if (tile.unfinished.next().done) {
          tile.unfinished = undefined;
          note(tile, WHOLE_TILE);
        }
        // The processor only records what it is told to paint, until a pixel is asked for. The clock must see that work.
        if (deadline < Infinity && !this.pool.onGpu) tile.canvas?.context.getImageData(0, 0, 1, 1);
        hasTime = performance.now() < deadline;
      }
      if (tile.unfinished || !tile.stale) continue;
      note(tile, tile.stale);
      Array.from(this.painting(tile, tile.canvas ? tile.stale : WHOLE_TILE));
    }
    return changed;
  }

  get isFinished(): boolean {
    return this.needed.every(({ unfinished }) => !unfinished);
  }

  /** The part of the table that it was last asked to cover, in cm. */
  get area(): Box {
    const [first, last, cm] = [this.needed[0]!, this.needed.at(-1)!, TILE / (this.scale * this.ratio)];
    return { minX: first.column * cm, minY: first.row * cm, maxX: (last.column + 1) * cm, maxY: (last.row + 1) * cm };
  }

  /** Lays the finished tiles out for a camera of any scale, but for those wholly behind an area of the table. */
  place(camera: Camera, { width, height, ratio }: Viewport, behind?: Box): void {
    const cm = TILE / (this.scale * this.ratio);
    // Each edge is rounded to a whole pixel, or seams would show between stretched tiles.
    const edge = (origin: number, index: number): number => Math.round((origin + index * cm * camera.scale) * ratio);
    for (const { column, row, canvas, unfinished } of this.tiles.values()) {
      if (!canvas) continue;
      const [left, right] = [edge(camera.x, column), edge(camera.x, column + 1)];
      const [top, bottom] = [edge(camera.y, row), edge(camera.y, row + 1)];
      const isInView = right > 0 && bottom > 0 && left < width * ratio && top < height * ratio;
      const isBehind =
        behind &&
        column * cm >= behind.minX &&
        (column + 1) * cm <= behind.maxX &&
        row * cm >= behind.minY &&
        (row + 1) * cm <= behind.maxY;
      canvas.sprite.visible = isInView && !isBehind && !unfinished;
      canvas.sprite.position.set(left, top);
      canvas.sprite.setSize(right - left, bottom - top);
    }
  }

  destroy(): void {
    for (const tile of this.tiles.values()) this.release(tile);
    this.container.destroy();
  }

  private tileAt(column: number, row: number): Tile {
    const key = `${column} ${row}`;
    if (!this.tiles.has(key)) {
      const tile: Tile = { column, row };
      tile.unfinished = this.painting(tile, WHOLE_TILE);
      this.tiles.set(key, tile);
    }
    return this.tiles.get(key)!;
  }

  private release(tile: Tile): void {
    if (!tile.canvas) return;
    // A painting that was broken off has left its clip behind.
    if (tile.unfinished) tile.canvas.context.restore();
    this.pool.putBack(tile.canvas);
    tile.canvas = undefined;
  }

  /** Paints some of a tile's pixels, pausing after every few shapes. */
  private *painting(tile: Tile, clip: Box): Generator<void> {
    const { scale, ratio } = this;
    const view = { x: -tile.column * TILE, y: -tile.row * TILE, scale, ratio };
    const batchesIn = (pixels: Box): Batch[] => {
      const [minX, maxX] = [(pixels.minX - view.x) / (scale * ratio), (pixels.maxX - view.x) / (scale * ratio)];
      const [minY, maxY] = [(pixels.minY - view.y) / (scale * ratio), (pixels.maxY - view.y) / (scale * ratio)];
      return this.stack.within({ minX, minY, maxX, maxY }, 1 / scale);
    };
    const batches = batchesIn(clip);
    tile.stale = undefined;
    if (!batches.length && (!tile.canvas || !batchesIn(WHOLE_TILE).length)) return this.release(tile);
    if (!tile.canvas) this.container.addChild((tile.canvas = this.pool.take()).sprite);
    const { context, sprite } = tile.canvas;
    const rectangle = [clip.minX, clip.minY, clip.maxX - clip.minX, clip.maxY - clip.minY] as const;
    context.clearRect(...rectangle);
    context.save();
    context.beginPath();
    context.rect(...rectangle);
    context.clip();
    const painter = new Painter(context, view, clip, this.pictures);
    let painted = 0;
    for (const batch of batches) {
      for (const shape of shapesOf(batch, scale)) {
        painter.paint(shape);
        if (++painted % SHAPES_IN_A_STEP === 0) yield;
      }
    }
    context.restore();
    sprite.texture.source.update();
  }
}
