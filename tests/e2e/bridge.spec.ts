import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/test';

test('the page saves and picks files only through the dialogs', async ({ launch, folder }) => {
  const { page, dialogs } = await launch({ language: 'ru' });
  const call = (name, payload) => page.evaluate((args) => window.parapet.call('dialogs', ...args), [name, payload]);
  const request = { title: 'T', filters: [], name: '../a/b', extension: 'txt', data: 'привет' };
  expect(await page.evaluate(() => window.parapet.boot.systemLanguage)).toBe('ru');

  expect(await call('saveFile', request)).toEqual({ status: 'cancelled' });
  expect((await dialogs.shown())[0].defaultPath).toMatch(/[/\\]a b\.txt$/);

  await dialogs.answer('save', join(folder, 'note'));
  expect(await call('saveFile', request)).toEqual({ status: 'done', value: 'note.txt' });
  expect(readFileSync(join(folder, 'note.txt'), 'utf8')).toBe('привет');

  await dialogs.answer('open', join(folder, 'note.txt'));
  expect((await call('pickFile', request)).value.bytes).toHaveLength(12);
  expect((await dialogs.shown()).at(-1).defaultPath).toBe(folder);
});
