import { shapesOf, type Batch } from '@shared/drawing/look';
import type { BatchChange } from '@shared/drawing/scene';
import { joinBoxes, type Box } from '@shared/geometry/box';
import { CanvasSource, Container, Sprite, Texture } from 'pixi.js';
import type { Camera, Size } from '../camera';
import type { Extent } from './extent';
import { Painter, type PictureSource } from './painter';
import { Stack } from './stack';

/** In device pixels. */
const TILE = 256;
/** Tiles this many beyond the view are kept, so that panning back costs nothing. */
const KEPT_AROUND = 2;
const SPARE_SHEETS = 12;

/** A canvas and the sprite that shows it. */
interface Sheet {
  context: CanvasRenderingContext2D;
  sprite: Sprite;
}

interface Tile {
  column: number;
  row: number;
  /** None where there is nothing to draw. */
  sheet?: Sheet;
  /** The tile's own pixels that are out of date. */
  stale?: Box;
}

const wholeTile = (): Box => ({ minX: 0, minY: 0, maxX: TILE, maxY: TILE });
const destroySheet = ({ sprite }: Sheet): void => sprite.destroy({ texture: true, textureSource: true });

/**
 * Batches painted into square tiles at the screen's own resolution. Panning moves the tiles, and an edit
 * repaints only the pixels that it touches. Sprites are all that Pixi's two renderers draw alike.
 */
export class TileLayer {
  readonly container = new Container();
  private readonly stack = new Stack();
  private readonly tiles = new Map<string, Tile>();
  private readonly spare: Sheet[] = [];
  /** Where tiles were painted since `takeRepainted`, in the view's pixels. */
  private repainted?: Box;
  private scale = 0;
  private ratio = 1;

  constructor(private readonly pictures: PictureSource) {}

  change({ removed, added }: BatchChange): void {
    for (const extent of this.stack.change(removed, added)) this.touch(extent);
  }

  repaintAll(): void {
    for (const tile of this.tiles.values()) tile.stale = wholeTile();
  }

  /** Shows the tiles that it has, stretched to a camera of another scale. */
  stretch(camera: Camera, ratio: number): void {
    this.container.position.set(Math.round(camera.x * ratio), Math.round(camera.y * ratio));
    this.container.scale.set((camera.scale * ratio) / (this.scale * this.ratio));
  }

  /** Brings every tile in view up to date, and returns how many batches that took. */
  paint(camera: Camera, size: Size, ratio: number): number {
    if (camera.scale !== this.scale || ratio !== this.ratio) {
      for (const tile of this.tiles.values()) this.release(tile);
      this.tiles.clear();
      [this.scale, this.ratio] = [camera.scale, ratio];
    }
    this.stretch(camera, ratio);
    const { x, y } = this.container.position;
    const [left, right] = [Math.floor(-x / TILE), Math.floor((size.width * ratio - x) / TILE)];
    const [top, bottom] = [Math.floor(-y / TILE), Math.floor((size.height * ratio - y) / TILE)];
    for (const [key, tile] of this.tiles) {
      const away = Math.max(left - tile.column, tile.column - right, top - tile.row, tile.row - bottom);
      if (tile.sheet) tile.sheet.sprite.visible = away <= 0;
      if (away <= KEPT_AROUND) continue;
      this.release(tile);
      this.tiles.delete(key);
    }
    let painted = 0;
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) painted += this.refresh(this.tileAt(column, row));
    }
    this.spare.splice(SPARE_SHEETS).forEach(destroySheet);
    return painted;
  }

  takeRepainted(): Box | undefined {
    const { repainted } = this;
    this.repainted = undefined;
    return repainted;
  }

  /** Frees every canvas and texture; the next `paint` makes them again. */
  unload(): void {
    for (const tile of this.tiles.values()) this.release(tile);
    this.tiles.clear();
    this.spare.splice(0).forEach(destroySheet);
  }

  private tileAt(column: number, row: number): Tile {
    const key = `${column} ${row}`;
    if (!this.tiles.has(key)) this.tiles.set(key, { column, row, stale: wholeTile() });
    return this.tiles.get(key)!;
  }

  private touch(extent: Extent): void {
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

  private refresh(tile: Tile): number {
    if (!tile.stale) return 0;
    const { scale, ratio } = this;
    const view = { x: -tile.column * TILE, y: -tile.row * TILE, scale, ratio };
    const batchesIn = (pixels: Box): Batch[] => {
      const [minX, maxX] = [(pixels.minX - view.x) / (scale * ratio), (pixels.maxX - view.x) / (scale * ratio)];
      const [minY, maxY] = [(pixels.minY - view.y) / (scale * ratio), (pixels.maxY - view.y) / (scale * ratio)];
      return this.stack.within({ minX, minY, maxX, maxY }, 1 / scale);
    };
    const clip = tile.sheet ? tile.stale : wholeTile();
    const batches = batchesIn(clip);
    this.noteRepainted(tile, tile.stale);
    tile.stale = undefined;
    if (!batches.length && (!tile.sheet || !batchesIn(wholeTile()).length)) {
      this.release(tile);
      return 0;
    }
    const { context, sprite } = (tile.sheet ??= this.takeSheet(tile));
    const rectangle = [clip.minX, clip.minY, clip.maxX - clip.minX, clip.maxY - clip.minY] as const;
    context.clearRect(...rectangle);
    context.save();
    context.beginPath();
    context.rect(...rectangle);
    context.clip();
    const painter = new Painter(context, view, clip, this.pictures);
    for (const batch of batches) for (const shape of shapesOf(batch, scale)) painter.paint(shape);
    context.restore();
    sprite.texture.source.update();
    return batches.length;
  }

  private noteRepainted({ column, row }: Tile, { minX, minY, maxX, maxY }: Box): void {
    const [x, y] = [this.container.x + column * TILE, this.container.y + row * TILE];
    const box = { minX: minX + x, minY: minY + y, maxX: maxX + x, maxY: maxY + y };
    this.repainted = joinBoxes(this.repainted ?? box, box);
  }

  private takeSheet({ column, row }: Tile): Sheet {
    const sheet = this.spare.pop() ?? createSheet();
    sheet.sprite.position.set(column * TILE, row * TILE);
    sheet.sprite.visible = true;
    this.container.addChild(sheet.sprite);
    return sheet;
  }

  private release(tile: Tile): void {
    if (!tile.sheet) return;
    tile.sheet.sprite.removeFromParent();
    this.spare.push(tile.sheet);
    tile.sheet = undefined;
  }
}

function createSheet(): Sheet {
  const canvas = Object.assign(document.createElement('canvas'), { width: TILE, height: TILE });
  // Keeps the canvas off the GPU, where it could be lost and where a huge picture would not fit.
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  return { context, sprite: new Sprite(new Texture({ source: new CanvasSource({ resource: canvas }) })) };
}
