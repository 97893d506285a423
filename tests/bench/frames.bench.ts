import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { stockProfile } from '../../shared/catalogue/profiles';
import { createScenario } from '../../shared/scenario/create';
import { MapDriver } from '../e2e/support/map';
import { expect, ROOT, test } from '../e2e/support/test';
import { percentile, timeMoves, timeZoom } from './frameClock';
import { coverWithKonva, uncover } from './konvaMap';
import { median, report } from './report';

const RADIUS_PIXELS = 80;
const FRAME_MS = 1000 / 60;
const figure = (value: number) => Number(value.toFixed(2));

/** The dragon on the ground that has most room on screen to be dragged in a circle. */
function dragonOf({ units, table }) {
  const offCentre = ({ at }) => Math.hypot(at[0] - table.width / 2, at[1] - table.depth * 0.7);
  return units
    .filter(({ profile, flight }) => profile === 'dragon' && !flight)
    .sort((a, b) => offCentre(a) - offCentre(b))[0];
}

/** Times a drag of the dragon, and makes sure that it was the dragon that moved, with its verdict showing. */
async function timeDrag(map: MapDriver, at, frames?: number) {
  const times = await timeMoves(map, await map.point(at), 'left', RADIUS_PIXELS, frames);
  await expect(map.page.getByRole('region', { name: 'Rotation check' })).toBeVisible();
  await expect(map.page.locator('[data-action="edit.undo"]')).toBeEnabled();
  return times;
}

/** A cave as imported maps have them: 100 winding lines of 50 walls, each about 1 cm long and a piece of its own. */
function caves() {
  const terrain = Array.from({ length: 5000 }, (_, index) => {
    const [cave, step] = [Math.floor(index / 50), index % 50];
    const centre = [16 + (cave % 10) * 32, 12 + Math.floor(cave / 10) * 24];
    const point = (along) => {
      const [angle, radius] = [cave + along / 9.5, 7 + Math.sin(along * 0.9 + cave)];
      return [figure(centre[0] + radius * Math.cos(angle) * 1.2), figure(centre[1] + radius * Math.sin(angle) * 0.9)];
    };
    return { id: `w${index}`, kind: 'wall', points: [point(step), point(step + 1)], thickness: 0.5, top: 8 };
  });
  const units = [{ id: 'dragon', profile: 'dragon', side: 'red', at: [160, 168] }];
  return createScenario({
    table: { width: 320, depth: 240, ground: 'grass' },
    sides: [{ id: 'red' }],
    profiles: [stockProfile('dragon', 'en')],
    terrain,
    units,
  });
}

const SCREENS = [
  { renderer: 'canvas', scale: 1 },
  { renderer: 'canvas', scale: 2 },
  { renderer: 'webgl', scale: 1 },
  { renderer: 'webgl', scale: 2 },
] as const;
/** Konva's frames are slow, and only their median is wanted. */
const KONVA_FRAMES = 25;

const withinAFrame = (work: string, on: string, times: number[]) =>
  report({
    work: `A frame, ${work}, 95th percentile`,
    on,
    ours: percentile(times, 0.95),
    beside: 'a 60 Hz frame',
    theirs: FRAME_MS,
    unit: 'ms',
    atMost: 1,
  });

async function openScene({ launch, folder }, scene: string, { renderer, scale }) {
  const plain = JSON.parse(readFileSync(resolve(ROOT, `tests/fixtures/scenes/${scene}.parapet.json`), 'utf8'));
  const file = join(folder, 'scene.parapet.json');
  const scenario = createScenario({ ...plain, table: { ...plain.table, ground: 'grass' } });
  writeFileSync(file, JSON.stringify(scenario));
  // Playwright's own sizing of the page would also set its scale to 1.
  const { app, page } = await launch({ renderer, scale, file, size: null });
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setContentSize(1280, 720));
  await page.waitForFunction(() => innerWidth === 1280);
  const map = new MapDriver(page);
  expect(await map.ready()).toBe(renderer);
  expect(await page.evaluate(() => devicePixelRatio)).toBe(scale);
  await map.pick('select');
  const dragon = dragonOf(scenario);
  return { map, scenario, dragon, from: await map.point(dragon.at) };
}

async function timeOurs({ map, dragon, from }, frames?: number) {
  const fitted = await map.camera();
  const times = {
    dragging: await timeDrag(map, dragon.at, frames),
    panning: await timeMoves(map, from, 'right', RADIUS_PIXELS, frames),
    zooming: await timeZoom(map, from, frames),
  };
  expect((await map.camera()).scale).toBeGreaterThan(1.2 * fitted.scale);
  return times;
}

for (const screen of SCREENS) {
  for (const scene of ['usual', 'large']) {
    const on = `${scene}, ${screen.renderer}, ${screen.scale}×`;

    test(`within a frame: ${on}`, async ({ launch, folder }) => {
      const ours = await timeOurs(await openScene({ launch, folder }, scene, screen));
      for (const [work, times] of Object.entries(ours)) withinAFrame(work, on, times);
    });

    test(`beside Konva: ${on}`, async ({ launch, folder }) => {
      const opened = await openScene({ launch, folder }, scene, screen);
      const { map, scenario, dragon, from } = opened;
      await coverWithKonva(map, scenario, dragon);
      const konva = {
        ...(screen.scale === 1 && {
          panning: await timeMoves(map, from, 'right', RADIUS_PIXELS, KONVA_FRAMES),
          dragging: await timeMoves(map, from, 'left', RADIUS_PIXELS, KONVA_FRAMES),
        }),
        zooming: await timeZoom(map, from, KONVA_FRAMES),
      };
      await uncover(map.page);
      const ours = await timeOurs(opened, KONVA_FRAMES);
      for (const [work, times] of Object.entries(konva)) {
        const medians = { ours: median(ours[work]), theirs: median(times), atMost: scene === 'large' ? 0.5 : 1 };
        report({ work: `A frame, ${work}`, on, beside: 'Konva', unit: 'ms', ...medians });
      }
    });
  }
}

for (const renderer of ['canvas', 'webgl'] as const) {
  test(`within a frame: 5,000 walls, ${renderer}`, async ({ launch, folder }) => {
    const [file, scenario] = [join(folder, 'caves.parapet.json'), caves()];
    writeFileSync(file, JSON.stringify(scenario));
    const parapet = await launch({ renderer, file });
    const map = new MapDriver(parapet.page);
    expect(await map.ready()).toBe(renderer);
    await map.pick('select');
    await map.click(scenario.units[0].at);
    await parapet.menu('overlay.takeoff');
    await expect(map.page.locator('[aria-busy=false] [data-key]').first()).toBeVisible({ timeout: 240_000 });
    const times = await timeDrag(map, scenario.units[0].at, 120);
    withinAFrame('dragging with the take-off map on', `5,000 walls, ${renderer}`, times);
  });
}
