import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './support/accessibility';
import { GameDriver, expectRecorded, recordedGame, replayed, scenarioOf } from './support/game';
import { expect, test } from './support/test';

test('a six-turn Robogear battle is played wholly on screen', async ({ launch, folder }) => {
  test.slow();
  // The recording's own scenario and seed, so that the same dice fall.
  const path = join(folder, 'battle.parapet-game.json');
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(recordedGame('battle'), 'utf8')), events: [] }));
  const game = new GameDriver(await launch());
  const { page, map, latest } = game;
  const requests = await game.unplug();
  await game.open(path);

  const refused = async (rule) => {
    await game.expectVerdict(false, rule);
    await page.keyboard.press('Escape');
  };
  const fire = async (from, weapon, at) => {
    await map.click(from);
    await game.press(`Shoot: ${weapon}`);
    await map.click(at);
  };

  await test.step("turn 1: points, a tank's turn, a run, and the order of actions", async () => {
    await map.drag([30, 40], [50, 40]);
    await expectAccessible(page, 'a refused move');
    await refused('move.points');
    await game.press('Run');
    await map.drag([30, 40], [50, 40]);
    await expect(latest).toContainText('Ann: runs 20 cm');
    await game.press('Shoot: Rifle');
    await map.click([66, 40]);
    await refused('infantry.run');
    await map.drag([20, 60], [30, 68]);
    await expect(latest).toContainText('Bull: moves 12.8 cm');
    await fire([30, 68], 'Cannon', [80, 66]);
    await game.press('Roll on screen');
    await map.drag([30, 68], [31, 68]);
    await refused('turn.order');
    await game.next();

    await map.click([100, 15]);
    await game.choose('Hovering');
    await game.choose('Flying');
    await refused('aircraft.hover');
    await map.click([66, 40]);
    await game.choose('Prone');
    await game.next();
  });

  await test.step('turn 2: no second run, a climb with help, and a volley at two targets', async () => {
    await map.click([50, 40]);
    await expect(page.getByRole('button', { name: 'Run' })).toBeDisabled();
    await game.press('Shoot: Rifle');
    await map.click([80, 66]);
    await game.press('Roll on screen');
    await map.click([66, 40]);
    await game.press('Miss');
    await expect(page.getByRole('button', { name: 'Roll on screen' })).toHaveCount(0);
    await map.drag([38, 20], [42.5, 20]);
    await expect(page.locator('aside')).toContainText('Cal helps');
    await game.press('Go');
    await map.drag([38.5, 22.6], [42.5, 23]);
    await expect(latest).toContainText('Cal: moves');
    await game.next();

    await map.click([100, 15]);
    await game.choose('Ground');
    await expect(latest).toContainText('Landed');
    await game.choose('Flying');
    await refused('aircraft.landing');
    await game.next();
  });

  await test.step('turn 3: waypoints, and a stop for melee', async () => {
    await map.click([50, 40]);
    await game.press('Move by waypoints');
    await map.click([54, 43]);
    await map.click([59, 41]);
    await game.press('Go');
    await game.next();
    await map.click([66, 40]);
    await game.choose('Standing');
    await map.drag([66, 40], [57.5, 41.2]);
    await expect(latest).toContainText('into melee with Ann');
    await game.press('Melee');
    await map.click([59, 41]);
    await game.expectVerdict(true, 'melee.strike');
    await game.press('Roll on screen');
    await expect(latest).toContainText('Bob → Ann');
    await game.next();
  });

  await test.step('turn 4: breaking off', async () => {
    await map.drag([59, 41], [52, 41]);
    await refused('infantry.engage');
    await game.press('Break off');
    await game.press('Roll on screen');
    await game.press('Done');
    await map.drag([59, 41], [49, 41]);
    await expect(latest).toContainText('Ann: moves 10 cm');
    await game.next(2);
  });

  await test.step('turns 5 and 6: the last shots, and the result', async () => {
    await fire([42.5, 20], 'Rifle', [100, 15]);
    // To name a target beyond range spends the shot.
    await expect(latest).toContainText('Miss');
    await game.next(3);
    await fire([80, 66], 'Cannon', [30, 68]);
    await game.press('Roll on screen');
    await game.next();
    await expect(page.locator('[data-result]')).toBeVisible();
  });

  await game.saved();
  expectRecorded(path, 'battle');
  const { turn, units } = replayed(path);
  expect(turn).toBe(6);
  expect(units.find(({ id }) => id === 'Cal').elevation).toBe(7);
  expect(units.find(({ id }) => id === 'Bull').facing).toBeCloseTo(128.7, 0);
  expect(requests).toEqual([]);
});

