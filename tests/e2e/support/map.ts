import { expect, type Page } from '@playwright/test';

type Point = readonly [number, number];

/** Works the map on screen with real pointer input. Places are in cm. */
export class MapDriver {
  readonly stage;

  constructor(readonly page: Page) {
    this.stage = page.locator('[data-camera]');
  }

  /** Waits until the map has a picture, and says which of Pixi's renderers drew it. */
  async ready() {
    const canvas = this.stage.locator('canvas[data-renderer]');
    await canvas.waitFor();
    await this.frame();
    return canvas.getAttribute('data-renderer');
  }

  /** Waits until what has happened so far is drawn. */
  frame() {
    return this.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      do await new Promise(requestAnimationFrame);
      while (document.querySelector('[data-sharpening]'));
    });
  }

  async camera() {
    const [x, y, scale] = (await this.stage.getAttribute('data-camera')).split(' ').map(Number);
    return { x, y, scale };
  }

  /** A place on the table as a point of the page. */
  async point([across, down]: Point): Promise<[number, number]> {
    const [box, { x, y, scale }] = await Promise.all([this.stage.boundingBox(), this.camera()]);
    return [box.x + x + across * scale, box.y + y + down * scale];
  }

  /** Picks one of Design's tools on the rail, and waits until it is in hand. */
  async pick(tool: string) {
    await this.page.locator(`[data-action="tool.${tool}"]`).click();
    await expect(this.page.locator('[data-tool]')).toHaveAttribute('data-tool', tool);
  }

  async hover(at: Point, steps = 1) {
    await this.page.mouse.move(...(await this.point(at)), { steps });
  }

  async click(at: Point) {
    await this.page.mouse.click(...(await this.point(at)));
  }

  /** Drags without letting go. */
  async hold(from: Point, to: Point) {
    await this.hover(from);
    await this.page.mouse.down();
    await this.hover(to, 3);
  }

  async drag(from: Point, to: Point) {
    await this.hold(from, to);
    await this.page.mouse.up();
  }
}
