import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { readGame } from '@shared/game/file';
import { defineFormat } from '@shared/formats/format';
import { readDocument } from '@shared/formats/read';
import { writeDocument } from '@shared/formats/write';
import { scenarioSchema } from '@shared/scenario/schema';
import { sampleOf, storedFormats } from './storedFormats';
import { asFile, faultsOf, fixture, valueOf } from './support';

const versionsOf = (format) => Array.from({ length: format.version }, (_, index) => index + 1);

test('there is a frozen sample for each version of each stored format, and for nothing else', () => {
  const wanted = storedFormats.flatMap((format) => versionsOf(format).map((version) => sampleOf(format, version)));
  const present = readdirSync(new URL('../../fixtures/formats/', import.meta.url)).map((name) => `formats/${name}`);
  expect(present.sort()).toEqual(wanted.sort());
});

describe.each(storedFormats)('$name', (format) => {
  test('has a migration from every older version', () => {
    expect(Object.keys(format.migrations ?? {}).map(Number)).toEqual(versionsOf(format).slice(0, -1));
  });

  test.each(versionsOf(format))('version %i opens whole, and saves to a file that opens the same', (version) => {
    const sample = fixture(sampleOf(format, version));
    expect(JSON.parse(sample).version).toBe(version);
    const reading = readDocument(asFile(sample), format);
    expect(reading.dropped).toBeUndefined();
    expect(valueOf(readDocument(writeDocument(valueOf(reading), format), format))).toEqual(reading.value);
  });

  test('refuses a newer version by name', () => {
    const newer = JSON.stringify({ ...JSON.parse(fixture(sampleOf(format))), version: format.version + 1 });
    expect(faultsOf(readDocument(newer, format))).toEqual([expect.stringContaining(`${format.name} version`)]);
  });
});

test('docs/scenario.schema.json is current; `npm run schema` rewrites it', async () => {
  const schema = { title: 'Parapet scenario', ...z.toJSONSchema(scenarioSchema, { io: 'input' }) };
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot('../../../docs/scenario.schema.json');
});

test('a time is read as other programs spell it, and anything else is explained', () => {
  const startedAt = (started) =>
    readGame(JSON.stringify({ ...JSON.parse(fixture('formats/parapet-game.v1.json')), started }));
  expect(valueOf(startedAt('2026-01-10 21:00:00+0300')).started).toBe('2026-01-10T21:00:00+03:00');
  expect(faultsOf(startedAt('01/02/2026'))).toEqual([expect.stringContaining('is not a time such as')]);
});

describe('a format with a past and a log', () => {
  const diary = defineFormat({
    name: 'diary',
    version: 3,
    schema: z.object({
      format: z.literal('diary'),
      version: z.literal(3),
      mm: z.number(),
      days: z.array(z.object({ n: z.int(), at: z.array(z.number()) })).default([]),
    }),
    migrations: {
      1: ({ inches, ...rest }) => ({ ...rest, cm: inches.value * 2.5 }),
      2: ({ cm, ...rest }) => ({ ...rest, mm: cm * 10 }),
    },
    log: 'days',
  });
  const days = [1, 2, 3].map((n) => ({ n, at: [n, 0] }));
  const text = writeDocument({ format: 'diary', version: 3, mm: 1, days, author: 'Аня' }, diary);

  test('migrations run in order, and keep unknown fields', () => {
    const old = '{"format":"diary","version":1,"inches":{"value":2},"mood":"good"}';
    expect(valueOf(readDocument(old, diary))).toEqual({ format: 'diary', version: 3, mm: 50, days: [], mood: 'good' });
    expect(readDocument('{"format":"diary","version":1}', diary).reason).toBe('broken');
  });

  test('cut anywhere in its log, it opens with every entry that is whole', () => {
    for (let end = text.indexOf('[') + 1; end < text.lastIndexOf('}'); end++) {
      const cut = text.slice(0, end);
      const reading = readDocument(cut, diary);
      expect(valueOf(reading).days, cut).toEqual(days.slice(0, cut.split('] }').length - 1));
      expect(reading.dropped).toHaveLength(1);
    }
  });

  test.each(['"n": "two"', '"n": ?', '"n" 2'])('a damaged entry (%s) ends the log, and says why', (damage) => {
    const reading = readDocument(text.replace('"n": 2', damage), diary);
    expect(valueOf(reading).days).toEqual(days.slice(0, 1));
    expect(faultsOf({ faults: reading.dropped })).toEqual([expect.stringMatching(/^Line 8/)]);
  });

  test('damage before the log refuses the file', () => {
    expect(readDocument(text.replace('"mm": 1', '"mm": ?'), diary).ok).toBe(false);
  });
});
