import { copyFileSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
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
    const dropped = join(folder, 'battle.parapet-game (1).json');
    copyFileSync(recordedGame('battle'), dropped);
    await parapet.drop(dropped);
    await expect(page.locator('[data-result]')).toBeVisible();
  });

  await test.step('File > Open says that it is no scenario', async () => {
    await parapet.dialogs.answer('open', file);
    await parapet.menu('file.open');
    await expect(page.getByRole('dialog')).toContainText('This is the record of a game, not a scenario.');
  });
});
