import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './support/accessibility';
import { GameDriver, expectRecorded, recordedGame, replayed, scenarioOf } from './support/game';
import { expect, test } from './support/test';

const TABLE = /Umpire a real table/;

test('a six-turn dragon siege is umpired with only the disputes entered', async ({ launch, folder }) => {
  test.slow();
  const file = scenarioOf('siege', folder);
  const scenario = readFileSync(file);
  const game = new GameDriver(await launch({ file }));
  const { page, map } = game;
  const requests = await game.unplug();
  await game.begin(TABLE);

  await test.step('turn 1: a take-off by the wall, in two inputs', async () => {
    const inputs = await game.inputsDuring(async () => {
      await map.drag([20, 68], [30, 47]);
      await game.press('Can it take off?');
      await game.expectVerdict(false, 'takeoff.sweep');
    });
    expect(inputs).toBe(2);
    await expect(game.verdict).toContainText('South wall');
    await expect(game.verdict).toContainText('By the book');
    await expectAccessible(page, 'a verdict');
    await game.next(2);
  });

  await test.step('turn 2: too close to call, until the tape is typed in', async () => {
    await map.drag([30, 47], [30, 50.4]);
    await game.press('Can it take off?');
    await expect(page.locator('[data-close-call]')).toContainText('South wall');
    await page.getByLabel('To its centre').fill('9,3');
    await page.keyboard.press('Enter');
    await expect(page.locator('[data-close-call]')).toHaveCount(0);
    await game.expectVerdict(true);
    await game.press(/It took off: Low/);
    await expect(page.locator('[data-conditions]')).toHaveText('Low flight');
    await game.next();
  });

  await test.step("turn 2: a spring gun's shot, in three inputs", async () => {
    const inputs = await game.inputsDuring(async () => {
      await map.click([50, 28]);
      await game.press('Shoot');
      await map.drag([30, 50.3], [32, 34]);
      await game.expectVerdict(true);
    });
    expect(inputs).toBe(3);
    await expect(game.verdict).toContainText('15 cm up');
    await expect(page.locator('[data-unconfirmed]')).toContainText('Cannon');
    await game.press('Hit');
    await game.next();
    await expect(page.locator('[data-unit="ember"]')).toContainText('3 of 4');
  });

  await test.step('turn 3: a flight, in three inputs', async () => {
    const inputs = await game.inputsDuring(async () => {
      await map.click([32, 34]);
      await game.press('Can it get there?');
      await map.click([68, 26]);
      await game.expectVerdict(true);
    });
    expect(inputs).toBe(3);
    await game.press('It went there');
    await game.next(2);
    await expect(page.locator('[data-score="red"]')).toHaveText('2');
  });

  await test.step('turn 4: reserves, a broken gate and a casualty', async () => {
    await game.press('Bring on');
    await map.click([60, 40]);
    await game.press('Broken: take it off');
    await map.click([50, 28]);
    await game.press('Casualty');
    await game.next(2);
  });

  await test.step('turn 5: the umpire overrules, and a dice-off decides the rest', async () => {
    await map.click([85, 30]);
    await game.press('Can it see?');
    await map.click([90, 68]);
    await game.expectVerdict(false, 'sight.line');
    await game.press('Overrule: yes');
    await expect(game.verdict).toContainText('Umpire: yes');
    await expect(game.verdict).toContainText('The rules say otherwise.');
    await game.press('Dice-off');
    await page.getByRole('dialog').getByRole('button', { name: 'Garrison' }).click();
    await game.next(2);
  });

  await test.step('turn 6: a secret is seen only when asked for, and counts at the end', async () => {
    await page.getByRole('tab', { name: 'Objectives' }).click();
    await expect(page.locator('[data-objective="yard"]')).toBeVisible();
    await expect(page.locator('body')).not.toContainText('Silence the cannon');
    await expect(page.locator('[data-score="red"]')).toHaveText('8');
    await page.locator('[data-objectives="red"]').getByRole('button', { name: 'Show secrets' }).click();
    await expect(page.locator('[data-objective="cannon"]')).toContainText('Silence the cannon');
    await expectAccessible(page, 'the objectives');
    await game.next(2);
    await expect(page.locator('[data-result]')).toHaveText('Victory: Horde');
    await expect(page.locator('[data-score="red"]')).toHaveText('13');
  });

  expectRecorded(await game.file(), 'siege');
  expect(readFileSync(file)).toEqual(scenario);
  expect(requests).toEqual([]);

  await test.step('stepping through it changes nothing', async () => {
    await game.press('Step through the game');
    await expect(page.locator('[data-turn]')).toHaveText('Turn 1 of 6');
    await game.press('Later');
    await expect(game.latest).toHaveText('Place confirmed: Ember.');
    await expectAccessible(page, 'stepping through a game');
    await game.press('Back to the game');
    await expect(page.locator('[data-result]')).toBeVisible();
  });
});

