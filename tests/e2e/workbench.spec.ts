import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from '../unit/scenario/support';
import { expectAccessible } from './support/accessibility';
import { MapDriver } from './support/map';
import { expect, test, type Parapet } from './support/test';

const named = (scope, role, name) => scope.getByRole(role, { name, exact: true });
const field = (scope, label) => scope.getByLabel(label, { exact: true });

async function type(input, text) {
  await input.click();
  await input.press('Control+A');
  await input.pressSequentially(text);
  await input.press('Tab');
}

async function newTable({ page }: Parapet) {
  await named(page, 'button', 'New table').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Create' }).click();
  const map = new MapDriver(page);
  await map.ready();
  return map;
}

async function saveAs(parapet: Parapet, path) {
  await parapet.dialogs.answer('save', path);
  await parapet.menu('file.saveAs');
  await expect.poll(() => parapet.title()).toContain('saved');
  return JSON.parse(readFileSync(path, 'utf8'));
}

test('a siege is built from the stock kit with pointer and keyboard alone', async ({ launch, folder }) => {
  const parapet = await launch();
  const { page } = parapet;
  const map = await newTable(parapet);
  const inHand = (tool) => expect(page.locator('[data-tool]')).toHaveAttribute('data-tool', tool);
  const place = async (piece, ...points) => {
    await named(page.getByRole('tabpanel'), 'button', piece).click();
    await inHand('piece');
    for (const point of points) await map.click(point);
  };

  // Every click but the first is a little off: the pieces find their own places.
  await named(page, 'tab', 'Box').click();
  await named(page, 'button', 'Gate, shut').click();
  await inHand('piece');
  await map.hover([60, 44]);
  await page.keyboard.press('r');
  await page.keyboard.press('r');
  await map.click([60, 44]);
  await place('Wall with walk', [41, 45], [81, 43]);
  await place('Square tower', [23, 45], [97, 44]);
  await place('Wall with walk', [25, 27], [95, 27]);
  await place('Round tower', [24, 11], [96, 11]);
  await place('Wall with walk', [41, 12], [61, 13], [79, 12]);
  await place('Balcony', [108, 44]);
  await place('Ladder', [36, 49]);
  await place('Stair', [72, 37]);
  await expectAccessible(page, 'the box');

  await map.pick('squad');
  await map.click([50, 72]);
  await field(page, 'Side').selectOption('Blue');
  await map.click([40, 44]);
  await map.pick('unit');
  await expect(field(page, 'Side').locator('option:checked')).toHaveText('Blue');
  await field(page, 'Side').selectOption('Red');
  await map.click([90, 70]);

  await map.pick('zone');
  await map.drag([2, 60], [118, 79]);
  await map.drag([15, 8], [115, 52]);

  await named(page, 'tab', 'Armies').click();
  await type(field(page, 'Points limit'), '385');
  await expect(named(page, 'group', 'Red')).toContainText('385 / 385 pts');
  await type(field(page, 'Turn on which “Dragon” arrives'), '2');
  await expect(page.getByText('The points are unequal: Red has 385, Blue 185.')).toBeVisible();
  await expectAccessible(page, 'the armies');

  await named(page, 'tab', 'Story').click();
  await type(field(page, 'Title'), 'Last stand');
  await type(field(page, 'Briefing'), 'Take the yard.');
  await type(field(page, 'Turn limit'), '1');
  await named(page, 'button', 'Add').click();
  await named(page, 'menuitem', 'Reach a place').click();
  await expect(page.getByRole('switch', { name: /^Secret/ })).toBeInViewport();
  await named(page, 'button', 'Pick on the map').click();
  await inHand('place');
  await map.click([60, 24]);
  await page.getByRole('switch', { name: /^Secret/ }).click();
  await expect(page.getByText(/out of reach by turn 1/)).toBeVisible();
  await type(field(page, 'Turn limit'), '6');
  await expect(page.getByText(/out of reach/)).toBeHidden();
  await expectAccessible(page, 'the story');

  await map.pick('label');
  await map.click([60, 56]);
  await field(page.getByRole('dialog'), 'Text').pressSequentially('Moat');
  await page.keyboard.press('Enter');
  await inHand('select');

  const siege = await saveAs(parapet, join(folder, 'saved.parapet.json'));
  const walls = siege.terrain.filter(({ name }) => name === 'Wall with walk');
  expect(walls.map(({ points }) => points.map(String).sort().join(' '))).toEqual([
    '30,44 50,44',
    '70,44 90,44',
    '24,18 24,38',
    '96,18 96,38',
    '30,12 50,12',
    '50,12 70,12',
    '70,12 90,12',
  ]);
  expect(siege.terrain.filter(({ kind }) => kind === 'ladder').map(({ head, top }) => [head, top])).toEqual([
    [[36, 45.5], 10],
    [[72, 42.5], 10],
  ]);
  expect(siege.units.map(({ side, elevation = 0 }) => `${side} ${elevation}`)).toEqual([
    ...Array(5).fill('red 0'),
    ...Array(5).fill('blue 10'),
    'red 0',
  ]);
  expect(siege).toMatchObject({
    title: 'Last stand',
    briefing: 'Take the yard.',
    turnLimit: 6,
    zones: [
      { kind: 'deployment', side: 'red' },
      { kind: 'deployment', side: 'blue' },
    ],
    objectives: [{ kind: 'reach', side: 'red', at: [60, 24], secret: true }],
    labels: [{ text: 'Moat' }],
  });
});

