import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test, vi } from 'vitest';
import { writesFinished } from '../../../electron/disk/write';
import { changeSettings, loadSettings, settings } from '../../../electron/main/settings/store';
import { settingsFormat } from '../../../electron/main/settings/format';
import { settingsFrom } from '../../../electron/main/settings/values';

const folder = fs.mkdtempSync(join(tmpdir(), 'parapet-settings-'));
afterAll(() => fs.rmSync(folder, { recursive: true }));
vi.mock('electron', () => ({ app: { getPath: () => folder } }));

const frozen = fs.readFileSync('tests/fixtures/formats/parapet-settings.v1.json', 'utf8');
const stored = (name = 'settings.json') => fs.readFileSync(join(folder, name), 'utf8');

async function startWith(text) {
  fs.writeFileSync(join(folder, 'settings.json'), text);
  await loadSettings();
  changeSettings({ lastFolder: '/new' });
  await writesFinished();
}

test.each([frozen, `\ufeff// by hand\r\n${frozen}`])('the first release’s settings are kept whole', async (text) => {
  await startWith(text.replace('"theme"', '"unknown": 1, "theme"'));
  expect(JSON.parse(stored())).toEqual({ ...JSON.parse(frozen), lastFolder: '/new', unknown: 1 });
});

test('damaged settings are set aside', async () => {
  await startWith(frozen.slice(0, 90));
  expect(settings().theme).toBe('system');
  expect(stored('settings.damaged.json')).toBe(frozen.slice(0, 90));
});

test('a newer version’s settings are followed but left alone', async () => {
  const newer = frozen.replace('"version": 1', '"version": 2');
  await startWith(newer);
  expect([settings().language, stored()]).toEqual(['ru', newer]);
});

test('any value in one field gives usable settings, and costs no other field', () => {
  const sound = JSON.parse(frozen);
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(sound)), fc.jsonValue(), (field, value) => {
      const read = settingsFrom({ ...sound, [field]: value });
      expect(settingsFormat.schema.safeParse(read).error).toBeUndefined();
      expect({ ...read, [field]: sound[field] }).toEqual(sound);
    }),
  );
});