test('a shot is settled in three inputs, with real dice; after a kill the game goes on, and does not reroll', async ({
  launch,
  folder,
}) => {
  let game = new GameDriver(await launch({ file: scenarioOf('battle', folder) }));
  await game.begin(TABLE);
  const aim = async () => {
    await game.map.click([30, 40]);
    await game.press('Shoot: Rifle');
    await expect(game.page.locator('[data-roll]')).toHaveCount(0);
    await game.map.click([66, 40]);
    await game.expectVerdict(true);
  };
  expect(await game.inputsDuring(aim)).toBe(3);
  await expect(game.page.locator('[data-roll="hit"] dd')).toHaveText('4+');
  await game.press('Enter the faces');
  await game.press('6');
  await expect(game.page.getByRole('group', { name: 'Ann: the die to penetrate' })).toBeVisible();
  await expect(game.page.locator('[data-fallen]')).toHaveText('6');
  await game.press('Take back the last die');
  await game.press('5');
  await game.press('1');
  await expect(game.latest).toContainText('Hit, not penetrated, dice 5 1');
  await game.next(2);
  await aim();
  await game.press('Roll on screen');
  await expect(game.latest).toContainText(/\bdic?e \d/);
  const rolled = await game.latest.textContent();
  await game.saved();
  await game.parapet.kill();

  game = new GameDriver(await launch());
  await game.ready();
  await expect(game.page.locator('[data-turn]')).toHaveText('Turn 2 of 6');
  await expect(game.latest).toHaveText(rolled);
  await game.page.keyboard.press('Control+z');
  await expect(game.latest).not.toHaveText(rolled);
  await aim();
  await game.press('Roll on screen');
  await expect(game.latest).toHaveText(rolled);
  expect(replayed(await game.file()).turn).toBe(2);
});

test('a damaged game opens up to its last good event, and its file is left alone', async ({ launch, folder }) => {
  const whole = readFileSync(recordedGame('siege'), 'utf8');
  const cut = whole.slice(0, whole.indexOf('"turn": 4'));
  const path = join(folder, 'Вечер 1.parapet-game.json');
  writeFileSync(path, cut);
  const game = new GameDriver(await launch());
  await game.open(path);
  await expect(game.page.getByRole('dialog')).toContainText('dropped');
  await game.page.keyboard.press('Escape');
  await expect(game.page.locator('[data-turn]')).toHaveText('Turn 3 of 6');
  await game.next();
  await game.saved();
  expect(readFileSync(path, 'utf8')).toBe(cut);
  expect(readdirSync(folder)).toContain('Вечер 1 (recovered).parapet-game.json');
  expect(replayed(join(folder, 'Вечер 1 (recovered).parapet-game.json')).turn).toBe(4);
});

test('a game that cannot be saved says so, and goes on in another file', async ({ launch, folder }) => {
  const game = new GameDriver(await launch({ file: scenarioOf('siege', folder, { turnOrder: 'simultaneous' }) }));
  // A file where the games' folder should be.
  writeFileSync(join(game.parapet.userData, 'games'), '');
  await game.begin(TABLE);
  await game.press('Initiative');
  await game.page.getByRole('dialog').getByRole('button', { name: 'Horde' }).click();
  await game.next();
  await expect(game.page.getByRole('alert')).toContainText('The game is not saved');
  const path = join(folder, 'rescued.parapet-game.json');
  await game.parapet.dialogs.answer('save', path);
  await game.press('Save the game as…');
  await game.saved();
  await game.next();
  await game.saved();
  expect(replayed(path)).toMatchObject({ turn: 3, side: null, events: 3 });
});

