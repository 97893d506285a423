import { openScenario, scenarioFile } from './support/document';
import { MapDriver } from './support/map';
import { expect, test } from './support/test';

// Input comes through Chromium's own emulation, so the events are those that hardware would cause.

const ON_WALL = [60, 30] as const;

async function open(launch, folder, fields = {}) {
  const parapet = await launch({ file: scenarioFile(folder, 'Input', fields) });
  const { page } = parapet;
  const map = new MapDriver(page);
  await map.ready();
  await map.pick('select');
  const devtools = await page.context().newCDPSession(page);
  const zoomOf = async (gesture) => {
    const before = await map.camera();
    await gesture();
    await map.frame();
    return (await map.camera()).scale / before.scale;
  };
  const touch = async (type, ...points) => {
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    await map.frame();
  };
  const terrain = async () => (await openScenario(page)).terrain;
  return { parapet, page, map, devtools, zoomOf, touch, terrain };
}

test('a trackpad and a touch screen zoom and pan, and only one finger edits', async ({ launch, folder }) => {
  const { page, map, devtools, zoomOf, touch, terrain } = await open(launch, folder);
  const [x, y] = await map.point(ON_WALL);
  const pinch = () =>
    devtools.send('Input.synthesizePinchGesture', { x, y, scaleFactor: 1.2, gestureSourceType: 'mouse' });
  expect(await zoomOf(pinch)).toBeCloseTo(1.2, 1);

  // The first finger has already begun to drag the wall when the second lands.
  const untouched = await terrain();
  const spread = async () => {
    await touch('touchStart', [x, y]);
    await touch('touchMove', [x, y + 40]);
    expect(await terrain()).not.toEqual(untouched);
    await touch('touchMove', [x, y]);
    await touch('touchStart', [x, y], [x + 100, y]);
    await touch('touchMove', [x - 30, y + 50], [x + 120, y + 50]);
    await touch('touchEnd');
  };
  expect(await zoomOf(spread)).toBeCloseTo(1.5);
  const [movedX, movedY] = await map.point(ON_WALL);
  expect(Math.hypot(movedX - (x - 30), movedY - (y + 50))).toBeLessThan(3);
  expect(await terrain()).toEqual(untouched);
  await expect(page.locator('[data-action="edit.undo"]')).toBeDisabled();

  // A pinch between two taps neither adds a corner nor loses one.
  await page.keyboard.press('0');
  await map.pick('wall');
  const tap = async (at) => {
    await touch('touchStart', await map.point(at));
    await touch('touchEnd');
  };
  await tap([40, 50]);
  await touch('touchStart', [x, y], [x + 100, y]);
  await touch('touchMove', [x, y], [x + 110, y]);
  await touch('touchEnd');
  await tap([70, 50]);
  await page.keyboard.press('Enter');
  expect((await terrain())[1].points.flat()).toEqual([40, 50, 70, 50]);
});

test("a key does what is printed on it, and an IME's keys are its own", async ({ launch, folder }) => {
  const { page, map, devtools, zoomOf, terrain } = await open(launch, folder);
  const press = async (key, code, more = {}) => {
    for (const type of ['rawKeyDown', 'keyUp'])
      await devtools.send('Input.dispatchKeyEvent', { type, key, code, ...more });
  };
  await map.click(ON_WALL);
  const untouched = await terrain();
  const layouts = {
    German: [
      ['+', 'BracketRight'],
      ['-', 'Slash'],
    ],
    French: [
      ['+', 'Equal', { modifiers: 8 }],
      ['-', 'Digit6'],
    ],
  };
  for (const [name, [plus, minus]] of Object.entries(layouts)) {
    expect(await zoomOf(() => press(...plus)), name).toBeCloseTo(Math.SQRT2);
    expect(await zoomOf(() => press(...minus)), name).toBeCloseTo(Math.SQRT1_2);
  }
  expect(await terrain()).toEqual(untouched);

  const compose = async (text) => {
    await devtools.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
    for (const key of ['Enter', 'Escape']) await press(key, key, { windowsVirtualKeyCode: 229 });
    await map.frame();
  };
  await page.keyboard.press('F2');
  const name = page.getByTestId('inspector').getByRole('textbox').first();
  await expect(name).toBeFocused();
  await compose('しろ');
  expect(await terrain()).toEqual(untouched);
  await expect(name).toHaveValue('しろ');
  await devtools.send('Input.insertText', { text: '城' });
  await page.keyboard.press('Enter');
  expect((await terrain())[0].name).toBe('城');

  await page.keyboard.press('ControlOrMeta+k');
  const query = page.getByRole('dialog').getByRole('combobox');
  await expect(query).toBeFocused();
  await compose('zoom in');
  await devtools.send('Input.insertText', { text: 'zoom in' });
  await expect(query).toHaveValue('zoom in');
  const run = async () => {
    await page.keyboard.press('Enter');
    await expect(query).toBeHidden();
  };
  expect(await zoomOf(run)).toBeCloseTo(Math.SQRT2);
});

test('a long list shows its far end, and can be left while it scrolls', async ({ launch, folder }) => {
  const labels = Array.from({ length: 400 }, (_, n) => ({ id: `l${n}`, at: [n % 100, 60], text: `Label ${n}` }));
  const { parapet, page, map } = await open(launch, folder, { labels });
  await parapet.menu('panel.list');
  const list = page.locator('.rows-box');
  await list.evaluate((box) => (box.scrollTop = box.scrollHeight));
  await expect(list.getByText('Label 399')).toBeInViewport();
  expect(await list.locator('.virtual-row').count()).toBeLessThan(50);

  // The scroll event comes with the next frame, when the list is gone. An error of the page fails the test.
  await list.evaluate((box) => {
    box.scrollTop = 0;
    dispatchEvent(new KeyboardEvent('keydown', { key: '1', code: 'Digit1', altKey: true }));
  });
  await map.frame();
  await expect(list).toBeHidden();
});

test("a right click, a long press and the menu key open the map's menu, and a pan does not", async ({
  launch,
  folder,
}) => {
  const { page, map, touch, terrain } = await open(launch, folder);
  const menu = page.getByRole('menu');
  const choose = (name) => page.getByRole('menuitem', { name, exact: true }).click();
  const rightClick = async (at) => page.mouse.click(...(await map.point(at)), { button: 'right' });

  await map.hover(ON_WALL);
  await page.mouse.down({ button: 'right' });
  await map.hover([63, 30]);
  await page.mouse.up({ button: 'right' });
  await map.frame();
  await expect(menu).toBeHidden();

  await rightClick(ON_WALL);
  await choose('Copy');
  await rightClick([60, 60]);
  await expect(menu).not.toContainText('Copy');
  await choose('Paste');
  await expect.poll(async () => (await terrain())[1]?.points.flat()).toEqual([20, 60, 100, 60]);

  await expect(map.stage).toBeFocused();
  await page.keyboard.press('Shift+F10');
  await choose('Rotate');
  await page.getByRole('menuitem', { name: /90/ }).first().click();
  await expect.poll(async () => (await terrain())[1].points.map(([x]) => x)).toEqual([60, 60]);

  await touch('touchStart', await map.point([30, 30]));
  await expect(menu).toBeVisible();
  await touch('touchEnd');
  await choose('Delete');
  await expect.poll(async () => (await terrain()).map(({ id }) => id === 'wall')).toEqual([false]);
});
