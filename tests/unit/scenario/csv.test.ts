import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stockProfiles } from '@shared/catalogue/profiles';
import { translate } from '@shared/locale/translate';
import { readProfilesCsv } from '@shared/scenario/csv/read';
import { writeProfilesCsv } from '@shared/scenario/csv/write';
import { LIMITS } from '@shared/formats/limits';
import { asFile, encode, faultsOf, fixture, full, valueOf } from './support';

const stock = stockProfiles('en');
const read = (input, context = {}) => readProfilesCsv(asFile(input), { stock, ...context });
const notesOf = (reading) => reading.notes.map((note) => translate(note, 'en'));
const club = fixture('csv/club.csv').toString().replaceAll('\r\n', '\n');

describe.each(['en', 'ru'])('a table written in %s', (language) => {
  test('reads back as the same profiles, with nothing assumed', () => {
    const profiles = [...stockProfiles(language), { ...full().profiles[0], id: 'wyrm', height: 7.125, lore: ['old'] }];
    const reading = read(writeProfilesCsv(profiles, language));
    expect(valueOf(reading)).toEqual({ profiles, weapons: [], squads: [] });
    expect(reading.notes).toEqual([]);
  });

  test('keeps any name', () => {
    const name = fc.string({ unit: fc.constantFrom(...'=+-@\'";,\n яa1'), minLength: 1 });
    fc.assert(
      fc.property(name, (typed) => {
        const profiles = [{ ...stock[1], name: `${typed.trim()}x` }];
        expect(valueOf(read(writeProfilesCsv(profiles, language))).profiles).toEqual(profiles);
      }),
    );
  });
});

test('Russian is written with semicolons and decimal commas, after a byte order mark', () => {
  const [headings, row] = writeProfilesCsv(full().profiles, 'ru').split('\r\n');
  expect(headings).toMatch(/^\uFEFFНазвание;Вид;Очки;Дв;Бс;Тч;А;З;/);
  expect(row).toContain(';7,5;2,5;');
});

test.each(['=1+1', '+7', '-2 men', '@home'])('a spreadsheet keeps %s as text, and -1 as a number', (name) => {
  const row = writeProfilesCsv([{ ...stock[1], card: undefined, name, manoeuvre: -1 }], 'en')
    .split('\r\n')[1]
    .split(',');
  expect(row[0]).toBe(`'${name}`);
  expect(row).toContain('-1');
});

test("a club's table: a title, short headings, 4+, decimal commas, dashes and a total", () => {
  const reading = read(encode(club, 'windows-1251'));
  const [trooper, tank] = valueOf(reading).profiles;
  expect(trooper).toEqual({
    ...{ id: 'клон-пехотинец', name: 'Клон-пехотинец', kind: 'infantry', height: 4.2, baseRadius: 1.25 },
    ...{ move: 12, combat: 3, accuracy: 4, attacks: 1, defence: 3, health: 1, points: 10 },
    weapons: [
      { id: 'винтовка', name: 'Винтовка', type: 'rapid', range: 40, shots: 3, strength: 3, piercing: 0, damage: 1 },
      { id: 'граната', name: 'Граната', type: 'assault', range: 12.5, shots: 1, strength: 5, piercing: 1, damage: 2 },
    ],
  });
  expect(tank).toMatchObject({
    name: 'Танк «Ёж»',
    kind: 'tracked',
    defence: { front: 9, side: 7, rear: 5 },
    health: 6,
  });
  expect(notesOf(reading)).toEqual(['Columns that were not read: “Заметки”.', 'Skipped as titles or totals: lines 7.']);
});

test.each([
  ['UTF-16 with tabs', Buffer.from(`\uFEFF${club.replaceAll(';', '\t')}`, 'utf16le')],
  ['MS-DOS', encode(club.replace(/[«»]/g, '_'), 'ibm866')],
  ["Excel's sep line", `sep=;\n${club}`],
  ['old Mac line ends', club.replaceAll('\n', '\r')],
  ['doubled carriage returns', club.replaceAll('\n', '\r\r\n')],
  ['an empty first column', club.replace(/^/gm, ';')],
  ['letters in two parts, as a Mac saves them', club.normalize('NFD').replace('Клон', 'Клон\0')],
  ['spaces around cells', club.replaceAll(';', ' ; ')],
])('%s makes no difference', (_, input) => {
  expect(valueOf(read(input)).profiles).toMatchObject([
    valueOf(read(club)).profiles[0],
    { name: expect.stringContaining('Ёж') },
  ]);
});

