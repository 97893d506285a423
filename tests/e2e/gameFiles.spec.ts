import { copyFileSync, mkdirSync, readFileSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './support/accessibility';
import { GameDriver, recordedGame, replayed } from './support/game';
import { expect, test } from './support/test';

test('a game named at launch or dropped opens in Play, and an outside change to it is kept', async ({
  launch,
  folder,
}) => {
  const file = join(folder, 'Evening.parapet-game.json');
  const fresh = { ...JSON.parse(readFileSync(recordedGame('siege'), 'utf8')), events: [] };
  writeFileSync(file, JSON.stringify(fresh));
  const game = new GameDriver(await launch({ file }));
  const { page, parapet } = game;
  await game.ready();
  await game.next();
  await game.saved();
  expect(replayed(file).events).toBe(1);

  await test.step('the game goes on beside a file that was changed', async () => {
    const theirs = JSON.stringify({ ...fresh, events: [{ type: 'note', text: 'From the other laptop' }] });
    writeFileSync(file, theirs);
    await game.next();
    await expect(page.getByRole('dialog')).toContainText('Evening (continued).parapet-game.json');
    await expectAccessible(page, 'a game changed outside');
    await page.keyboard.press('Escape');
    await game.next();
    await game.saved();
    expect(readFileSync(file, 'utf8')).toBe(theirs);
    expect(replayed(join(folder, 'Evening (continued).parapet-game.json')).events).toBe(3);
    expect(readdirSync(folder).filter((name) => name.startsWith('Evening'))).toHaveLength(2);
  });

  await test.step('a drop opens another', async () => {
    const dropped = join(folder, 'battle.json');
    copyFileSync(recordedGame('battle'), dropped);
    await parapet.drop(dropped);
    await expect(page.locator('[data-result]')).toBeVisible();
  });

  await test.step('File > Open opens a game too', async () => {
    await parapet.dialogs.answer('open', file);
    await parapet.menu('file.open');
    await expect(page.locator('[data-result]')).toBeHidden();
    await expect(game.latest).toContainText('From the other laptop');
  });
});

test('a game on a pulled memory stick is retried, asked about at Quit, and recovered', async ({ launch, folder }) => {
  const [stick, pocket] = [join(folder, 'stick'), join(folder, 'pocket')];
  const file = join(stick, 'Evening.parapet-game.json');
  mkdirSync(stick);
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(recordedGame('siege'), 'utf8')), events: [] }));
  const game = new GameDriver(await launch({ file }));
  const { page, parapet } = game;
  const warning = page.getByText('The game is not saved.');
  await game.ready();

  renameSync(stick, pocket);
  await game.next();
  await expect(warning).toBeVisible();
  renameSync(pocket, stick);
  await expect(warning).toBeHidden();
  expect(replayed(file).events).toBe(1);
  expect(readdirSync(join(parapet.userData, 'recovery'))).toEqual([]);

  renameSync(stick, pocket);
  await game.next();
  await parapet.menu('file.quit');
  await expect
    .poll(() => parapet.dialogs.shown())
    .toMatchObject([{ buttons: ['Save as…', 'Try again', 'Don’t save', 'Cancel'] }]);
  await parapet.dialogs.answer('message', 'Don’t save');
  await parapet.quit();

  renameSync(pocket, stick);
  const again = await launch();
  await again.menu('file.recover');
  await expect(again.page.getByRole('dialog')).toContainText('A game of 2 events');
  await again.page.getByRole('button', { name: /^Restore/ }).click();
  await expect(again.page.locator('[data-saving=false]')).toHaveAttribute('title', /\(recovered\)/);
  expect(replayed(await again.page.locator('[data-saving]').getAttribute('title')).events).toBe(2);
  expect(replayed(file).events).toBe(1);
});
