import { expect, test } from 'vitest';
import { stockProfile, stockProfiles } from '@shared/catalogue/profiles';
import { translate } from '@shared/locale/translate';
import { readProfilesCsv } from '@shared/scenario/csv/read';
import { writeProfilesCsv } from '@shared/scenario/csv/write';
import { fixture, valueOf } from './support';

const stock = stockProfiles('en');
function read(input, known = []) {
  const reading = readProfilesCsv(input, { stock, known });
  return { ...valueOf(reading), notes: reading.notes.map((note) => translate(note, 'en')) };
}
const cards = ({ profiles }) =>
  profiles.map(({ name, kind, manoeuvre, card, points }) => [name, kind, manoeuvre, card, points]);

const PALADINS = [
  ['Паладин 2', 'warrior', undefined, { melee: 4, armour: 3, permit: 'П' }, 41],
  ['Паладин 3', 'warrior', 1, { melee: 3, armour: 2, permit: 'П' }, 42],
  ['Паладин 4', 'warrior', 1, { melee: 3, armour: 2, permit: 'П' }, 42],
  ['Паладин 5', 'warrior', 1, { melee: 1, shooting: 1, armour: 2, permit: 'П' }, 42],
];
const STATS = `Манёвр;М;М+1;М+1;М+1
Рукоп. бой;Р+4;Р+3;Р+3;Р+1
Стрельба;-;-;-;1
Броня;3;2;2;2
Допуск;П;П;П;П
Стоимость;41;42;42;42`;

test('a table of cards imports whole, in Cyrillic or Latin letters', () => {
  const text = fixture('csv/card.csv').toString();
  expect(cards(read(text))).toEqual(PALADINS);
  expect(read(text).notes).toEqual([expect.stringContaining('No size')]);
  expect(
    cards(
      read(
        text
          .replace(/;М(?=[;+])/g, ';m ')
          .replaceAll('Р+', 'P + ')
          .replaceAll(';-;', ';—;'),
      ),
    ),
  ).toEqual(PALADINS);
});

test.each([
  ['names', `;Паладин 2;Паладин 3;Паладин 4;Паладин 5\n${STATS}`],
  ['names under a heading', `Имя;Паладин 2;Паладин 3;Паладин 4;Паладин 5\n${STATS}`],
  ['numbers beside the title', `Паладин;2;3;4;5\n${STATS}`],
  ['numbers under a title, and a total', `Паладин\n\n№;2;3;4;5;Итого\n${STATS};167`],
  ['an empty first column', `Паладин;2;3;4;5\n${STATS}`.replace(/^/gm, ';')],
])("a squad's card with men across and stats down: %s", (_, text) => {
  const table = read(text);
  expect(cards(table)).toEqual(PALADINS);
  expect(table.squads).toEqual([{ name: 'Паладин', members: table.profiles.map(({ id }) => id) }]);
});

test('cards one under another are squads of their own, and an odd cell is told by its own line', () => {
  const { squads, profiles, notes } = read(
    `Паладины\n${STATS}\nОрки;Вождь;Орк;Орк\nМанёвр;Р+1;М;М\nРукоп. бой;Р+4;Р+2;Р+2`,
  );
  expect(squads).toEqual([
    { name: 'Паладины', members: [1, 2, 3, 4].map((n) => `паладины-${n}`) },
    { name: 'Орки', members: ['вождь', 'орк', 'орк'] },
  ]);
  expect(profiles).toHaveLength(6);
  expect(notes).toContain('Line 9, column “Манёвр”: expected a number, found “Р+1”; the cell is left out.');
});

test('cards are written as players write them, with no column of the other game', () => {
  const lines = writeProfilesCsv([stockProfile('wolf-chief', 'ru'), stockProfile('cannon', 'ru')], 'ru').split('\r\n');
  expect(lines[0]).toMatch(/^\uFEFFНазвание;Вид;Стоимость;Жизни;Манёвр;Рукопашный бой;Стрельба;Броня;Допуск;/);
  expect(lines[0]).not.toMatch(/Тч|Оружие/);
  expect(lines[1]).toMatch(/^Вожак волков;Воин;42;1;М\+1;Р\+4;-;1;/);
});

test('on a known card a dash takes a number off, and an empty cell keeps it', () => {
  const known = [stockProfile('rider', 'en')];
  const [rider] = read('Name,Manoeuvre,Shooting,Armour\nMounted hero,M,-,', known).profiles;
  expect([rider.manoeuvre, rider.card]).toEqual([undefined, { melee: 5, armour: 2 }]);
});

test('Броня is Defence in a table of Robogear’s stats', () => {
  const { profiles } = read('Имя;Вид;Тч;Броня\nСтрелок;пехота;4+;3\nРыцарь;воин;4+;2\nБТР;;4+;8/6/5');
  expect(profiles.map(({ defence, card }) => card ?? defence)).toEqual([3, 2, { front: 8, side: 6, rear: 5 }]);
});

test('a gun’s card takes its Range, and says what it had to borrow', () => {
  const { profiles, notes } = read('Название;Вид;Дальность;Расчёт;Жизни\nМортира;орудие;30;3;2');
  expect(profiles).toMatchObject([{ health: 2, card: { gun: { range: 30, toHit: 4, crew: 3 } } }]);
  expect(notes[0]).toMatch(/stock gun’s numbers/);
});
