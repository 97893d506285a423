import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sandboxSwitches } from '../../electron/runtime/arguments';
import { expectAccessible } from './support/accessibility';
import {
  editScenario,
  expectTitle,
  openScenario,
  savedScenario,
  scenarioFile,
  smallScenario,
} from './support/document';
import { expect, ROOT, test, type Parapet } from './support/test';

const expectWindowTitle = (parapet: Parapet, title: string) => expect.poll(() => parapet.title()).toBe(title);
const messages = async ({ dialogs }: Parapet) => (await dialogs.shown()).filter(({ kind }) => kind === 'message');

test('a new table is saved, exported, and found again after a restart', async ({ launch, folder }) => {
  const parapet = await launch({ language: 'ru' });
  const { page, dialogs } = parapet;
  await parapet.menu('file.new');
  await page.getByLabel('Название сценария').fill('Осада: день/ночь');
  await page.getByLabel('Ширина').fill('97,5');
  await expectAccessible(page, 'the new table');
  await page.keyboard.press('Enter');
  await expectWindowTitle(parapet, 'Осада: день/ночь — Parapet');
  const spare = { id: 'spare', kind: 'warrior', height: 5, baseRadius: 1 };
  await editScenario(page, { profiles: [spare], fromTheFuture: { kept: true } });
  await expectWindowTitle(parapet, '• Осада: день/ночь — Parapet');

  const path = join(folder, 'моя осада.parapet.json');
  await dialogs.answer('save', join(folder, 'моя осада'));
  await page.keyboard.press('ControlOrMeta+S');
  await expectWindowTitle(parapet, 'моя осада.parapet.json — Parapet');
  expect((await dialogs.shown())[0].defaultPath).toMatch(/Осада день ночь\.parapet\.json$/);
  expect(savedScenario(path)).toMatchObject({ table: { width: 97.5, depth: 80 }, profiles: [spare] });
  const bytes = readFileSync(path, 'utf8');

  await dialogs.answer('save', path);
  await parapet.menu('file.exportJson');
  await expect(page.getByText('сейчас открыт')).toBeVisible();
  await dialogs.answer('save', join(folder, 'copy.json'));
  await parapet.menu('file.exportJson');
  await expect(page.getByText('Копия сохранена')).toBeVisible();
  expect(savedScenario(join(folder, 'copy.json')).profiles).toBeUndefined();
  expect(await parapet.title()).toBe('моя осада.parapet.json — Parapet');
  await parapet.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(1100, 700));
  await parapet.quit();

  const again = await launch({ size: null });
  expect(await again.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getSize())).toEqual([
    1100, 700,
  ]);
  await again.menu('file.recent.0');
  await expectWindowTitle(again, 'моя осада.parapet.json — Parapet');
  await again.dialogs.answer('save', join(folder, 'same.parapet.json'));
  await again.menu('file.saveAs');
  await expectWindowTitle(again, 'same.parapet.json — Parapet');
  expect((await again.dialogs.shown())[0].defaultPath).toBe(path);
  expect(readFileSync(join(folder, 'same.parapet.json'), 'utf8')).toBe(bytes);
  expect(bytes).toContain('fromTheFuture');
});

test('closing asks about unsaved work, and Cancel keeps it', async ({ launch, folder }) => {
  const file = scenarioFile(folder, 'Keep');
  const parapet = await launch({ file });
  await expectTitle(parapet.page, 'Keep');
  await editScenario(parapet.page, { title: 'Changed' });
  await parapet.menu('file.quit');
  await expect.poll(() => messages(parapet)).toMatchObject([{ buttons: ['Save', 'Don’t save', 'Cancel'] }]);
  await expectWindowTitle(parapet, '• Keep.parapet.json — Parapet');
  expect(savedScenario(file).title).toBe('Keep');

  await parapet.dialogs.answer('message', 'Save');
  await parapet.quit();
  expect(savedScenario(file).title).toBe('Changed');
});

