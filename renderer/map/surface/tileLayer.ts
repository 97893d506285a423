import { Container } from 'pixi.js';
import type { BatchChange } from '@shared/drawing/look';
import type { Box } from '@shared/geometry/box';
import type { Camera, Viewport } from '../camera';
import type { PictureSource } from './painter';
import { Stack } from './stack';
import { Tiles, type CanvasPool } from './tiles';

/** A leap to another scale by more than this is no zoom, and is painted at once. */
const GREATEST_STEP = 2.5;

/**
 * One layer of the map. A pan moves its tiles, and an edit repaints only the pixels that it touches. A zoom
 * stretches the tiles that it has, while sharp ones are painted behind them, a few milliseconds in each frame.
 */
export class TileLayer {
  readonly container = new Container();
  private readonly stack = new Stack();
  private shown?: Tiles;
  /** These take the place of those shown once they are all painted. */
  private sharper?: Tiles;
  private lastScale = 0;
  private isEdited = false;

  constructor(private readonly pictures: PictureSource) {}

  change({ removed, added }: BatchChange): void {
    for (const extent of this.stack.change(removed, added)) {
      this.shown?.touch(extent);
      this.isEdited = true;
    }
  }

  get isSharp(): boolean {
    return this.shown?.scale === this.lastScale && this.shown.isFinished;
  }

  /** Returns the pixels that changed, counted from the table's corner, or nothing if all the tiles are new. */
  paint(pool: CanvasPool, camera: Camera, viewport: Viewport, deadline: number): Box[] | undefined {
    const { scale } = camera;
    const step = Math.max(scale / this.lastScale, this.lastScale / scale);
    // Stretched tiles are never mended, so an edit in the middle of a zoom starts afresh too.
    const isOutdated = this.isEdited && this.shown?.scale !== scale;
    if (isOutdated || step > GREATEST_STEP || this.shown?.ratio !== viewport.ratio) this.unload();
    [this.lastScale, this.isEdited] = [scale, false];

    const before = this.shown;
    if (before?.scale === scale) this.dropSharper();
    else if (this.sharper?.isFinished) {
      before?.destroy();
      [this.shown, this.sharper] = [this.sharper, undefined];
    }
    // Tiles for a scale that the zoom has passed are worth finishing only while it goes on.
    if (step === 1 && this.sharper?.scale !== scale) this.dropSharper();

    const create = (): Tiles => {
      const tiles = new Tiles(this.stack, pool, this.pictures, camera, viewport);
      this.container.addChildAt(tiles.container, 0);
      return tiles;
    };
    const shown = (this.shown ??= create());
    const tiles = shown.scale === scale ? shown : (this.sharper ??= create());
    if (tiles.scale === scale) tiles.cover(camera, viewport);
    // The first picture is painted whole, and a frame that shows new tiles has no time for more.
    const changed = tiles.paint(!before ? Infinity : shown === before ? deadline : 0);
    shown.place(camera, viewport);
    this.sharper?.place(camera, viewport, shown.area);
    if (shown !== before) return undefined;
    return tiles === shown ? changed : [];
  }

  /** Gives up every tile; the next `paint` makes them all again. */
  unload(): void {
    this.dropSharper();
    this.shown?.destroy();
    this.shown = undefined;
  }

  private dropSharper(): void {
    this.sharper?.destroy();
    this.sharper = undefined;
  }
}
