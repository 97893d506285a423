import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './support/accessibility';
import { openScenario, scenarioFile } from './support/document';
import { GameDriver } from './support/game';
import { MapDriver } from './support/map';
import { seenFromSeat, TABLE_CORNERS } from './support/seatPhoto';
import { expect, test } from './support/test';

const ARMIES = {
  sides: [{ id: 'red' }, { id: 'blue' }],
  profiles: [{ id: 'man', kind: 'warrior', height: 5, baseRadius: 1 }],
  units: [
    { id: 'scout', profile: 'man', side: 'red', at: [10, 70] },
    { id: 'guard', profile: 'man', side: 'blue', at: [110, 10] },
  ],
};

test('a river, a hill and a dimension line are drawn, and changed in the inspector', async ({ launch, folder }) => {
  const { page } = await launch({ file: scenarioFile(folder, 'Vale', { terrain: [], ...ARMIES }), language: 'ru' });
  const map = new MapDriver(page);
  const inspector = page.getByTestId('inspector');
  const listOf = async (list) => (await openScenario(page))[list];
  await map.ready();

  await map.pick('area');
  await map.drag([60, 2], [60, 78]);
  await inspector.getByRole('switch', { name: 'Даёт укрытие' }).click();
  await inspector.getByRole('switch', { name: 'Воин' }).click();
  await expectAccessible(page, 'an area in the inspector');
  expect(await listOf('areas')).toMatchObject([
    { kind: 'water', cover: true, closedTo: ['gun', 'machine', 'infantry', 'tracked', 'wheeled'] },
  ]);

  await map.pick('hill');
  await map.drag([10, 20], [40, 40]);
  await inspector.getByLabel('Длина', { exact: true }).fill('40');
  await page.keyboard.press('Enter');
  const levels = await listOf('terrain');
  expect(levels.map(({ top }) => top)).toEqual([1, 2, 3]);
  expect(Math.min(...levels[0].outline.map(([x]) => x))).toBeCloseTo(5, 1);

  await map.pick('marking');
  await page.getByRole('radio', { name: 'Размерная линия' }).click();
  await map.drag([70, 60], [110, 60]);
  await inspector.getByLabel('Единицы длины').selectOption({ label: 'Шаги' });
  expect(await listOf('markings')).toMatchObject([{ kind: 'dimension', measure: 'steps' }]);

  await map.pick('select');
  await page.getByRole('tab', { name: 'Коробка' }).click();
  await map.drag([60, 40], [55, 40]);
  await expect(inspector.getByRole('heading', { name: 'Вода' })).toBeVisible();
  expect(Math.min(...(await listOf('areas'))[0].outline.map(([x]) => x))).toBe(51);
  await page.mouse.click(...(await map.point([80, 60])), { button: 'right' });
  await page.getByRole('menuitem', { name: 'Удалить' }).click();
  await expect.poll(() => listOf('markings')).toEqual([]);

  await map.pick('area');
  await map.drag([45, 66], [65, 66]);
  await inspector.getByRole('button', { name: 'Сделать бродом' }).click();
  expect((await listOf('areas')).map(({ closedTo }) => !!closedTo)).toEqual([true, false, true]);

  // Russian has the longest words.
  const cramped = await page.evaluate(() =>
    [...document.querySelectorAll('.rail, .rail .button, .right-column [role=tablist], .right-column [role=tab]')]
      .filter((one) => one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight)
      .map(({ textContent }) => textContent),
  );
  expect(cramped).toEqual([]);
});

/** A photo from a seat of a green table with a red patch from (90, 10) to (100, 20). */
async function seatPhoto(page, folder) {
  const patch = TABLE_CORNERS.map(([x, y]) => [90 + x / 12, 10 + y / 8]);
  const base64 = await page.evaluate(
    (shapes) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 1600, height: 1000 });
      const context = canvas.getContext('2d');
      for (const [fillStyle, ring] of Object.entries(shapes))
        Object.assign(context, { fillStyle }).fill(new Path2D(`M${ring.join('L')}`));
      return canvas.toDataURL('image/jpeg').split(',')[1];
    },
    { '#00c000': TABLE_CORNERS.map((at) => seenFromSeat(at)), '#ff0000': patch.map((at) => seenFromSeat(at)) },
  );
  writeFileSync(join(folder, 'seat.jpg'), base64, 'base64');
  return join(folder, 'seat.jpg');
}

/** Whether the map shows red or green at places just inside the patch and just outside it. */
async function expectPatchInPlace(map: MapDriver) {
  const places = [91, 11, 99, 19, 89, 15, 95, 21].flatMap((x, index, all) => (index % 2 ? [] : [[x, all[index + 1]]]));
  const points = await Promise.all(places.map(map.point, map));
  const colours = async () =>
    map.page.evaluate(
      async ([bytes, points]) => {
        const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
        context.drawImage(picture, 0, 0);
        return points
          .map(([x, y]) => context.getImageData(x, y, 1, 1).data)
          .map(([red, green]) => (red > green + 60 ? 'red' : green > red + 60 ? 'green' : 'neither'));
      },
      [new Uint8Array(await map.page.screenshot()), points],
    );
  await expect.poll(colours).toEqual(['red', 'red', 'green', 'green']);
}

test('a photo from a seat is straightened under the map, and in Play is not saved', async ({ launch, folder }) => {
  const parapet = await launch({ file: scenarioFile(folder, 'Seat', ARMIES) });
  const { page } = parapet;
  const game = new GameDriver(parapet);
  const dialog = page.getByRole('dialog', { name: 'A photo from a player’s seat' });
  const confirm = dialog.getByRole('button', { name: 'Put under the map' });
  const photo = await seatPhoto(page, folder);
  async function clickCorners(...order) {
    await dialog.locator('image').hover();
    const { x, y, width } = await dialog.locator('image').boundingBox();
    for (const [across, down] of order.map((index) => seenFromSeat(TABLE_CORNERS[index], width)))
      await page.mouse.click(x + across, y + down);
  }

  await parapet.dialogs.answer('open', photo);
  await parapet.menu('exchange.picture');
  await game.press('Taken at an angle? Straighten it…');
  await clickCorners(0, 1, 3, 2);
  await expect(dialog).toContainText('These points make no table: its edges cross.');
  await expect(confirm).toBeDisabled();
  await expectAccessible(page, 'the corners of a photo');
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await game.press('Taken at an angle? Straighten it…');
  await clickCorners(0, 1, 2, 3);
  await confirm.click();
  await expectPatchInPlace(game.map);
  expect((await openScenario(page)).picture).toMatchObject({ at: [0, 0], width: 120, depth: 80 });
  await parapet.menu('edit.undo');

  await game.begin(/Umpire a real table/);
  await parapet.dialogs.answer('open', photo);
  await parapet.menu('game.photo');
  await clickCorners(1, 0, 3, 2);
  await confirm.click();
  await expectPatchInPlace(game.map);
  await game.map.drag([10, 70], [30, 50]);
  await expectPatchInPlace(game.map);
  const saved = readFileSync(await game.file(), 'utf8');
  expect(JSON.parse(saved).events.at(-1)).toMatchObject({ type: 'place' });
  expect(saved).not.toContain('data:image');
  await game.press('Remove the picture');
  await expect(page.getByText('The photo is not saved.')).toBeHidden();
});
