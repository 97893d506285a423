import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stockProfiles } from '@shared/catalogue/profiles';
import { readProfilesCsv } from '@shared/scenario/csv/read';
import { writeProfilesCsv } from '@shared/scenario/csv/write';
import { readDocument } from '@shared/formats/read';
import { writeDocument } from '@shared/formats/write';
import { createScenario } from '@shared/scenario/create';
import { writeScenario } from '@shared/scenario/file';
import { importVtt } from '@shared/scenario/vtt/import';
import { readVtt } from '@shared/scenario/vtt/read';
import { sampleOf, storedFormats } from './storedFormats';
import { asFile, faultsOf, fixture, open, valueOf } from './support';

// `npm run fuzz` is the long run; SEED chooses other cases.
const numRuns = import.meta.env.MODE === 'fuzz' ? 20_000 : 150;

const SCRAPS = [...'{}[]",:;\\/*-.\n\r\t\0я\uFEFF', '//', '/*', '\\u', '1e999', '7,5', '""', 'null', '"__proto__":'];
const ODD_VALUES = [
  ...[
    null,
    true,
    0,
    -1,
    0.5,
    1e-320,
    1e308,
    1e4,
    '',
    ' ',
    '7,5',
    '1,200',
    '{x}',
    '__proto__',
    'constructor',
    'wall',
    'red',
  ],
  ...[
    [],
    {},
    [[]],
    [null],
    [0, 0],
    [
      [0, 0],
      [0, 0],
      [0, 0],
    ],
    { toString: 1, valueOf: 1 },
    { id: {} },
  ],
];

const place = fc.noBias(fc.nat(1 << 24));
const byteDamage = fc.tuple(
  place,
  fc.nat(12),
  fc.oneof(fc.constantFrom(...SCRAPS), fc.uint8Array({ maxLength: 3 }), place),
);

/** Replaces a few bytes with scraps, noise, or a stretch from elsewhere in the file. */
function damageBytes(sample, damages, cut) {
  const damaged = damages.reduce((bytes, [at, length, filling]) => {
    const [start, from] = [at, filling].map((offset) => offset % (bytes.length + 1));
    const insert = typeof filling === 'number' ? bytes.subarray(from, from + 40) : Buffer.from(filling);
    return Buffer.concat([bytes.subarray(0, start), insert, bytes.subarray(start + length)]);
  }, sample);
  return cut % 8 === 0 ? damaged.subarray(0, (cut >> 3) % (damaged.length + 1)) : damaged;
}

const slotsOf = (value) =>
  value && typeof value === 'object' ? Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])]) : [];

/** Keeps the JSON sound, so that the damage gets past the parser. */
function damageValues(sample, damages) {
  const document = JSON.parse(sample);
  const slots = slotsOf(document);
  for (const [at, other, odd] of damages) {
    const [[owner, key], [source, sourceKey]] = [slots[at % slots.length], slots[other % slots.length]];
    owner[key] = structuredClone(other % 3 === 0 ? source[sourceKey] : odd);
  }
  return JSON.stringify(document, null, 1);
}

const few = (damage) => fc.array(damage, { minLength: 1, maxLength: 3 });
const damagedBytes = (sample) =>
  fc.tuple(few(byteDamage), place).map(([damages, cut]) => damageBytes(sample, damages, cut));
const damagedJson = (sample) =>
  fc.oneof(
    damagedBytes(sample),
    few(fc.tuple(place, place, fc.constantFrom(undefined, ...ODD_VALUES))).map((damages) =>
      damageValues(sample, damages),
    ),
  );

/** A reader either says why not, in both languages, or gives something that `holds`. It must do both in a run. */
function fuzz(inputs, read, holds) {
  const outcomes = new Set();
  const property = fc.property(inputs, (input) => {
    const reading = read(asFile(input));
    outcomes.add(reading.ok);
    const said = { faults: reading.ok ? [...reading.notes, ...(reading.dropped ?? [])] : reading.faults };
    const sentences = [...faultsOf(said, 'en'), ...faultsOf(said, 'ru')];
    for (const sentence of sentences) expect(sentence).not.toMatch(/undefined|NaN|\[object /);
    if (reading.ok) holds(reading.value);
    else expect(sentences).not.toEqual([]);
  });
  fc.assert(property, { numRuns });
  expect(outcomes).toEqual(new Set([true, false]));
}

const savesAndOpens = (scenario) => expect(writeScenario(open(writeScenario(scenario)))).toBe(writeScenario(scenario));
const timeout = numRuns * 500;

test.each(storedFormats)('$name', { timeout }, (format) => {
  fuzz(
    damagedJson(fixture(sampleOf(format))),
    (input) => readDocument(input, format),
    (value) => {
      const text = writeDocument(value, format);
      expect(writeDocument(valueOf(readDocument(text, format)), format)).toBe(text);
    },
  );
});

test('Universal VTT', { timeout }, () => {
  const read = (input) => {
    const map = readVtt(input);
    return map.ok ? importVtt(map.value, { square: 2.5, height: 8, language: 'en' }) : map;
  };
  fuzz(damagedJson(fixture('vtt/room.dd2vtt')), read, savesAndOpens);
});

test('CSV', { timeout }, () => {
  const stock = stockProfiles('en');
  const samples = [fixture('csv/club.csv'), Buffer.from(writeProfilesCsv([stock[0], stock[8]], 'en'))];
  fuzz(
    fc.oneof(...samples.map(damagedBytes)),
    (input) => readProfilesCsv(input, { stock }),
    ({ profiles }) => savesAndOpens(createScenario({ profiles })),
  );
});
