import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/test';

const square = (x, y, size) => [
  [x, y],
  [x + size, y],
  [x + size, y + size],
  [x, y + size],
];
const KEEP = {
  format: 'parapet-scenario',
  version: 2,
  table: { width: 120, depth: 80 },
  sides: [{ id: 'red', name: 'Red' }],
  profiles: [{ id: 'man', name: 'Guard', kind: 'warrior', height: 5, baseRadius: 1 }],
  terrain: [
    { id: 'tower', name: 'Tower', kind: 'block', outline: square(20, 30, 20), top: 12 },
    { id: 'ledge', name: 'Ledge', kind: 'balcony', outline: square(40, 35, 10), bottom: 9.5, top: 10 },
  ],
  units: [
    { id: 'lookout', name: 'Lookout', profile: 'man', side: 'red', at: [30, 40], elevation: 12 },
    { id: 'porter', name: 'Porter', profile: 'man', side: 'red', at: [45, 40] },
  ],
};

async function openKeep(launch, folder) {
  const file = join(folder, 'keep.parapet.json');
  writeFileSync(file, JSON.stringify(KEEP));
  const parapet = await launch({ file });
  const { page } = parapet;
  const field = (label) => page.getByTestId('inspector').getByLabel(label, { exact: true });
  return {
    parapet,
    page,
    field,
    async type(label, text) {
      await field(label).fill(text);
      await field(label).press('Enter');
    },
    async select(name) {
      await page.getByRole('tab', { name: 'List' }).click();
      await page.getByRole('listitem').getByText(name, { exact: true }).dblclick();
      await expect(field('Name')).toHaveValue(name);
    },
  };
}

test('the inspector takes exact values, refuses bad ones, and picks a floor', async ({ launch, folder }) => {
  const { page, field, type, select } = await openKeep(launch, folder);
  await select('Tower');
  await type('Top', '17,5');
  await type('From the left', '28');
  await type('Top', 'tall');
  await expect(page.getByRole('alert')).toHaveText('Type a number, such as 7.5');
  await field('Top').press('Escape');
  await expect(field('Top')).toHaveValue('17.5');

  await select('Lookout');
  await expect(field('Elevation')).toHaveValue('17.5');
  await expect(field('From the left')).toHaveValue('28');

  await select('Porter');
  await field('Stands on').selectOption({ label: '10 cm: Ledge' });
  await expect(field('Elevation')).toHaveValue('10');
  await type('Elevation', '4');
  await select('Ledge');
  await page
    .getByTestId('findings')
    .getByRole('button', { name: /Porter/ })
    .click();
  await expect(field('Name')).toHaveValue('Porter');
  await field('Stands on').selectOption({ label: 'The table' });
  await expect(page.getByTestId('findings')).not.toContainText('Porter');
});

test('shortcuts work on a Russian layout, once, and stay out of text fields', async ({ launch, folder }) => {
  const { parapet, page, field, select } = await openKeep(launch, folder);
  const keys = await page.context().newCDPSession(page);
  const pressWithCtrl = async (key, code) => {
    const press = {
      key,
      code,
      modifiers: process.platform === 'darwin' ? 4 : 2,
      windowsVirtualKeyCode: code.charCodeAt(3),
    };
    for (const type of ['rawKeyDown', 'keyUp']) await keys.send('Input.dispatchKeyEvent', { type, ...press });
  };
  await select('Porter');
  await pressWithCtrl('в', 'KeyD');
  await expect(field('From the left')).toHaveValue('47');
  await page.keyboard.press('Shift+ArrowRight');
  await expect(field('From the left')).toHaveValue('52');
  await pressWithCtrl('я', 'KeyZ');
  await expect(field('From the left')).toHaveValue('47');
  await parapet.menu('edit.redo');
  await expect(field('From the left')).toHaveValue('52');

  await page.keyboard.press('F2');
  await expect(field('Name')).toBeFocused();
  for (const key of ['ControlOrMeta+A', 'Delete', 'w', '3', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expect(field('Name')).toHaveValue('w3');
  await expect(field('From the left')).toHaveValue('52');
});

test('a height dragged in the side section is one step, and Escape cancels the drag', async ({ launch, folder }) => {
  const { page, field, select } = await openKeep(launch, folder);
  await select('Ledge');
  await select('Tower');
  const handle = page.getByRole('slider', { name: 'Top of “Tower”' });
  const dragDown = async () => {
    const { x, y, width, height } = await handle.boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + 30, { steps: 4 });
    await expect(field('Top')).toHaveValue(/^[4-9](\.5)?$/);
  };
  await dragDown();
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expect(field('Top')).toHaveValue('12');
  await dragDown();
  await page.mouse.up();
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(field('Top')).toHaveValue('12');
  await handle.press('ArrowUp');
  await expect(field('Top')).toHaveValue('12.5');
});

test('the palette switches language and theme at once, and they are remembered', async ({ launch }) => {
  const first = await launch();
  for (const command of ['theme dark', 'рус']) {
    await expect(first.page.getByRole('button', { name: 'New table' })).toBeVisible();
    await first.page.keyboard.press('ControlOrMeta+K');
    await first.page.getByRole('combobox').fill(command);
    await first.page.keyboard.press('Enter');
  }
  await expect(first.page.getByRole('button', { name: 'Новый стол' })).toBeVisible();
  await first.quit();
  const { page } = await launch();
  await expect(page.getByRole('button', { name: 'Новый стол' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('the 3D view draws with no GPU, follows the floor filter, and goes round by the keyboard', async ({
  launch,
  folder,
}) => {
  const { parapet, page } = await openKeep(launch, folder);
  await parapet.menu('view.tilted');
  const canvas = page.getByRole('img', { name: '3D view' });
  /** Where the balcony's timber is across the picture, as a share of its width; null if none shows. */
  const timber = () =>
    canvas.evaluate((element) => {
      const { data, width } = element.getContext('2d').getImageData(0, 0, element.width, element.height);
      for (let at = 0; at < data.length; at += 4) {
        if (data[at + 1] > 150 && data[at + 1] - data[at + 2] > 45) return ((at / 4) % width) / width;
      }
      return null;
    });
  await expect.poll(timber).toBeGreaterThan(0.3);
  expect(await timber()).toBeLessThan(0.5);
  for (let turns = 0; turns < 13; turns++) await canvas.press('ArrowLeft');
  await expect.poll(timber).toBeGreaterThan(0.5);
  await page.getByRole('dialog').getByLabel('Floor').selectOption({ label: 'Ground only' });
  await expect.poll(timber).toBeNull();
});