test('a squad is dragged as one; a closed game is listed, and a scenario to open comes before it', async ({
  launch,
  folder,
}) => {
  const { units } = JSON.parse(readFileSync(recordedGame('battle'), 'utf8')).scenario;
  const file = scenarioOf('battle', folder, {
    squads: [{ id: 'scouts', side: 'red' }],
    units: units.map((unit) => (['Abe', 'Cal'].includes(unit.id) ? { ...unit, squad: 'scouts' } : unit)),
  });
  const game = new GameDriver(await launch({ file }));
  await game.begin(TABLE);
  await game.page.keyboard.down('Shift');
  await game.map.drag([38, 20], [45, 20]);
  await game.page.keyboard.up('Shift');
  await expect(game.latest).toHaveText('Place confirmed: Abe and Cal.');
  const placed = replayed(await game.file()).units.filter(({ elevation }) => elevation === 7);
  expect(placed.map(({ id }) => id)).toEqual(['Abe', 'Cal']);

  const standing = async () => replayed(await game.file()).units.filter(({ status }) => status === 'table').length;
  const everyone = await standing();
  await game.press('Close');
  await game.press('Has acted: scouts');
  await expect(game.page.getByRole('button', { name: 'Has acted: scouts' })).toHaveAttribute('aria-pressed', 'true');
  await game.press('Remove the squad: scouts');
  expect(await standing()).toBe(everyone - 2);
  await game.page.keyboard.press('Control+z');
  await game.page.keyboard.press('Control+z');
  expect(await standing()).toBe(everyone);

  await game.parapet.menu('game.close');
  await expectAccessible(game.page, 'the lobby');
  await game.press(/^The crossroads 2/);
  await expect(game.latest).toHaveText('Place confirmed: Abe and Cal.');
  await game.parapet.quit();

  const { page } = await launch({ file });
  await expect(page.locator('main')).toHaveAttribute('data-mode', 'design');
});

test("a click on the sample's gateway finds its leaves, and a ladder can be thrown down", async ({ launch }) => {
  const game = new GameDriver(await launch());
  const { page, map } = game;
  await page.locator('[data-sample=siege]').click();
  await game.begin(TABLE);
  await map.click([60, 44]);
  await page.locator('[data-piece="gate-5"]').getByRole('button').click();
  await expect(page.locator('[data-score="red"]')).toHaveText('2');
  await map.click([34, 50]);
  await expect(page.locator('[data-piece]').first()).toHaveAttribute('data-piece', 'west-ladder-1');
});

test("both of the sample's dragons are listed without scrolling, and a squad counts its losses", async ({ launch }) => {
  const game = new GameDriver(await launch());
  const { page } = game;
  await page.locator('[data-sample=siege]').click();
  await game.begin(TABLE);
  await expect(page.locator('[data-unit="frost"]')).toBeInViewport();
  await page.locator('[data-squad="wolves"]').click();
  await game.press('Wolf axeman');
  await game.press('Casualty');
  await game.press('Close');
  await expect(page.locator('[data-squad="wolves"]')).toContainText('4 of 5');
});

test('a close flight is settled by the length of its path on the tape', async ({ launch }) => {
  const game = new GameDriver(await launch());
  const { page, map } = game;
  await page.locator('[data-sample=siege]').click();
  await game.begin(TABLE);
  await map.drag([27.4, 70], [36, 59]);
  await game.press('Can it get there?');
  await map.click([91.4, 59]);
  await expect(page.locator('[data-close-call]')).toContainText('whole path');
  await expect(game.latest).toContainText('Too close to call. By the map: Too far');
  for (const [cm, legal] of [
    ['55,2', false],
    ['54,8', true],
  ] as const) {
    await page.getByLabel('The whole path, by the tape').fill(cm);
    await page.keyboard.press('Enter');
    await expect(page.locator('[data-close-call]')).toHaveCount(0);
    await game.expectVerdict(legal, 'flight.steps');
  }
  await expect(game.latest).toContainText('15 of 15');
  await game.choose('Low');
  await expect(game.latest).toContainText('14 of 15');
});

test('a close melee keeps what to measure, and its field, in view', async ({ launch }) => {
  const game = new GameDriver(await launch({ language: 'ru' }));
  const { page, map } = game;
  await page.locator('[data-sample=ruins]').click();
  await game.begin(/Судить за столом/);
  await map.drag([42.4, 6], [77, 62]);
  await map.drag([77.6, 74], [77, 65.6]);
  await game.press('Рукопашная');
  await map.click([77, 62]);
  const field = page.getByLabel('По рулетке', { exact: true });
  await expect(page.locator('[data-close-call]')).toBeInViewport({ ratio: 1 });
  await expect(field).toBeInViewport({ ratio: 1 });
  await game.press('Бой завязался');
  await expect(page.getByRole('button', { name: 'Записать' })).toBeVisible();
  await expect(field).toBeInViewport({ ratio: 1 });
});

test('faces entered for one shot of a volley do not pass to the next', async ({ launch, folder }) => {
  const game = new GameDriver(await launch({ file: scenarioOf('battle', folder) }));
  const { page, map } = game;
  await game.begin(TABLE);
  await map.click([30, 40]);
  await game.press('Shoot: Rifle');
  await map.click([66, 40]);
  await game.press('Enter the faces');
  await game.press('6');
  await expect(page.locator('[data-fallen]')).toHaveText('6');
  await game.press('Miss');
  await expect(page.locator('[data-outcome]')).toContainText('1 shot left');
  await expect(page.locator('[data-fallen]')).toHaveCount(0);
});
