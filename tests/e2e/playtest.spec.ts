import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { editScenario, openScenario, savedScenario, scenarioFile } from './support/document';
import { GameDriver, replayed } from './support/game';
import { expect, ROOT, test } from './support/test';

const SKIRMISH = join(ROOT, 'tests/fixtures/playtest/skirmish.parapet.json');
const COMMAND = [join(ROOT, 'out/main/cli.js'), 'playtest'];
const playtest = (...args: string[]) => spawnSync(process.execPath, [...COMMAND, ...args], { encoding: 'utf8' });
const resultOf = (...flags: string[]) => JSON.parse(playtest(SKIRMISH, '--json', ...flags).stdout);

test('one worker and two give the same result, and the saved games replay to it', ({ folder }) => {
  const saved = join(folder, 'партии');
  const result = resultOf('--games', '20', '--seed', '7', '--workers', '1');
  expect(resultOf('--games', '20', '--seed', '7', '--workers', '2', '--save', saved)).toEqual(result);
  const files = readdirSync(saved).map((name) => join(saved, name));
  const winners = files.map((file) => JSON.parse(readFileSync(file, 'utf8')).events.at(-1).winner);
  const won = (side) => winners.filter((winner) => winner === side).length;
  expect(result).toMatchObject({ games: 20, seed: 7, wins: { red: won('red'), blue: won('blue') }, draws: won(null) });
  expect(replayed(files[0]).result.winner).toBe(winners[0]);
  expect(resultOf('--games', '20', '--seed', '7', '--player', 'red=random').wins.red).toBeLessThan(result.wins.red);
});

