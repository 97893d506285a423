import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { addGeneration, listGenerations, timesToKeep } from '../../../electron/main/copies/generations';
import { Recovery } from '../../../electron/main/copies/recovery';

const root = fs.mkdtempSync(join(tmpdir(), 'parapet-copies-'));
afterAll(() => fs.rmSync(root, { recursive: true, force: true }));
const newFolder = () => fs.mkdtempSync(join(root, 'case-'));
const about = { name: 'Siege', file: null };
const DAY = 86_400_000;

test('however long the user works on after a mistake, a copy from not long before it survives', () => {
  const gaps = fc.array(fc.integer({ min: 2000, max: 20_000 }), { minLength: 100, maxLength: 1500, size: 'max' });
  fc.assert(
    fc.property(gaps, fc.nat(), (gaps, pick) => {
      let now = 1_800_000_000_000;
      const times = gaps.map((gap) => (now += gap));
      const kept = times.reduce((kept, time) => timesToKeep([...kept, time]), []);
      const mistake = times[pick % times.length];
      expect(kept.slice(0, 5)).toEqual(times.slice(-5).reverse());
      expect(kept.length).toBeLessThan(40);
      expect(mistake - kept.find((time) => time <= mistake)).toBeLessThanOrEqual(now - mistake + 30_000);
    }),
    { numRuns: 30 },
  );
});

test('a clock that goes back does not make the latest copy look old', async () => {
  const folder = newFolder();
  await addGeneration(folder, 'first', 5 * DAY);
  await addGeneration(folder, 'second', DAY);
  expect((await listGenerations(folder)).map(({ path }) => fs.readFileSync(path, 'utf8'))).toEqual(['second', 'first']);
});

test("another program's version outlives any number of saves", async () => {
  const folder = newFolder();
  await addGeneration(folder, 'ours', DAY);
  await addGeneration(folder, 'theirs', DAY + 1000, true);
  for (let save = 1; save <= 40; save++) await addGeneration(folder, 'ours', DAY + save * 5000);
  const texts = (await listGenerations(folder)).map(({ path }) => fs.readFileSync(path, 'utf8'));
  expect(texts).toContain('theirs');
  expect(texts.length).toBeLessThan(30);
});

test("saving a scenario leaves a game's copies alone", async () => {
  const folder = newFolder();
  const recovery = new Recovery(folder);
  for (const kind of ['scenario', 'game']) await recovery.keep(kind, '{}', { ...about, name: kind });
  await recovery.end('scenario', 'saved');
  expect(await recovery.list()).toEqual([]);
  expect((await new Recovery(folder).list()).map(({ note }) => note.name)).toEqual(['game']);
});

test('saved work leaves no copies, left work stays quietly, and lost work waits to be offered', async () => {
  const folder = newFolder();
  const recovery = new Recovery(folder);
  for (const how of ['saved', 'left', 'lost']) {
    await recovery.keep('scenario', '{}', { ...about, name: how });
    await recovery.end('scenario', how);
  }
  const notes = (await new Recovery(folder).list()).map(({ note }) => [note.name, note.seen]);
  expect(Object.fromEntries(notes)).toEqual({ left: true, lost: false });
});

test('only old work that the user has seen is ever removed', async () => {
  const recovery = new Recovery(newFolder());
  for (let count = 0; count < 13; count++) {
    await recovery.keep('scenario', '{}', about);
    await recovery.end('scenario', count === 0 ? 'lost' : 'left');
  }
  await recovery.removeOld(Date.now() + 29 * DAY);
  expect(await recovery.list()).toHaveLength(13);
  await recovery.removeOld(Date.now() + 31 * DAY);
  expect((await recovery.list()).map(({ note }) => note.seen)).toEqual([...Array(10).fill(true), false]);
});

test.each([
  ['', 1],
  ['{"version": 1, "file": 5, "name": []}', 1],
  ['{"format": "parapet-recovery", "version": 2}', 0],
])('with the note %j, %i set of copies is offered', async (note, count) => {
  const folder = newFolder();
  await addGeneration(join(folder, 'work'), '{}');
  fs.writeFileSync(join(folder, 'work', 'recovery.json'), note);
  expect((await new Recovery(folder).list()).map(({ note }) => note)).toEqual(
    Array(count).fill({ name: '', file: null, seen: false }),
  );
});
