import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createScenario } from '../../shared/scenario/create';
import { MapDriver } from './support/map';
import { expect, test } from './support/test';

async function open(launch, folder, fields, options = {}) {
  const file = join(folder, 'map.parapet.json');
  writeFileSync(file, JSON.stringify(createScenario(fields)));
  const parapet = await launch({ file, ...options });
  const map = new MapDriver(parapet.page);
  await map.ready();
  async function saved(isDone) {
    await parapet.menu('file.save');
    const read = () => JSON.parse(readFileSync(file, 'utf8'));
    await expect.poll(() => isDone(read())).toBeTruthy();
    return read();
  }
  return { parapet, page: parapet.page, map, saved };
}

/** The window's own pixels, as the user sees them: RGB at any point of the page. */
async function capture({ app, page }) {
  await new MapDriver(page).frame();
  const ratio = await page.evaluate(() => devicePixelRatio);
  const { width, bytes } = await app.evaluate(
    async ({ nativeImage }, png) => {
      const image = nativeImage.createFromBuffer(Buffer.from(png, 'base64'));
      return { width: image.getSize().width, bytes: image.toBitmap().toString('base64') };
    },
    (await page.screenshot()).toString('base64'),
  );
  const pixels = Buffer.from(bytes, 'base64');
  return ([x, y]) => {
    const start = 4 * (Math.floor(y * ratio) * width + Math.floor(x * ratio));
    return [pixels[start + 2], pixels[start + 1], pixels[start]];
  };
}

// prettier-ignore
const KEEP = { id: 'keep', kind: 'block', outline: [[43.3, 31.7], [77, 31.7], [77, 57], [43.3, 57]], top: 32 };
const isDark = ([red]) => red < 140;

for (const scale of [1, 1.25, 1.5, 2]) {
  test(`clicks land within a pixel of what is drawn, at a display scale of ${scale}`, async ({ launch, folder }) => {
    const { parapet, page, map, saved } = await open(launch, folder, { terrain: [KEEP] }, { scale, size: null });
    expect(await page.evaluate(() => devicePixelRatio)).toBe(scale);
    await map.hover([43, 31]);
    const fitted = (await map.camera()).scale;
    await parapet.menu('view.zoomIn');
    await expect.poll(async () => (await map.camera()).scale).toBeGreaterThan(fitted);
    await map.pick('wall');

    // The corner is found in the picture, so the test does not rest on the camera's own sums.
    const colourAt = await capture(parapet);
    const [x, y] = await map.point([47, 36]);
    const edge = (from, isIn) =>
      isIn(from - 1 / scale) ? edge(from - 1 / scale, isIn) : Math.floor(from * scale) / scale;
    const corner = [edge(x, (at) => isDark(colourAt([at, y]))) + 0.5, edge(y, (at) => isDark(colourAt([x, at]))) + 0.5];
    await page.keyboard.down('Alt');
    await page.mouse.click(...corner);
    await map.click([60, 45]);
    await page.keyboard.up('Alt');
    await page.keyboard.press('Enter');
    const [first] = (await saved(({ terrain }) => terrain.length === 2)).terrain[1].points;
    const pixels = (await map.camera()).scale;
    expect(Math.abs(first[0] - 43.3) * pixels).toBeLessThan(1);
    expect(Math.abs(first[1] - 31.7) * pixels).toBeLessThan(1);

    const [backing, shown] = await map.stage
      .locator('canvas')
      .evaluate((canvas) => [canvas.width, canvas.getBoundingClientRect().width]);
    expect(Math.abs(backing - shown * scale)).toBeLessThan(1);
  });
}

