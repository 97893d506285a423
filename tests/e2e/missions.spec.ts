import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './support/accessibility';
import { GameDriver, replayed } from './support/game';
import { ROOT, expect, test } from './support/test';

const RAID = join(ROOT, 'tests/fixtures/scenes/raid.parapet.json');

test('a flag mission is umpired on a real table to a sudden win', async ({ launch }) => {
  const game = new GameDriver(await launch({ file: RAID }));
  const { page, map } = game;
  await game.begin(/Umpire a real table/);
  await expect(page.locator('[data-score]')).toHaveCount(0);

  await test.step('the exit is left on paper, and a secret rule is hidden from the other side', async () => {
    await game.press('It is on paper');
    await page.getByRole('tab', { name: 'Objectives' }).click();
    await expect(page.locator('[data-objectives]')).toHaveCount(2);
    await expect(page.locator('body')).not.toContainText('mined');
    await page.locator('[data-objectives="blue"]').getByRole('button', { name: 'Show secrets' }).click();
    await expect(page.locator('[data-trigger="mines"]')).toContainText('mined');
    await expectAccessible(page, 'a mission');
  });

  await test.step('the umpire drags the flag to where it lies, and takes that back', async () => {
    await map.drag([60, 40], [70, 50]);
    await expect(game.latest).toContainText('The umpire moves “Flag”');
    const [x, y] = replayed(await game.file()).markers[0].at;
    expect(Math.hypot(x - 70, y - 50)).toBeLessThan(0.5);
    await page.locator('[data-action="game.undo"]').click();
  });

  await test.step('one click frees the prisoner, and one takes the flag', async () => {
    await map.click([90, 20]);
    await game.press('Went over to Raiders');
    await expect(game.latest).toContainText('now on the side of Raiders');
    await map.click([10, 40]);
    await game.press('Took “Flag”');
    await expect(game.latest).toContainText('Ann picks up “Flag”');
  });

  await test.step('the defenders come, the turn ends with a roll, and a reminder comes up', async () => {
    await game.next();
    await page.locator('.due').getByRole('button', { name: 'Cid' }).click();
    await expect(page.locator('.due')).toHaveCount(0);
    await page.locator('[data-action="game.nextTurn"]').click();
    await page.getByRole('dialog').getByRole('button', { name: '5' }).click();
    await expect(page.locator('[data-turn]')).toHaveText('Turn 2 of 3');
    await expect(page.locator('[data-reminder]').last()).toHaveText('Night falls.');
  });

  await test.step('the exit is declared on arrival, and the game says why it is over', async () => {
    await map.drag([60, 40], [60, 75]);
    await expect(page.locator('[data-result]')).toHaveCount(0);
    await game.press('South ford');
    await expect(page.locator('[data-why]')).toContainText('Victory: Raiders');
    await expect(page.locator('[data-why]')).toContainText('“Flag”');
  });
  expect(replayed(await game.file()).fired).toEqual(['freed', 'alarm', 'night', 'escape']);
});

test('a choice is made unseen, and a result on stale figures is asked about', async ({ launch, folder }) => {
  const raid = JSON.parse(readFileSync(RAID, 'utf8'));
  const stay = [{ kind: 'present', units: { ids: ['ann'] }, zone: 'yard' }];
  const triggers = [
    { id: 'dug-in', if: [...stay, { kind: 'turn', atLeast: 2 }], then: [{ kind: 'win', side: 'red' }] },
    { id: 'held', when: 'gameEnd', if: stay, then: [{ kind: 'draw' }] },
  ];
  const file = join(folder, 'stale.parapet.json');
  writeFileSync(file, JSON.stringify({ ...raid, turnLimit: 2, triggers }));
  const game = new GameDriver(await launch({ file }));
  const { page, map } = game;
  await game.begin(/Umpire a real table/);

  await game.press('Choose…');
  await game.press('North gate');
  await expect(game.latest).toContainText('A secret choice is made by Raiders');
  await expect(page.locator('body')).not.toContainText('North gate');

  await map.drag([10, 40], [52, 33]);
  await game.next(2);
  await expect(page.locator('[data-held-back]')).toContainText('Ann');
  await game.next();
  await page.locator('[data-action="game.nextTurn"]').click();
  await expect(page.getByRole('dialog')).toContainText('By the map: A draw');
  await game.press('Correct the figures first');
  await expect(page.locator('[data-result]')).toHaveCount(0);
  await game.press('As on the map');
  await expect(page.locator('[data-result]')).toHaveText('Victory: Raiders');
});
