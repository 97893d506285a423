import { join } from 'node:path';
import { rectangle } from '@shared/catalogue/outlines';
import { stockProfiles } from '@shared/catalogue/profiles';
import { expectAccessible } from './support/accessibility';
import { openScenario, savedScenario, scenarioFile } from './support/document';
import { GameDriver, replayed } from './support/game';
import { MapDriver } from './support/map';
import { readPdf } from './support/pdf';
import { savePdf } from './support/savePdf';
import { expect, test } from './support/test';

const named = (scope, role, name) => scope.getByRole(role, { name, exact: true });
const field = (scope, label) => scope.getByLabel(label, { exact: true });
const man = (id, side, at) => ({ id, name: id, profile: 'trooper', side, at });

const ARMIES = {
  sides: [
    { id: 'red', name: 'Red' },
    { id: 'blue', name: 'Blue' },
  ],
  profiles: stockProfiles('en').filter(({ id }) => id === 'trooper'),
  units: [man('Ash', 'red', [30, 60]), man('Birch', 'blue', [90, 10]), man('Cedar', 'blue', [100, 10])],
};

async function openTable(launch, folder, fields = {}) {
  const file = scenarioFile(folder, 'Raid', { ...ARMIES, ...fields });
  const parapet = await launch({ file });
  const map = new MapDriver(parapet.page);
  await map.ready();
  const inHand = (tool) => expect(parapet.page.locator('[data-tool]')).toHaveAttribute('data-tool', tool);
  return { parapet, page: parapet.page, map, file, inHand };
}

test('a flag mission is built with the pointer, printed, and umpired to a sudden win', async ({ launch, folder }) => {
  const { parapet, page, map, inHand } = await openTable(launch, folder);
  const game = new GameDriver(parapet);
  const keys = await page.evaluateHandle(() => {
    const keys: string[] = [];
    addEventListener('keydown', ({ key }) => keys.push(key), true);
    return keys;
  });

  const inputs = await game.inputsDuring(async () => {
    await named(page, 'tab', 'Story').click();
    await game.press('Capture the flag');
    await inHand('place');
    await map.click([60, 50]);
    await map.drag([2, 64], [18, 78]);
    await map.drag([102, 64], [118, 78]);
    await game.press('Done');

    // A defender comes when the flag is taken, instead of on a roll.
    await game.press('Template');
    await page.locator('[data-template=reinforcements]').click();
    await inHand('place');
    await map.click([100, 10]);
    await game.press('Done');
    await game.press('a die shows');
    await game.press('Take this out of the sentence');
    await game.press('it is');
    await page.getByLabel('If', { exact: true }).selectOption({ label: 'Someone carries a marker' });
    await game.press('At the end of a turn');
    await field(page, 'When').selectOption({ label: 'At once' });
  });
  // A choice from a list is two clicks, which `selectOption` does not make.
  expect(inputs + 2 * 2).toBeLessThanOrEqual(25);
  expect(await keys.jsonValue()).toEqual([]);
  await expect(page.getByTestId('sentence')).toHaveText([
    '“Exit” is secretly chosen by Red from “Exit 1”, “Exit 2”.',
    'At once, if an infantryman of Red carries “Flag” into the secretly chosen “Exit”, victory goes to Red.',
    'At once, if a unit of Red carries “Flag” anywhere, “Cedar” may enter from reserve.',
    'At the end of the game, victory goes to Blue.',
  ]);

  await page.locator('[data-action="mode.print"]').click();
  await savePdf(parapet, join(folder, 'raid.pdf'));
  const pages = (await readPdf(join(folder, 'raid.pdf'))).map(({ text }) => text);
  expect(pages[0]).toMatch(/How it is won.*“Flag”.*victory goes to Red/);
  expect(pages.join(' ')).toMatch(/Secret choice.*Exit 1.*Exit 2/);

  await page.locator('[data-action="mode.design"]').click();
  await game.begin(/Umpire a real table/);
  await game.press('It is on paper');
  await map.click([30, 60]);
  await game.press('Took “Flag”');
  await game.next();
  await expect(page.getByText('Reserves are due: Cedar')).toBeVisible();
  await game.press('Bring on');
  await game.next();
  await map.drag([60, 50], [10, 70]);
  await game.press('Exit 1');
  await expect(page.locator('[data-result]')).toHaveText('Victory: Red');
  await expect(page.locator('[data-why]')).toContainText('“Flag”');
  expect(replayed(await game.file())).toMatchObject({ turn: 2, markers: [{ carrier: 'Ash' }] });
});