test.each([
  ['its columns reversed', club.replace(/^.+$/gm, (row) => row.split(';').reverse().join(';'))],
  ['numbered rows', club.replace(/^(?=Название)/m, '№;').replace(/^(?=Клон|Танк|Итого|;+Граната)/gm, '7;')],
  ...['Итого очков:', 'Всего по армии', 'Grand total', 'Total points'].map((words) => [
    words,
    club.replace('Итого', words),
  ]),
])('a total is no profile, with %s', (_, input) => {
  expect(valueOf(read(input))).toEqual(valueOf(read(club)));
});

test("the manual's example is read as it says", () => {
  const [, example] = readFileSync(new URL('../../../docs/import-export.md', import.meta.url), 'utf8').split(
    /```text\s+/,
  );
  expect(valueOf(read(example.split('```')[0])).profiles).toMatchObject([
    { name: 'Клон', height: 4.2, weapons: [{ type: 'rapid' }, { name: 'Граната', range: 12.5 }] },
    { kind: 'tracked', defence: { front: 9, side: 7, rear: 5 } },
  ]);
});

test('a table of stats alone gets stock figures, and says so', () => {
  const reading = read('Имя;Дв;Бс;Тч;З\nСтрелок;12;3;4+;3\nБТР;20;-;4+;8/6/5');
  expect(valueOf(reading).profiles).toMatchObject([
    { kind: 'infantry', height: 4, estimate: true },
    { kind: 'tracked', gearHeight: 2, defence: { front: 8, side: 6, rear: 5 } },
  ]);
  expect(notesOf(reading)).toHaveLength(3);
});

test('a row updates the profile of its name, and keeps what the table does not give', () => {
  const known = full().profiles;
  expect(valueOf(read('Name,Points\nдракон,200', { known })).profiles).toEqual([
    { ...known[0], name: 'дракон', points: 200 },
  ]);
});

test('weapons may have a table of their own, with owners or without', () => {
  const text = `Name,Move,Accuracy\nScout,14,3+\n\nUnit,Name,Type,Range,Strength\nScout,Pistol,Heavy,15,2\n
    Name,Type,Range,Strength\nSling,Миномёт,9,1`;
  expect(valueOf(read(text, { weaponTypes: full().rules.weaponTypes }))).toMatchObject({
    profiles: [{ name: 'Scout', weapons: [{ name: 'Pistol', type: 'heavy', range: 15, strength: 2 }] }],
    weapons: [{ name: 'Sling', type: 'mortar', range: 9 }],
  });
});

test.each([
  ['1;2\n3;4', /No row of headings/],
  ['Move;Weapon;Range;Strength\n12;Gun;9;3', /Line 2: the row has no name/],
  ['Name;Move\n', /no rows/],
  ['{"format":"parapet-box"}', /a JSON file, not a CSV table/],
  [Buffer.from('PK\x03\x04....'), /office document/],
  [`Name;Move\n${'A;1\n'.repeat(LIMITS.csvRows)}`, /limit of 10,000/],
])('refusal %#', (input, cause) => expect(faultsOf(read(input)).join()).toMatch(cause));

test("a repeated heading is the weapon's where the weapon's columns are, on the left too", () => {
  const rows = [
    ['Name', 'Type', 'Strength', 'Move', 'Defence', 'Name', 'Type', 'Range', 'Strength', 'Damage'],
    ['Scout', 'infantry', '3', '12', '3', 'Rifle', 'rapid', '40', '5', '1'],
  ];
  for (const table of [rows, rows.map((row) => row.toReversed())]) {
    const text = table.map((row) => row.join(';')).join('\n');
    expect(faultsOf(read(text))).toEqual([]);
    expect(read(text).value.profiles).toMatchObject([
      { name: 'Scout', kind: 'infantry', strength: 3, weapons: [{ name: 'Rifle', type: 'rapid', strength: 5 }] },
    ]);
  }
});

test('of two columns that mean the same, the first is read', () => {
  const reading = read('Name;Move;Дв\nA;1;2');
  expect(valueOf(reading).profiles[0].move).toBe(1);
  expect(notesOf(reading)[0]).toMatch(/“Move” and “Дв” mean the same/);
});