test('a bad option, or a scenario that cannot be played, gets its cause and no figure', ({ folder }) => {
  const failures: [string[], string][] = [
    [[SKIRMISH, '--games', '0'], 'whole number from 1'],
    [[SKIRMISH, '--player', 'red=genius'], 'random, direct, tactician'],
    [[SKIRMISH, '--player', 'green=direct'], 'The sides are red, blue'],
    [[SKIRMISH, '--save', SKIRMISH], 'not a folder'],
    [[SKIRMISH, '--save', join(SKIRMISH, 'games')], 'not a folder'],
    [[scenarioFile(folder, 'Стена'), '--lang', 'ru'], 'для партии нужны две'],
  ];
  for (const [args, cause] of failures)
    expect(playtest(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test('Ctrl+C prints the games so far', async ({ folder }) => {
  test.skip(process.platform === 'win32', 'Windows cannot send a process Ctrl+C.');
  const child = spawn(process.execPath, [...COMMAND, SKIRMISH, '--games', '999999', '--save', folder, '--json']);
  const output = child.stdout.toArray();
  try {
    await expect.poll(() => existsSync(join(folder, 'playtest-1-000008.parapet-game.json'))).toBe(true);
  } finally {
    child.kill('SIGINT');
  }
  expect(await once(child, 'exit')).toEqual([130, null]);
  const result = JSON.parse((await output).join(''));
  expect(result).toEqual(resultOf('--games', String(result.games)));
});

test('a designer runs a playtest, applies a suggestion, and plays against the computer', async ({ launch }) => {
  let parapet = await launch({ file: SKIRMISH });
  let game = new GameDriver(parapet);
  let { page } = parapet;
  await page.getByRole('tab', { name: 'Balance' }).click();
  await expect(page.getByRole('row', { name: 'Reach “Well”' })).toContainText('22');

  await page.getByLabel('Number of games').selectOption('40');
  await game.press('Run a playtest');
  await expect(page.locator('[data-games="40"]')).toContainText('“Red” is far ahead');
  const redWins = async () => parseInt(await page.locator('[data-wins=red]').innerText());
  expect(await redWins()).toBe(Math.round(2.5 * resultOf('--games', '40').wins.red));

  await editScenario(page, { turnLimit: 5 });
  await expect(page.getByText('Out of date')).toBeVisible();
  await page.getByRole('radio', { name: 'What if' }).check();
  await page.getByLabel('What if…').selectOption({ label: 'Before and after my last edit' });
  await expect(page.locator('[data-what-ifs]')).toContainText('40 games');
  await expect(page.getByText('Out of date')).toBeHidden();

  const [before, won] = [await openScenario(page), await redWins()];
  await game.press('Suggest a balance');
  await expect(page.locator('[data-suggestions] li').first()).toContainText('40 games', { timeout: 60_000 });
  await page.getByRole('button', { name: 'Apply' }).first().click();
  await expect.poll(redWins).toBeLessThan(won);
  expect(await openScenario(page)).not.toEqual(before);
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(redWins).toBe(won);
  expect(await openScenario(page)).toEqual(before);
  await page.keyboard.press('ControlOrMeta+z');

  await page.getByRole('radio', { name: 'Games' }).check();
  await game.press('Best: Red');
  await expect(page.getByRole('slider')).toHaveValue('0');
  await game.press('Back to the game');
  await expect(page.locator('[data-result]')).toContainText('Red');
  await parapet.menu('game.close');

  await game.press(/Against the computer/);
  await game.press('Begin the game');
  await game.press('Next turn');
  await expect(game.latest).toContainText('Man');
  await expect(page.locator('[data-turn]')).toHaveText('Turn 2 of 4');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.locator('.now')).toHaveText(/Turn 1 of 4\s*Red/);
  await parapet.quit();

  parapet = await launch();
  [game, page] = [new GameDriver(parapet), parapet.page];
  await game.press('Next turn');
  await page.getByRole('radio', { name: 'Slow' }).check();
  await game.press('Skip to the end');
  await expect(page.locator('.now')).toHaveText(/Turn 2 of 4\s*Red/);
});

test('a secret reminder of the computer’s gives a person no way to its secrets', async ({ launch, folder }) => {
  const triggers = ['red', 'blue'].map((side) => ({
    ...{ id: `${side}-hint`, secret: side, if: [] },
    then: [{ kind: 'say', text: `Only for ${side}` }],
  }));
  const file = scenarioFile(folder, 'Hints', { ...savedScenario(SKIRMISH), terrain: [], triggers });
  const game = new GameDriver(await launch({ file }));
  await game.page.locator('[data-action="mode.play"]').click();
  await game.press(/Against the computer/);
  await game.press('Begin the game');
  await game.press('Next turn');
  await expect(game.page.locator('[data-turn]')).toHaveText('Turn 2 of 4');
  await expect(game.page.locator('[data-reminder]')).toHaveText([/secret reminder for Red/]);
});

test('a game against the computer warns of units that cannot stand', async ({ launch, folder }) => {
  const scenario = savedScenario(SKIRMISH);
  const units = scenario.units.map((unit, index) => (index === 0 ? { ...unit, at: [-9, 5] } : unit));
  const game = new GameDriver(await launch({ file: scenarioFile(folder, 'Astray', { ...scenario, units }) }));
  await game.page.locator('[data-action="mode.play"]').click();
  await game.press(/Against the computer/);
  await expect(game.page.getByRole('dialog')).toContainText(/A unit cannot stand.*\(-9, 5\)/);
});

test('in simultaneous play, a side that is given to the computer in mid-turn still acts', async ({
  launch,
  folder,
}) => {
  const file = scenarioFile(folder, 'At once', { ...savedScenario(SKIRMISH), turnOrder: 'simultaneous' });
  const parapet = await launch({ file });
  const game = new GameDriver(parapet);
  await game.begin(/Play on screen/);
  await game.press('Initiative');
  await game.page.getByRole('dialog').getByRole('button', { name: 'Blue' }).click();
  await game.map.drag([5, 15], [9, 15]);
  await expect(game.latest).toContainText('Man 1');
  await parapet.menu('game.computer');
  await game.page.getByRole('dialog').getByLabel('Blue').selectOption({ index: 1 });
  await game.press('Done');
  await expect(game.latest).toContainText('Man 5');
  await expect(game.page.locator('[data-turn]')).toHaveText('Turn 1 of 4');
});

test('“nothing to even out” goes once more games put a side ahead', async ({ launch }) => {
  const game = new GameDriver(await launch({ file: SKIRMISH }));
  const { page } = game;
  await page.getByRole('tab', { name: 'Balance' }).click();
  // Fewer games than the list offers, which are too few to tell.
  await page.evaluate(() => {
    document.querySelector('#app').__vue_app__.config.globalProperties.$pinia._s.get('balance').games = 12;
  });
  await page.getByRole('radio', { name: 'What if' }).check();
  await game.press('Suggest a balance');
  await expect(page.getByText('nothing to even out')).toBeVisible();
  await game.press('Play more');
  await expect(page.locator('[data-games="24"]')).toContainText('“Red” is far ahead');
  await expect(page.getByText('nothing to even out')).toBeHidden();
});
