import { rectangle } from '@shared/catalogue/outlines';
import { stockProfiles } from '@shared/catalogue/profiles';
import { expectAccessible } from './support/accessibility';
import { openScenario, savedScenario, scenarioFile } from './support/document';
import { MapDriver } from './support/map';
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

async function openStory(launch, folder, fields = {}) {
  const file = scenarioFile(folder, 'Raid', { ...ARMIES, ...fields });
  const parapet = await launch({ file });
  const map = new MapDriver(parapet.page);
  await map.ready();
  await named(parapet.page, 'tab', 'Story').click();
  const inHand = (tool) => expect(parapet.page.locator('[data-tool]')).toHaveAttribute('data-tool', tool);
  return { parapet, page: parapet.page, map, file, inHand };
}

test('Add answers every click, though cards come and grow under it', async ({ launch, folder }) => {
  const { page } = await openStory(launch, folder);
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
  const { parapet, page, map, file, inHand } = await openStory(launch, folder, { zones, triggers });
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
  await expect(card).toContainText('At once, if a unit of Red is in “Yard”, Red wins.');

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

test('markers, gates, reserves and neutrals are set up in the panels', async ({ launch, folder }) => {
  const sides = [...ARMIES.sides, { id: 'folk', name: 'Folk' }];
  const { page, map, inHand } = await openStory(launch, folder, { sides });
  const flip = (name) => page.getByRole('switch', { name }).click();
  await field(page, 'For Blue only').fill('Hold the wall.');

  await named(page, 'tab', 'Inspector').click();
  await map.pick('marker');
  await map.click([60, 30]);
  await inHand('select');
  await named(page, 'button', 'Infantry').click();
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

  await expect(page.getByText('“Cedar” waits in reserve, and nothing ever calls it.')).toBeVisible();
  expect(await openScenario(page)).toMatchObject({
    sides: [{}, { briefing: 'Hold the wall.' }, { neutral: true }],
    markers: [{ name: 'Flag', at: [60, 30], elevation: 12, carriedBy: ['infantry'], dropOnHit: true }],
    terrain: [{ defence: 6, health: 2 }],
    units: [{}, {}, { reserve: true, sheltered: true }],
  });
});