test("my box counts pieces, outlives a restart and goes to a clubmate's", async ({ launch, folder }) => {
  const mine = await launch();
  const { page } = mine;
  await page.locator('[data-sample=siege]').click();
  const map = new MapDriver(page);
  await map.ready();
  await map.click([7, 30]);
  await mine.menu('box.keepSelection');
  await field(page.getByRole('dialog'), 'Name').pressSequentially('Old <stone>');
  await page.keyboard.press('Enter');
  await named(page, 'button', 'Counts and sizes…').click();
  await type(field(page, 'Owned: Wall with walk'), '5');
  await type(field(page, 'Height: Old <stone>'), '7,5');
  await expectAccessible(page, 'counts and sizes');
  const exported = join(folder, 'club.parapet-box.json');
  await mine.dialogs.answer('save', exported);
  await named(page, 'button', 'Export…').click();
  await expect(page.getByText('Saved as “club.parapet-box.json”.')).toBeVisible();
  await mine.quit();

  const again = await launch();
  await again.page.locator('[data-sample=siege]').click();
  await expect(again.page.getByText('Wall with walk: 6 used, 5 owned.')).toBeVisible();
  await again.kill();

  const mate = await launch({ userData: join(folder, 'clubmate') });
  await mate.dialogs.answer('open', exported);
  await mate.menu('box.import');
  await named(mate.page, 'button', 'Add to my box').click();
  await mate.menu('box.manage');
  await expect(field(mate.page, 'Height: Old <stone>')).toHaveValue('7.5');
  await expect(field(mate.page, 'Owned: Wall with walk')).toHaveValue('');
});

test('a dragon is made from five measurements, refined, and sent through a spreadsheet', async ({ launch, folder }) => {
  const parapet = await launch();
  const { page } = parapet;
  await newTable(parapet);
  await named(page, 'tab', 'Armies').click();
  await named(page, 'button', 'New').click();
  await named(page, 'menuitem', 'Dragon from five measurements…').click();
  const editor = page.getByRole('dialog');
  // The wings are too high until the height is typed, and Save waits for that.
  await type(field(editor, 'Wing underside'), '8');
  await named(editor, 'button', 'Save').click();
  await expect(field(editor, 'Wing underside')).toBeFocused();
  const ruler = { Height: '9', Footprint: '6', Wingspan: '24', 'Tail reach': '8,5' };
  for (const [label, value] of Object.entries(ruler)) await type(field(editor, label), value);

  await named(editor, 'button', 'Refine the outline of “Wings”').click();
  const tip = await named(editor, 'button', 'Corner 5: 12; 0').boundingBox();
  const wrist = editor.getByRole('button', { name: /^Corner 4:/ });
  await page.mouse.move(tip.x + tip.width / 2, tip.y + tip.height / 2);
  await page.mouse.down();
  await page.mouse.move(tip.x + tip.width / 2 + 11, tip.y + tip.height / 2, { steps: 2 });
  await page.mouse.up();
  await expect(field(editor, 'Wingspan')).toHaveValue(/^2[56]/);
  await wrist.press('Shift+ArrowUp');
  await expect(wrist).toHaveAccessibleName('Corner 4: 9.4; -4.1');
  await expectAccessible(page, 'the army list editor');
  await named(editor, 'button', 'Save').click();

  const csv = join(folder, 'lists.csv');
  await parapet.dialogs.answer('save', csv);
  await parapet.menu('army.exportCsv');
  await expect(page.getByText('Saved as “lists.csv”.')).toBeVisible();
  writeFileSync(csv, readFileSync(csv, 'utf8').replace(',200', ',175'));
  await parapet.dialogs.answer('open', csv);
  await parapet.menu('army.importCsv');
  await expect(page.getByRole('dialog')).toContainText('200 → 175');
  await expectAccessible(page, 'the preview of an import');
  await named(page, 'button', 'Import').click();
  await expect(page.getByRole('button', { name: /^My dragon/ })).toContainText('175 pts');

  const { profiles } = await saveAs(parapet, join(folder, 'saved.parapet.json'));
  expect(profiles).toMatchObject([
    { kind: 'dragon', height: 9, baseRadius: 3, parts: [{ bottom: 8 }, { name: 'tail' }, {}] },
  ]);
  expect(profiles[0].parts[0].outline).toContainEqual([-9.4, -4.1]);
});

