import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GameDriver } from './support/game';
import { expect, test } from './support/test';

const profile = (id, kind, baseRadius, card) => ({ id, name: id, kind, height: 5.4, baseRadius, card });
const wall = (id, y, more) => ({
  id,
  name: id,
  kind: 'wall',
  points: [
    [40, y],
    [52, y],
  ],
  thickness: 2,
  top: 12,
  ...more,
});

async function openField(launch, folder) {
  const file = join(folder, 'cards.parapet.json');
  const scenario = {
    format: 'parapet-scenario',
    version: 2,
    title: 'Cards',
    table: { width: 120, depth: 80 },
    sides: ['red', 'blue'].map((id) => ({ id, name: id })),
    profiles: [
      profile('Man', 'warrior', 1.25, {}),
      profile('Dragon', 'dragon', 2.5, { fire: true }),
      profile('Gun', 'gun', 2, { gun: { range: 60, toHit: 4 } }),
    ],
    terrain: [wall('Gate', 10, { health: 2 }), wall('Fence', 62)],
    squads: [{ id: 'pair', name: 'Pair', side: 'red' }],
    units: [
      { id: 'gun', profile: 'Gun', side: 'red', at: [45, 35] },
      { id: 'dragon', profile: 'Dragon', side: 'red', at: [90, 45] },
      { id: 'foe', profile: 'Man', side: 'blue', at: [90, 40.5] },
      ...[44, 48].map((x) => ({ id: `man-${x}`, profile: 'Man', side: 'red', at: [x, 68], squad: 'pair' })),
    ],
  };
  writeFileSync(file, JSON.stringify(scenario));
  const game = new GameDriver(await launch({ file }));
  await game.map.ready();
  return game;
}

test('a gun is tried against a gate', async ({ launch, folder }) => {
  const { page, map } = await openField(launch, folder);
  await map.pick('try-shot');
  await map.click([45, 35]);
  await map.click([45, 10]);
  const verdict = page.getByRole('tabpanel').locator('[data-rule]').first();
  await expect(verdict).toHaveAttribute('data-rule', 'fantasy.gun');
  await expect(verdict).toContainText(/22 of 60\scm.*50%/);
  await expect(page.getByLabel('Target', { exact: true })).toHaveValue('Gate');
});

test('a dragon takes off from a melee unharmed, and a squad that is held still finds its way round', async ({
  launch,
  folder,
}) => {
  const game = await openField(launch, folder);
  const { page, map } = game;
  await game.begin(/Play on screen/);
  const events = async () => JSON.parse(readFileSync(await game.file(), 'utf8')).events;

  await map.click([90, 45]);
  await game.choose('Low');
  await game.press('Fire');
  await map.click([90, 40.5]);
  await game.press('Enter the faces');
  await game.press('4');
  await expect(page.locator('aside')).toContainText('Dragon · Fire');
  expect((await events()).map(({ type }) => type)).toEqual(['die', 'move', 'fire']);
  await game.press('Done');

  await map.click([46, 71]);
  await game.press('6');
  const corner = await map.point([37, 60]);
  // A clipped screenshot would disturb the drag, so the canvases are read instead.
  const isWayDrawn = () =>
    map.stage.locator('canvas').evaluateAll((canvases, [x, y]) => {
      const patch = new OffscreenCanvas(20, 20).getContext('2d');
      for (const canvas of canvases) {
        const { left, top, width, height } = canvas.getBoundingClientRect();
        patch.drawImage(canvas, left - x, top - y, width, height);
      }
      return patch
        .getImageData(0, 0, 20, 20)
        .data.some((red, index, data) => index % 4 === 0 && data[index + 1] > red + 60);
    }, corner);
  expect(await isWayDrawn()).toBe(false);
  await map.hold([46, 71], [46, 57]);
  await expect.poll(isWayDrawn).toBe(true);
  await page.mouse.up();
  const ends = (await events()).filter(({ type, unit }) => type === 'move' && unit !== 'dragon');
  expect(ends.map(({ end }) => Math.round(end.at[1]))).toEqual([54, 54]);
});