test('a file that cannot be read is explained, and the open scenario stays', async ({ launch, folder }) => {
  const parapet = await launch({ file: scenarioFile(folder, 'Mine') });
  const { page, dialogs } = parapet;
  await expectTitle(page, 'Mine');
  const refusals = [
    [scenarioFile(folder, 'Broken', { table: { width: -1, depth: 'deep' } }), [/width/, /depth/]],
    [scenarioFile(folder, 'Newer', { version: 99 }), [/99/]],
    [join(folder, 'missing.json'), [/no such file/]],
  ];
  for (const [path, causes] of refusals) {
    await dialogs.answer('open', path);
    await parapet.menu('file.open');
    for (const cause of causes) await expect(page.getByRole('dialog')).toContainText(cause);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  expect(await parapet.title()).toBe('Mine.parapet.json — Parapet');
});

test('a failed save leaves the work unsaved, and offers Save as', async ({ launch, folder }) => {
  const stick = join(folder, 'stick');
  mkdirSync(stick);
  const file = scenarioFile(stick, 'Old');
  chmodSync(file, 0o444);
  const parapet = await launch({ file });
  await expectTitle(parapet.page, 'Old');
  await editScenario(parapet.page, { title: 'New' });

  await parapet.menu('file.save');
  await expect
    .poll(() => messages(parapet))
    .toMatchObject([{ message: expect.stringContaining('read-only'), buttons: ['Save as…', 'Try again', 'Cancel'] }]);
  expect(savedScenario(file).title).toBe('Old');
  expect(await parapet.title()).toMatch(/^•/);

  rmSync(stick, { recursive: true });
  await parapet.dialogs.answer('message', 'Save as…');
  await parapet.dialogs.answer('save', join(folder, 'rescued.json'));
  await parapet.menu('file.save');
  await expectWindowTitle(parapet, 'rescued.json — Parapet');
  expect((await messages(parapet))[1].message).toContain('folder does not exist');
  expect(savedScenario(join(folder, 'rescued.json')).title).toBe('New');
});

test('a change from outside is noticed and never overwritten in silence', async ({ launch, folder }) => {
  const file = scenarioFile(folder, 'Ours');
  const parapet = await launch({ file });
  const { page } = parapet;
  await expectTitle(page, 'Ours');
  writeFileSync(file, JSON.stringify(smallScenario('Theirs')));
  await expectTitle(page, 'Theirs');
  await expectWindowTitle(parapet, 'Ours.parapet.json — Parapet');

  await editScenario(page, { title: 'Mine' });
  writeFileSync(file, JSON.stringify({ ...smallScenario('Theirs again'), terrain: [] }));
  await page.getByRole('button', { name: 'Keep mine' }).click();
  await parapet.menu('file.save');
  await expect
    .poll(() => messages(parapet))
    .toMatchObject([{ message: expect.stringContaining('Another program has changed') }]);
  expect(savedScenario(file).title).toBe('Theirs again');

  await parapet.dialogs.answer('message', 'Replace');
  await parapet.menu('file.save');
  await expectWindowTitle(parapet, 'Ours.parapet.json — Parapet');
  expect(savedScenario(file).title).toBe('Mine');

  await parapet.menu('file.versions');
  await page.getByRole('listitem').filter({ hasText: '0 pieces' }).getByRole('button').click();
  await expectTitle(page, 'Theirs again');
  expect(savedScenario(file).title).toBe('Mine');
});

test('quick saves all land, in order, with no question', async ({ launch, folder }) => {
  const file = scenarioFile(folder, 'Quick');
  const parapet = await launch({ file });
  await expectTitle(parapet.page, 'Quick');
  for (let count = 1; count <= 12; count++) {
    await editScenario(parapet.page, { title: `Save ${count}` });
    await parapet.page.keyboard.press('ControlOrMeta+S');
  }
  await expect.poll(() => savedScenario(file).title).toBe('Save 12');
  await expectWindowTitle(parapet, 'Quick.parapet.json — Parapet');
  expect(await parapet.dialogs.shown()).toEqual([]);
});

test('a second launch hands over its file, and a drop opens one', async ({ launch, folder }) => {
  const parapet = await launch();
  await openScenario(parapet.page);
  scenarioFile(folder, 'Второй файл');
  const args = [
    ROOT,
    ...sandboxSwitches(),
    `--user-data-dir=${parapet.userData}`,
    '--disable-gpu',
    'Второй файл.parapet.json',
  ];
  const second = spawn(process.env.PARAPET_TEST_ELECTRON, args, { cwd: folder, stdio: 'ignore' });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await expectTitle(parapet.page, 'Второй файл');

  await parapet.drop(scenarioFile(folder, 'Dropped'));
  await expectWindowTitle(parapet, 'Dropped.parapet.json — Parapet');
  await parapet.menu('file.recent.1');
  await expectTitle(parapet.page, 'Второй файл');
  const recent = () =>
    parapet.app.evaluate(({ Menu }) =>
      [0, 1].map((index) => Menu.getApplicationMenu().getMenuItemById(`file.recent.${index}`).label),
    );
  await expect.poll(recent).toEqual(['Второй файл.parapet.json', 'Dropped.parapet.json']);
  await parapet.drop(join(ROOT, 'tests/fixtures/vtt/room.dd2vtt'));
  await expect(parapet.page.getByRole('dialog', { name: /Import/ })).toBeVisible();
});

test('damaged settings do not stop the app, and the menu follows the language', async ({ launch, folder }) => {
  mkdirSync(join(folder, 'user-data'));
  writeFileSync(join(folder, 'user-data', 'settings.json'), '{"window": {"width": ');
  const parapet = await launch();
  const firstMenu = () => parapet.app.evaluate(({ Menu }) => Menu.getApplicationMenu()?.items[0].label);
  await expect.poll(firstMenu).toBe('File');
  await parapet.menu('language.ru');
  await expect.poll(firstMenu).toBe('Файл');
  await parapet.menu('help.about');
  await expect(parapet.page.getByRole('dialog')).toContainText(parapet.userData);
  await expectAccessible(parapet.page, 'About');
  await expect.poll(() => readFileSync(join(parapet.userData, 'parapet.log'), 'utf8')).toContain('started on Electron');
});
