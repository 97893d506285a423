import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readScenario } from '@shared/scenario/file';
import { LIMITS } from '@shared/formats/limits';
import { asFile, faultsOf, fixture } from './support';

const file = (fields) =>
  JSON.stringify({ format: 'parapet-scenario', version: 1, table: { width: 120, depth: 80 }, ...fields });
const many = (n, make) => Array.from({ length: n }, (_, index) => make(index));
const ring = (n) => many(n, (i) => [Math.cos((i / n) * 2 * Math.PI), Math.sin((i / n) * 2 * Math.PI)]);
const wall = (id, n) => ({ id: `w${id}`, kind: 'wall', thickness: 1, top: 1, points: many(n, (i) => [i % 2, 0]) });
const nested = (n) => (n === 0 ? 0 : [nested(n - 1)]);

function pictured(width, height, padding = 0) {
  const png = Buffer.concat([fixture('pictures/plan.png'), Buffer.alloc(padding)]);
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  return file({ picture: { data: `data:image/png;base64,${png.toString('base64')}`, at: [0, 0], width: 9, depth: 9 } });
}

test.each([
  ['nesting', (n) => file({ more: nested(n - 1) })],
  ['entries', (n) => file({ sides: many(n, (i) => ({ id: `s${i}` })) })],
  ['outlinePoints', (n) => file({ terrain: [{ id: 'a', kind: 'block', top: 1, outline: ring(n) }] })],
  ['wallPoints', (n) => file({ terrain: [wall(0, n)] })],
  ['tableSize', (n) => file({ table: { width: n, depth: n } })],
  ['pictureSide', (n) => pictured(n, 1)],
])('a file at the limit of %s opens, and one past it is refused by that limit', (name, make) => {
  expect(faultsOf(readScenario(make(LIMITS[name])))).toEqual([]);
  expect(faultsOf(readScenario(make(LIMITS[name] + 1)))[0].replaceAll(',', '')).toMatch(
    RegExp(`limit (is|of) ${LIMITS[name]}`),
  );
});

test.each([
  ['64 MB', () => new Uint8Array(LIMITS.fileBytes + 1)],
  ['64', () => '['.repeat(1e6)],
  ['1,000,000', () => `[${'0,'.repeat(LIMITS.values)}0]`],
  ['1,000,000', () => `[${' '.repeat(LIMITS.values)}]`],
  ['20,000', () => file({ terrain: many(LIMITS.pieces + 1, () => 0) })],
  ['5,000', () => file({ units: many(LIMITS.units + 1, () => 0) })],
  ['200,000', () => file({ terrain: many(21, (i) => wall(i, LIMITS.wallPoints)) })],
  ['100 million', () => pictured(12_000, 12_000)],
  ['32 MB', () => pictured(1, 1, LIMITS.pictureBytes)],
])('the limit of %s is named', (limit, make) => {
  const reading = readScenario(asFile(make()));
  expect([reading.reason, faultsOf(reading)]).toEqual(['limit', [expect.stringContaining(limit)]]);
});

test('a hopeless file lists its first faults, and says that there are more', () => {
  const faults = faultsOf(readScenario(file({ units: many(4000, () => ({})) })));
  expect(faults).toHaveLength(LIMITS.faults + 1);
  expect(faults.at(-1)).toMatch(/more faults/);
});

test('docs/limits.md states every limit', () => {
  const page = readFileSync(new URL('../../../docs/limits.md', import.meta.url), 'utf8');
  for (const [name, limit] of Object.entries(LIMITS)) {
    const stated = name.endsWith('Bytes') ? `${limit / 2 ** 20} MB` : limit.toLocaleString('en');
    expect(page).toMatch(RegExp(`\\| ${stated}[^,\\d].*\`${name}\``));
  }
});
