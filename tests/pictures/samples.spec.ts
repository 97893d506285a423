import { MapDriver } from '../e2e/support/map';
import { expect, test } from '../e2e/support/test';
import { picture, press } from './picture';

async function open(launch, sample, size = { width: 1440, height: 900 }) {
  const parapet = await launch({ size });
  const map = new MapDriver(parapet.page);
  await parapet.page.locator(`[data-sample=${sample}]`).click();
  await map.ready();
  return { parapet, page: parapet.page, map };
}

test('the siege in the editor and in 3D', async ({ launch }) => {
  const { parapet, page, map } = await open(launch, 'siege');
  await map.click([27.4, 70]);
  await expect(page.getByText(/intended/i).first()).toBeVisible();
  await page.mouse.move(0, 0);
  await picture(page, 'editor.webp');

  await parapet.menu('view.tilted');
  // The view sharpens once it has rested.
  await page.waitForTimeout(4000);
  await picture(page, 'view-3d.webp', page.getByRole('dialog').locator('canvas'));
});

test('a flight over the ridge', async ({ launch }) => {
  const { page, map } = await open(launch, 'tutorial');
  await map.pick('try-move');
  await map.click([15, 17.7]);
  await press(page, 'radio', 'High flight');
  await map.click([42, 25]);
  await press(page, 'button', 'Next turn');
  await map.click([101, 22]);
  await press(page, 'radio', 'On the ground');
  await page.mouse.move(0, 0);
  await picture(page, 'try-move.webp');
});

async function printPage(launch, sample, name, sheet?) {
  const { parapet, page } = await open(launch, sample, { width: 1280, height: 1500 });
  await parapet.menu('mode.print');
  if (sheet) await page.getByRole('complementary').getByText(sheet, { exact: true }).click();
  const larger = page.getByRole('button', { name: 'Larger pages' });
  while (await larger.isEnabled()) await larger.click();
  await page.locator('.preview .zoom').evaluate((buttons) => (buttons.style.display = 'none'));
  // A page is laid out, and then painted, in the background.
  await page.waitForTimeout(5000);
  await picture(page, name, page.locator('.preview figure > :first-child').first());
}

test('a poster', ({ launch }) => printPage(launch, 'flag', 'poster.webp', 'Handout'));
test('a set-up map', ({ launch }) => printPage(launch, 'siege', 'sheet.webp'));
