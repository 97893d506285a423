import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, CanvasRenderer, Container, Ticker, type Renderer } from 'pixi.js';
import { ORDER, type Look } from '@shared/drawing/look';
import { SceneDrawing } from '@shared/drawing/scene';
import type { Shape } from '@shared/drawing/shapes';
import { joinBoxes, type Box } from '@shared/geometry/box';
import type { Scenario } from '@shared/scenario/types';
import type { Camera, Viewport } from '../camera';
import { MAP_FONT } from './painter';
import { PictureCache } from './pictureCache';
import { ShapeBatches } from './shapeBatches';
import { TileLayer } from './tileLayer';
import { CanvasPool } from './tiles';

export interface Frame {
  scenario: Scenario;
  look: Look;
  camera: Camera;
  viewport: Viewport;
  /** Over the terrain and under the figures. The map holds one picture: the scenario's, or one that leads a list here. */
  floors: readonly (readonly Shape[])[];
  /** Over everything. */
  layers: readonly (readonly Shape[])[];
}

/**
 * A frame paints new tiles for this long, and leaves the rest to the frames after it. While the view moves, showing
 * the tiles takes much of the frame, and more on a denser display.
 */
const PAINT_MS = { moving: 4, resting: 9 };
/** After losing WebGL this often, the map stays on the canvas renderer. */
const MOST_LOSSES = 2;

/** A canvas does not wait for a font, so tiles painted without it would keep the wrong letters. */
export const loadMapFonts = (): Promise<unknown> =>
  Promise.allSettled([400, 600].map((weight) => document.fonts.load(`${weight} 10px ${MAP_FONT}`, 'AЯ↑')));

/** The map's picture. After each `show` it draws until the picture is sharp, and then rests. */
export class Surface {
  private renderer?: Renderer;
  private pool = new CanvasPool(false);
  private readonly stage = new Container({ isRenderGroup: true });
  private readonly pictures: PictureCache;
  /** What changes only with an edit. */
  private readonly still: TileLayer;
  /** What follows the pointer, apart, so that it never makes the table be painted again. */
  private readonly live: TileLayer;
  private readonly drawing = new SceneDrawing();
  private readonly floors = new ShapeBatches(ORDER.floors);
  private readonly layers = new ShapeBatches(0);
  private frame?: Frame;
  private request = 0;
  /** The camera and the size of the picture on the canvas. */
  private shownView?: string;
  private losses = 0;
  private destroyed = false;

  constructor(
    private readonly host: HTMLElement,
    onPictureFault: () => void,
  ) {
    this.pictures = new PictureCache(this.repaint, onPictureFault);
    this.still = new TileLayer(this.pictures.get);
    this.live = new TileLayer(this.pictures.get);
    this.stage.addChild(this.still.container, this.live.container);
  }

  async start(): Promise<void> {
    const fonts = loadMapFonts();
    // Pixi's own ticker would wake an idle window 60 times a second.
    Ticker.system.autoStart = false;
    const renderer = await autoDetectRenderer({
      preference: this.losses < MOST_LOSSES ? ['webgl', 'canvas'] : ['canvas'],
      skipExtensionImports: true,
      gcActive: false,
      width: 1,
      height: 1,
    });
    await fonts;
    if (this.destroyed) return renderer.destroy();
    this.renderer = renderer;
    this.pool = new CanvasPool(!(renderer instanceof CanvasRenderer));
    renderer.canvas.addEventListener('webglcontextlost', this.restart);
    renderer.canvas.addEventListener('contextrestored', this.repaint);
    renderer.canvas.dataset.renderer = renderer.name;
    this.host.replaceChildren(renderer.canvas);
    this.repaint();
  }

  show(frame: Frame): void {
    this.frame = frame;
    this.request ||= requestAnimationFrame(this.draw);
  }

  destroy(): void {
    this.destroyed = true;
    cancelAnimationFrame(this.request);
    this.dropRenderer();
    this.pictures.clear();
    this.stage.destroy({ children: true });
  }

  private dropRenderer(): void {
    this.still.unload();
    this.live.unload();
    this.pool.trim(0);
    this.renderer?.canvas.removeEventListener('webglcontextlost', this.restart);
    this.renderer?.destroy();
    this.renderer = this.shownView = undefined;
  }

  /** A lost context may never be given back, so the map starts on a new one at once. */
  private readonly restart = (): void => {
    this.losses++;
    this.dropRenderer();
    void this.start();
  };

  private readonly repaint = (): void => {
    this.still.unload();
    this.shownView = undefined;
    if (this.frame) this.show(this.frame);
  };

  private readonly draw = (): void => {
    this.request = 0;
    const { renderer, frame, still, live, pool } = this;
    if (!renderer || !frame?.viewport.width || !frame.viewport.height) return;
    const { scenario, look, camera, viewport } = frame;
    if (!scenario.picture && !frame.floors.some(([shape]) => shape?.kind === 'image')) this.pictures.clear();
    still.change(this.drawing.update(scenario, look));
    still.change(this.floors.update(frame.floors));
    live.change(this.layers.update(frame.layers));
    const [width, height] = [Math.round(viewport.width * viewport.ratio), Math.round(viewport.height * viewport.ratio)];
    if (renderer.width !== width || renderer.height !== height) renderer.resize(width, height);
    const view = [camera.x, camera.y, camera.scale, width, height, viewport.ratio, look.palette.surround].join();
    const budget = view === this.shownView ? PAINT_MS.resting : PAINT_MS.moving / viewport.ratio ** 2;
    const deadline = performance.now() + budget;
    const changes = [live, still].map((layer) => layer.paint(pool, camera, viewport, deadline));
    const isPartial = view === this.shownView && changes.every((boxes) => boxes !== undefined);
    this.present(renderer, frame, isPartial ? changes.flat() : undefined);
    this.shownView = view;

    const isSharp = still.isSharp && live.isSharp;
    renderer.canvas.toggleAttribute('data-sharpening', !isSharp);
    if (isSharp) pool.trim();
    else this.show(frame);
  };

  /** Shows the tiles. A 2D canvas keeps its picture, so it needs only the parts that changed, if those are known. */
  private present(renderer: Renderer, { look, camera, viewport }: Frame, changed?: Box[]): void {
    if (changed?.length === 0) return;
    const context = changed && renderer instanceof CanvasRenderer ? renderer.canvasContext.rootContext : undefined;
    if (context) {
      const { minX, minY, maxX, maxY } = changed!.reduce(joinBoxes);
      context.save();
      context.resetTransform();
      context.beginPath();
      context.rect(
        minX + Math.round(camera.x * viewport.ratio),
        minY + Math.round(camera.y * viewport.ratio),
        maxX - minX,
        maxY - minY,
      );
      context.clip();
    }
    renderer.render({ container: this.stage, clearColor: look.palette.surround });
    context?.restore();
  }
}