test("a picture wider than the GPU's textures shows, and the map comes back from a lost context", async ({
  launch,
  folder,
}) => {
  const probe = await launch({ renderer: 'webgl', userData: join(folder, 'probe') });
  const data = await probe.page.evaluate(() => {
    const gl = document.createElement('canvas').getContext('webgl');
    const canvas = Object.assign(document.createElement('canvas'), {
      width: gl.getParameter(gl.MAX_TEXTURE_SIZE) + 512,
      height: 16,
    });
    const context = canvas.getContext('2d', { willReadFrequently: true });
    for (const [half, colour] of ['#ff0000', '#0000ff'].entries()) {
      context.fillStyle = colour;
      context.fillRect((half * canvas.width) / 2, 0, canvas.width / 2, 16);
    }
    return canvas.toDataURL();
  });
  await probe.kill();
  const picture = { data, at: [0, 0], width: 120, depth: 80 };
  const { parapet, map } = await open(launch, folder, { picture, terrain: [KEEP] }, { renderer: 'webgl' });
  const seen = async () => {
    const colourAt = await capture(parapet);
    return [
      colourAt(await map.point([12.5, 12.5])),
      colourAt(await map.point([112.5, 12.5])),
      isDark(colourAt(await map.point([60, 45]))),
    ];
  };
  const whole = [[255, 0, 0], [0, 0, 255], true];
  await expect.poll(seen).toEqual(whole);

  for (const next of ['webgl', 'canvas']) {
    const lost = await map.stage.locator('canvas').elementHandle();
    await lost.evaluate((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
    await expect.poll(() => lost.evaluate((canvas) => canvas.isConnected)).toBe(false);
    expect(await map.ready()).toBe(next);
    await expect.poll(seen).toEqual(whole);
  }
});

test('a wall is drawn and a unit placed with the keyboard alone', async ({ launch, folder }) => {
  const { page, saved } = await open(launch, folder, {});
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const inHand = (tool) => expect(page.locator('[data-tool]')).toHaveAttribute('data-tool', tool);
  await press('w');
  await inHand('wall');
  await press('Shift+ArrowUp', 'Enter', 'Shift+ArrowRight', 'ArrowRight', 'Enter', 'Enter', 'u');
  await inHand('unit');
  await press('Shift+ArrowDown', 'r', 'Enter');
  const { terrain, units } = await saved((scenario) => scenario.units?.length);
  // The cursor starts wherever the system's pointer happens to rest.
  const [x, y] = terrain[0].points[0];
  expect(terrain[0].points.flat()).toEqual([x, y, x + 11, y]);
  expect(units).toMatchObject([{ at: [x + 11, y + 10], facing: 45 }]);
});

test('edits and pans leave the picture that a fresh drawing gives, and then no frame is drawn', async ({
  launch,
  folder,
}) => {
  const { siegeSample } = await import('../../shared/catalogue/samples/siege');
  const siege = siegeSample('en');
  const { parapet, page, map } = await open(launch, folder, siege);
  await map.pick('select');
  const { at } = siege.units.find(({ id }) => id === 'ember');
  await map.drag(at, [40, 58]);
  await map.drag([24, 14], [9, 14]);
  await page.mouse.down({ button: 'right' });
  await map.hover([30, 25], 3);
  await page.mouse.up({ button: 'right' });
  await map.drag([40, 58], [70, 62]);
  await page.keyboard.press('Escape');
  await page.mouse.move(0, 0);
  const before = await capture(parapet);
  for (const shown of [false, true]) {
    await page.keyboard.press('g');
    await map.frame();
    if (!shown) expect(await differences(map, before, await capture(parapet))).toBeGreaterThan(1000);
  }
  expect(await differences(map, before, await capture(parapet))).toBe(0);

  const requested = await page.evaluate(async () => {
    let count = 0;
    const request = window.requestAnimationFrame;
    window.requestAnimationFrame = (callback) => (count++, request(callback));
    for (let frame = 0; frame < 30; frame++) await new Promise(request);
    return count;
  });
  expect(requested).toBe(0);
});

/** How many of the map's pixels differ by more than smoothing can explain. */
async function differences(map, one, other) {
  const box = await map.stage.boundingBox();
  let count = 0;
  for (let y = box.y + 2; y < box.y + box.height - 60; y++) {
    for (let x = box.x + 2; x < box.x + box.width - 2; x++) {
      const [a, b] = [one([x, y]), other([x, y])];
      if (a.some((value, channel) => Math.abs(value - b[channel]) > 20)) count++;
    }
  }
  return count;
}

test('the status bar gives the place under a mouse at rest when a key zooms the map', async ({ launch, folder }) => {
  const { page, map } = await open(launch, folder, { table: { width: 120, depth: 80 } });
  const shown = page.locator('.status-bar .cursor');
  await map.click([10, 40]);
  const fitted = await shown.innerText();
  await page.keyboard.press('=');
  await expect(shown).not.toHaveText(fitted);
  await page.keyboard.press('0');
  await expect(shown).toHaveText(fitted);
});
