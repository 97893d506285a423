import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { stockProfile } from '../../shared/catalogue/profiles';
import { createScenario } from '../../shared/scenario/create';
import { MapDriver } from '../e2e/support/map';
import { expect, ROOT, test } from '../e2e/support/test';
import { percentile, timeFrames } from './frameClock';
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
  const times = await timeFrames(map, await map.point(at), 'left', RADIUS_PIXELS, frames);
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
    table: { width: 320, depth: 240 },
    sides: [{ id: 'red' }],
    profiles: [stockProfile('dragon', 'en')],
    terrain,
    units,
  });
}

for (const renderer of ['canvas', 'webgl'] as const) {
  for (const scene of ['usual', 'large']) {
    test(`frames on the ${scene} scene, on ${renderer}`, async ({ launch }) => {
      const file = resolve(ROOT, `tests/fixtures/scenes/${scene}.parapet.json`);
      const scenario = createScenario(JSON.parse(readFileSync(file, 'utf8')));
      const dragon = dragonOf(scenario);
      const map = new MapDriver((await launch({ renderer, file })).page);
      expect(await map.ready()).toBe(renderer);
      await map.pick('select');
      const from = await map.point(dragon.at);

      await coverWithKonva(map, scenario, dragon);
      const konvaPan = await timeFrames(map, from, 'right', RADIUS_PIXELS);
      const konvaDrag = await timeFrames(map, from, 'left', RADIUS_PIXELS);
      await uncover(map.page);
      const drag = await timeDrag(map, dragon.at);
      const pan = await timeFrames(map, from, 'right', RADIUS_PIXELS);

      const row = { on: `${scene}, ${renderer}`, unit: 'ms', atMost: scene === 'large' ? 0.5 : 1 } as const;
      const compare = (work: string, ours: number[], beside: string, theirs: number[]) =>
        report({ ...row, work: `A frame, ${work}`, ours: median(ours), beside, theirs: median(theirs) });
      compare('panning', pan, 'Konva', konvaPan);
      compare('dragging', drag, 'Konva', konvaDrag);
    });
  }

  test(`dragging a dragon among 5,000 walls with the take-off map on, on ${renderer}`, async ({ launch, folder }) => {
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
    const row = { work: 'A frame, dragging with the take-off map on, 95th percentile', on: `5,000 walls, ${renderer}` };
    report({ ...row, ours: percentile(times, 0.95), beside: 'a 60 Hz frame', theirs: FRAME_MS, unit: 'ms', atMost: 1 });
  });
}