test('lists made from a stock one have names of their own, and it stays in the Unit tool', async ({ launch }) => {
  const parapet = await launch();
  const { page } = parapet;
  const map = await newTable(parapet);
  await named(page, 'tab', 'Armies').click();
  for (const name of ['Trooper (copy)', 'Trooper (copy) 2']) {
    await named(page, 'button', 'New').click();
    await named(page, 'menuitem', 'Trooper').click();
    await expect(field(page.getByRole('dialog'), 'Name').first()).toHaveValue(name);
    await named(page.getByRole('dialog'), 'button', 'Save').click();
  }
  await map.pick('unit');
  await expect(page.getByRole('option', { name: /^Trooper/ })).toHaveText([/copy\)$/, /2$/, 'Trooper']);
});

test('lists are typed as a table and as a card, and a squad from a spreadsheet is placed with one click', async ({
  launch,
  folder,
}) => {
  const parapet = await launch();
  const { page } = parapet;
  const map = await newTable(parapet);
  const dialog = page.getByRole('dialog');
  await parapet.menu('army.table');
  await expect(field(dialog, 'Name: row 1')).toBeFocused();
  for (const row of [
    ['Ogre', '55'],
    ['Elf', '40', '', 'м+2', 'P+3'],
  ]) {
    for (const [place, cell] of row.entries()) {
      await page.keyboard.type(cell);
      await page.keyboard.press(place < row.length - 1 ? 'Tab' : 'Enter');
    }
  }
  await expect(field(dialog, 'Name: row 3')).toBeFocused();
  await expect(field(dialog, 'Manoeuvre: Elf')).toHaveValue('M+2');
  await expectAccessible(page, 'the table of lists');
  await named(dialog, 'button', 'Save').click();

  await named(page, 'tab', 'Armies').click();
  await page.getByRole('button', { name: /^Ogre/ }).click();
  await expect(dialog.getByRole('tab')).toHaveText(['Figure', 'Card']);
  await named(dialog, 'tab', 'Card').click();
  await type(field(dialog, 'Shooting'), '-');
  await named(dialog, 'button', 'Save').click();

  const csv = join(folder, 'card.csv');
  writeFileSync(csv, encode('Паладины;1;2\nМанёвр;М;М+1\nРукопашный бой;Р+4;Р+3\nБроня;3;2', 'windows-1251'));
  await parapet.dialogs.answer('open', csv);
  await parapet.menu('army.importCsv');
  await named(dialog, 'button', 'Import').click();
  await map.pick('squad');
  await field(page, 'Men').selectOption('Паладины');
  await map.click([60, 10]);

  const { profiles, units, squads } = await saveAs(parapet, join(folder, 'saved.parapet.json'));
  expect(profiles.map(({ name, points, manoeuvre, card }) => [name, points, manoeuvre, card])).toEqual([
    ['Ogre', 55, undefined, { melee: 1, armour: 1 }],
    ['Elf', 40, 2, { melee: 3, shooting: 1, armour: 1 }],
    ['Паладины 1', undefined, undefined, { melee: 4, armour: 3 }],
    ['Паладины 2', undefined, 1, { melee: 3, armour: 2 }],
  ]);
  expect(squads).toMatchObject([{ name: 'Паладины' }]);
  expect(units).toMatchObject([
    { profile: 'паладины-1', facing: 180 },
    { profile: 'паладины-2', facing: 180 },
  ]);
});