test('Add answers every click, though cards come and grow under it', async ({ launch, folder }) => {
  const { page } = await openTable(launch, folder);
  await named(page, 'tab', 'Story').click();
  const { x, y, width } = await named(page, 'button', 'Add').boundingBox();
  for (const kind of ['Hold a zone', 'Reach a place', 'Hold a zone']) {
    await page.mouse.click(x + width / 2, y + 10, { delay: 60 });
    await named(page, 'menuitem', kind).click();
    // These words are taken when the next press begins, and make the card taller before it ends.
    await field(page, 'In your own words').fill('Keep them off the bridge until the carts are over. '.repeat(3));
  }
  expect((await openScenario(page)).objectives.map(({ kind }) => kind)).toEqual(['hold', 'reach', 'hold']);
});

test('every condition and effect is written without JSON, and saved', async ({ launch, folder }) => {
  const zones = [{ id: 'yard', name: 'Yard', kind: 'objective', outline: rectangle(50, 50, 70, 70) }];
  const triggers = [{ id: 'alarm', name: 'Alarm', when: 'umpire', then: [{ kind: 'say', text: 'Ring' }] }];
  const { parapet, page, map, file, inHand } = await openTable(launch, folder, { zones, triggers });
  await named(page, 'tab', 'Story').click();
  const card = named(page, 'group', 'Mission rule 2');
  const part = (words) => named(card.getByTestId('sentence'), 'button', words);
  const choose = (label, option) => field(card, label).selectOption({ label: option });
  async function add(menu, kind) {
    await named(card, 'button', menu).click();
    await named(page, 'menuitem', kind).click();
  }
  async function pick(at) {
    await card.getByRole('button', { name: /^Pick/ }).first().click();
    await inHand('place');
    await map.click(at);
  }

  await named(page, 'button', 'Add').click();
  await page.getByRole('menuitem', { name: /^A rule of your own/ }).click();
  await expect(page.getByText(/rule No. 2 does nothing yet/)).toBeVisible();
  await part('in “…”').click();
  await pick([60, 60]);
  await expect(card).toContainText('At once, if a unit of Red is in “Yard”, victory goes to Red.');

  const picture = () => map.frame().then(() => map.stage.screenshot());
  await part('in “Yard”').click();
  await named(page, 'heading', 'How is it won?').click();
  const plain = await picture();
  await part('in “Yard”').hover();
  expect((await picture()).equals(plain)).toBe(false);

  await add('If…', 'Something is destroyed');
  await pick([40, 30]);
  await add('If…', 'Units are hurt');
  await choose('At least', 'Half');
  await add('If…', 'Someone opens fire');
  await add('If…', 'A side holds a zone');
  await choose('Zone', 'Yard');
  await add('If…', 'Someone carries a marker');
  await pick([20, 50]);
  await add('If…', 'It is a certain turn');
  await add('If…', 'Another rule has happened');
  await add('If…', 'A die is rolled');
  await card.locator('label').filter({ hasText: '5' }).click();
  await add('Then…', 'A side scores');
  await add('Then…', 'Reserves come');
  await choose('Side', 'Blue');
  await add('Then…', 'Units change sides');
  await choose('Only these', 'Cedar (Blue)');
  await add('Then…', 'Something is taken off the table');
  await pick([90, 10]);
  await add('Then…', 'A reminder');
  await field(card, 'What to remind the players of').fill('Sound the horn');
  await add('Then…', 'A draw');
  await named(card, 'button', 'Name, own words and secrecy').click();
  await choose('Known to', 'Only Red and the umpire');
  await expectAccessible(page, 'a mission rule');

  const unequal = page.locator('.finding').filter({ hasText: 'The points are unequal' });
  await named(unequal, 'button', 'This is intended').click();
  await expect(unequal).toBeHidden();
  await expect(named(page, 'button', 'Intended: 1')).toBeVisible();

  await parapet.menu('file.save');
  await expect.poll(() => savedScenario(file).intended).toEqual([{ rule: 'scenario.points', subject: 'blue' }]);
  const [red, blue] = [{ side: 'red' }, { side: 'blue' }];
  expect(savedScenario(file).triggers[1]).toEqual({
    id: expect.any(String),
    secret: 'red',
    when: 'turnEnd',
    if: [
      { kind: 'present', units: red, zone: 'yard' },
      { kind: 'destroyed', units: { ids: ['wall'] } },
      { kind: 'hurt', units: blue, atLeast: 'half' },
      { kind: 'shot', units: red },
      { kind: 'controls', side: 'red', zone: 'yard' },
      { kind: 'carries', marker: savedScenario(file).markers[0].id, units: red },
      { kind: 'turn', atLeast: 2 },
      { kind: 'fired', trigger: 'alarm' },
      { kind: 'roll', atLeast: 5 },
    ],
    then: [
      { kind: 'win', side: 'red' },
      { kind: 'score', side: 'red', points: 1 },
      { kind: 'arrive', units: blue },
      { kind: 'join', units: { ids: ['Cedar'] }, side: 'red' },
      { kind: 'remove', ids: ['Birch'] },
      { kind: 'say', text: 'Sound the horn' },
      { kind: 'draw' },
    ],
  });
});