test('a dragon on screen says how to fly it, and shows no allowance before it has one', async ({ launch }) => {
  const game = new GameDriver(await launch());
  const { page, map } = game;
  await page.locator('[data-sample=siege]').click();
  await game.begin(/Play on screen/);
  await game.next();
  await map.click([60, 25]);
  await expect(page.getByText('press Low or High first')).toBeVisible();
  await expect(page.locator('[data-spent]')).toHaveCount(0);
  await game.choose('Low');
  await expect(page.getByText('within the dashed line')).toBeVisible();
  await expect(page.locator('[data-spent]')).toHaveText('Spent: 3 of 15 steps');
});

test('a squad moves and is undone as one, a shot at a friend is doubted, and a finished game gives way', async ({
  launch,
  folder,
}) => {
  const { units } = JSON.parse(readFileSync(recordedGame('battle'), 'utf8')).scenario;
  const file = scenarioOf('battle', folder, {
    turnLimit: 1,
    squads: [{ id: 'scouts', side: 'red' }],
    units: units.map((unit) => (['Abe', 'Cal'].includes(unit.id) ? { ...unit, squad: 'scouts' } : unit)),
  });
  const game = new GameDriver(await launch({ file }));
  const { page, map } = game;
  await game.begin(/Play on screen/);
  const scouts = async () =>
    replayed(await game.file()).units.flatMap(({ id, at }) => (['Abe', 'Cal'].includes(id) ? [Math.round(at[0])] : []));
  const start = await scouts();
  await map.click([38, 20]);
  await game.press('Move the whole squad');
  await map.drag([38, 20], [30, 20]);
  await expect.poll(scouts).toEqual(start.map((x) => x - 8));
  await page.locator('[data-action="game.undo"]').click();
  await expect.poll(scouts).toEqual(start);

  await map.click([30, 40]);
  await game.press('Run');
  await game.press('Shoot: Rifle');
  await map.click([38, 20]);
  await expect(game.verdict).toContainText('Friendly fire');
  await game.parapet.screenshot('friendly-fire');

  // A double click passes one turn, however slow it is, and ends the game without resuming it.
  await game.next();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await map.frame();
  expect(replayed(await game.file()).result).toBeNull();
  await page.locator('[data-action="game.nextTurn"]').dblclick();
  await expect(page.locator('[data-result]')).toBeVisible();
  expect(replayed(await game.file())).toMatchObject({ turn: 1, result: expect.anything() });

  await page.locator('[data-action="mode.start"]').click();
  await page.locator('[data-sample=race]').click();
  await page.locator('[data-action="mode.play"]').click();
  await expect(page.getByRole('button', { name: /Play on screen/ })).toBeEnabled();

  // From the lobby a scenario opens without Design, which would show its secrets.
  const modes = await page.locator('main').evaluateHandle((main) => {
    const seen = [];
    new MutationObserver(() => seen.push(main.dataset.mode)).observe(main, { attributeFilter: ['data-mode'] });
    return seen;
  });
  const heading = page.locator('.lobby h2');
  const before = await heading.textContent();
  await page.locator('[data-play-sample=siege]').click();
  await expect(heading).not.toHaveText(before);
  expect(await modes.jsonValue()).toEqual([]);
  await game.parapet.screenshot('lobby');
});
