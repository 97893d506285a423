import { cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './support/accessibility';
import { editScenario, expectTitle, savedScenario, scenarioFile, smallScenario } from './support/document';
import { expect, ROOT, test, type Parapet } from './support/test';

function copiedTitles({ userData }: Parapet) {
  const root = join(userData, 'recovery');
  const names = existsSync(root) ? readdirSync(root, { recursive: true }) : [];
  return names.filter((name) => name.endsWith('.parapet.json')).map((name) => savedScenario(join(root, name)).title);
}

async function editAndWaitForCopy(parapet: Parapet, fields) {
  await editScenario(parapet.page, fields);
  await expect.poll(() => copiedTitles(parapet)).toContain(fields.title);
}

/** Kills the page's process. Playwright cannot follow a crashed page, so the new one is read through the main process. */
async function crashPage({ app }: Parapet) {
  await app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    return new Promise((resolve) => webContents.once('did-finish-load', () => resolve(undefined)));
  });
}
const pageText = ({ app }: Parapet) =>
  app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.executeJavaScript('document.body.textContent'),
  );

test('after a kill, work that was never saved is offered, from before a mistake too', async ({ launch, folder }) => {
  const file = scenarioFile(folder, 'Evening');
  const first = await launch({ file });
  await expectTitle(first.page, 'Evening');
  await editAndWaitForCopy(first, { title: 'Good work' });
  await editAndWaitForCopy(first, { title: 'Deleted by mistake', terrain: [] });
  await first.kill();

  const second = await launch();
  const copies = second.page.getByRole('dialog', { name: 'Recover unsaved work' }).getByRole('listitem');
  await expect(copies).toHaveText([/Latest.*\d:\d\d:\d\d.*0 pieces/, /1 piece/]);
  await expect(copies.locator('img')).toHaveCount(2);
  expect(await second.title()).toBe('Parapet');
  await expectAccessible(second.page, 'recovery');
  await copies.last().getByRole('button').click();
  await expect.poll(() => second.title()).toBe('• Evening.parapet.json — Parapet');
  expect(savedScenario(file).title).toBe('Evening');
  await second.menu('file.save');
  await expect.poll(() => savedScenario(file).title).toBe('Good work');
});

test('work with no file is copied too, and outlives "Don’t save"', async ({ launch }) => {
  const first = await launch();
  await first.menu('file.new');
  await first.page.getByRole('button', { name: 'Create' }).click();
  await expect.poll(() => first.title()).toBe('Untitled — Parapet');
  await editScenario(first.page, { title: 'Second thoughts' });
  await first.dialogs.answer('message', 'Don’t save');
  await first.quit();

  const second = await launch();
  await second.menu('file.recover');
  await expect(second.page.getByRole('dialog')).toContainText('closed without saving');
  await second.page.getByRole('button', { name: /^Restore/ }).click();
  await expectTitle(second.page, 'Second thoughts');
});

test('work that gave way to another version comes back with Undo, and its copies stay', async ({ launch, folder }) => {
  const file = scenarioFile(folder, 'Ours');
  const parapet = await launch({ file });
  const { page } = parapet;
  await expectTitle(page, 'Ours');
  await page.getByRole('tab', { name: 'Story' }).click();
  const field = page.getByRole('textbox', { name: 'Title', exact: true });

  await field.fill('Typed');
  writeFileSync(file, JSON.stringify({ ...smallScenario('Theirs'), terrain: [] }));
  await page.getByRole('button', { name: 'Load the file' }).click();
  await expectTitle(page, 'Theirs');
  await page.keyboard.press('ControlOrMeta+Z');
  await expectTitle(page, 'Typed');
  await parapet.menu('file.save');
  await expect.poll(() => savedScenario(file).title).toBe('Typed');

  await field.fill('Typed again');
  await parapet.menu('file.versions');
  await page.getByRole('listitem').filter({ hasText: '0 pieces' }).getByRole('button').click();
  await expectTitle(page, 'Theirs');
  await parapet.menu('file.save');
  await expect.poll(() => parapet.title()).toBe('Ours.parapet.json — Parapet');
  expect(copiedTitles(parapet)).toEqual(expect.arrayContaining(['Typed', 'Typed again']));
  await page.keyboard.press('ControlOrMeta+Z');
  await expectTitle(page, 'Typed again');
});

test('a crashed page comes back with the work, but not in a loop', async ({ launch, folder }) => {
  const parapet = await launch({ file: scenarioFile(folder, 'Fragile') });
  await expectTitle(parapet.page, 'Fragile');
  await editAndWaitForCopy(parapet, { title: 'Survivor' });

  await crashPage(parapet);
  await expect.poll(() => pageText(parapet)).toContain('Your work is back');
  expect(await pageText(parapet)).toContain('Survivor');
  await expect.poll(() => parapet.title()).toBe('• Fragile.parapet.json — Parapet');

  await crashPage(parapet);
  await expect.poll(() => pageText(parapet)).toContain('has not been opened again');
  expect(await parapet.title()).toBe('Parapet');
  expect(copiedTitles(parapet)).toContain('Survivor');
});

test('the data folder of the first release opens whole', async ({ launch, folder }) => {
  const frozen = (name) => join(ROOT, 'tests/fixtures/formats', name);
  const userData = join(folder, 'user-data');
  cpSync(frozen('parapet-settings.v1.json'), join(userData, 'settings.json'));
  cpSync(frozen('parapet-recovery.v1.json'), join(userData, 'recovery/work-a1B2c3/recovery.json'));
  cpSync(
    frozen('parapet-scenario.v1.json'),
    join(userData, 'recovery/work-a1B2c3/2026-12-25T18-30-05.250Z.parapet.json'),
  );

  const parapet = await launch({ language: 'en' });
  await expect(parapet.page.getByRole('dialog')).toContainText('Осада.parapet.json');
  await expect(parapet.page.locator('time')).toHaveAttribute('datetime', '2026-12-25T18:30:05.250Z');
  await parapet.page.getByRole('button', { name: /^Восстановить/ }).click();
  await expectTitle(parapet.page, savedScenario(frozen('parapet-scenario.v1.json')).title);
});

test('a window that hangs can still be closed, and its work is offered', async ({ launch, folder }) => {
  const first = await launch({ file: scenarioFile(folder, 'Stuck') });
  await expectTitle(first.page, 'Stuck');
  await editAndWaitForCopy(first, { title: 'Before the hang' });
  await first.app.evaluate(({ BrowserWindow }) => {
    void BrowserWindow.getAllWindows()[0].webContents.executeJavaScript('for (;;);');
  });
  await first.dialogs.answer('message', 'Close');
  await first.quit();

  const second = await launch();
  await second.page.getByRole('button', { name: /^Restore/ }).click();
  await expectTitle(second.page, 'Before the hang');
});