test('markers, gates, reserves, neutrals and mortars are set up in the panels', async ({ launch, folder }) => {
  const sides = [...ARMIES.sides, { id: 'folk', name: 'Folk' }];
  const { parapet, page, map, inHand } = await openTable(launch, folder, { sides });
  await named(page, 'tab', 'Story').click();
  const flip = (name) => page.getByRole('switch', { name }).click();
  await field(page, 'Author').fill('The club');
  await field(page, 'For Blue only').fill('Hold the wall.');

  await named(page, 'tab', 'Inspector').click();
  await map.pick('marker');
  await map.click([60, 30]);
  await inHand('select');
  await named(page, 'button', 'Infantry').click();
  // A marker is picked by its foot as well as by its flag.
  await map.click([110, 70]);
  await map.click([60, 30]);
  await flip(/^Dropped when/);
  await expectAccessible(page, 'a marker');
  await map.click([35, 30]);
  await flip('Can be shot down');
  await field(page, 'Health').fill('2');
  await page.keyboard.press('Enter');
  await map.click([100, 10]);
  await flip(/^In reserve/);
  await flip(/^Sheltered/);
  await named(page, 'tab', 'Armies').click();
  await named(page, 'group', 'Folk')
    .getByRole('switch', { name: /^Neutral/ })
    .click();
  await parapet.menu('army.table');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /editor/ })
    .click();
  await page.getByRole('tab', { name: /^Weapons/ }).click();
  await flip(/^A mortar/);
  for (const open of [2, 1]) {
    await expect(page.getByRole('dialog', { includeHidden: true })).toHaveCount(open);
    await named(page.getByRole('dialog').last(), 'button', 'Save').click();
  }

  await expect(page.getByText('“Cedar” waits in reserve, and nothing ever calls it.')).toBeVisible();
  expect(await openScenario(page)).toMatchObject({
    author: 'The club',
    profiles: [{ weapons: [{ indirect: true }] }],
    sides: [{}, { briefing: 'Hold the wall.' }, { neutral: true }],
    markers: [{ name: 'Flag', at: [60, 30], elevation: 12, carriedBy: ['infantry'], dropOnHit: true }],
    terrain: [{ defence: 6, health: 2 }],
    units: [{}, {}, { reserve: true, sheltered: true }],
  });
});
