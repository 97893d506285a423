import { MapDriver } from '../e2e/support/map';
import { expect, test } from '../e2e/support/test';
import { picture, press } from './picture';

test('the dragon’s list', async ({ launch }) => {
  const { page } = await launch({ size: { width: 1440, height: 900 } });
  const map = new MapDriver(page);
  await page.locator('[data-sample=siege]').click();
  await map.ready();
  await press(page, 'tab', 'Armies');
  await page.getByRole('button', { name: /^Dragon estimate/ }).click();
  await press(page, 'button', 'Refine the outline of “Wings”');
  await picture(page, 'guide-dragon.webp', page.getByRole('dialog'));
});

test('a flag mission', async ({ launch }) => {
  const { page } = await launch({ size: { width: 1440, height: 900 } });
  await page.locator('[data-sample=flag]').click();
  await new MapDriver(page).ready();
  await press(page, 'tab', 'Story');
  await page
    .getByRole('button', { name: /^into the secretly chosen/ })
    .first()
    .click();
  await picture(page, 'guide-story.webp');
});

test('a fortress under construction', async ({ launch }) => {
  const { page } = await launch();
  const map = new MapDriver(page);
  await press(page, 'button', 'New table');
  await page.getByRole('dialog').getByRole('button', { name: 'Create' }).click();
  await map.ready();
  await press(page, 'tab', 'Box');
  const steps = [
    ['Square tower', [24, 50]],
    ['Wall with walk', [40, 50], [24, 34]],
    ['Gate, shut', [60, 50]],
    ['Round tower', [24, 18]],
    ['Ladder', [38, 55]],
    ['Wall with walk'],
  ];
  for (const [piece, ...points] of steps) {
    await press(page.getByRole('tabpanel'), 'button', piece);
    await expect(page.locator('[data-tool]')).toHaveAttribute('data-tool', 'piece');
    for (const point of points) await map.click(point);
  }
  await map.hover([81, 51]);
  await picture(page, 'guide-box.webp');
});

test('a playtest', async ({ launch }) => {
  test.setTimeout(600_000);
  const { page } = await launch({ size: { width: 1440, height: 900 } });
  await page.locator('[data-sample=flag]').click();
  await press(page, 'tab', 'Balance');
  await page.getByLabel('Number of games').selectOption('400');
  await press(page, 'button', 'Run a playtest');
  await expect(page.locator('[data-games="400"]')).toBeVisible({ timeout: 540_000 });
  await page.mouse.move(0, 0);
  await picture(page, 'balance.webp');
});
