import { expect, test } from 'vitest';
import { withProfiles } from '@shared/box/profiles';
import { measureDragon } from '@shared/catalogue/dragonFigure';
import { stockProfile, stockProfiles } from '@shared/catalogue/profiles';
import { courierSample } from '@shared/catalogue/samples/courier';
import { translate } from '@shared/locale/translate';
import { createScenario } from '@shared/scenario/create';
import { changesOf } from '@shared/scenario/csv/changes';
import { readProfilesCsv } from '@shared/scenario/csv/read';
import { writeProfilesCsv } from '@shared/scenario/csv/write';
import { asFile, faultsOf, fixture, valueOf } from './support';

const stock = stockProfiles('en');

function read(input, known = []) {
  const reading = readProfilesCsv(input.endsWith('.csv') ? asFile(fixture(`csv/${input}`)) : input, { stock, known });
  const { profiles } = valueOf(reading);
  // Whatever is imported can be saved and opened again.
  withProfiles(createScenario({ profiles: known }), profiles);
  return { profiles, notes: reading.notes.map((note) => translate(note, 'en')) };
}
const arms = ({ name, weapons = [] }) => [name, ...weapons.map((weapon) => weapon.name)];

test('words for “none” are an empty cell, but an answer under Obstacle', () => {
  expect(read('no-weapon-word.csv').profiles.map(arms)).toEqual([['Стрелок', 'Винтовка'], ['Носильщик']]);
  const { profiles, notes } = read('Наименование отряда;Вид;Препятствие;Оружие;Бс\nОбоз;танк;нет;Без оружия;none');
  expect(profiles).toMatchObject([{ name: 'Обоз', obstacle: false }]);
  expect(notes).toEqual([expect.stringContaining('No size')]);
});

test('a melee weapon, a date made of a Defence and a shortened type are read for what they mean', () => {
  const { profiles, notes } = read('melee-weapon.csv');
  expect(profiles).toMatchObject([
    { move: 12, weapons: [{ range: 40 }] },
    { kind: 'wheeled', defence: { front: 9, side: 7, rear: 5 }, weapons: [{ type: 'rapid' }] },
    { name: 'Рыцарь', strength: 4 },
  ]);
  expect(notes.slice(0, 2)).toEqual([
    'Line 3, column “З”: “09.07.2005” is a date, which a spreadsheet makes of 9/7/5; it is read as 9/7/5.',
    'Line 4: “Меч” is a melee weapon; its Strength becomes the figure’s melee strength.',
  ]);
});

test('an unknown kind is noted, and guessed', () => {
  const { profiles, notes } = read('type-column.csv');
  expect(profiles).toMatchObject([{ name: 'Scout', kind: 'infantry', move: 12 }]);
  expect(notes[0]).toBe('Line 2, column “Type”: “Fighter” is not a kind of unit; the cell is left out.');
});

test('a negative number is a bonus under AP, and not under Piercing', () => {
  const { profiles, notes } = read('negative-ap.csv');
  expect(profiles[0].weapons).toMatchObject([{ type: 'heavy', shots: 2, strength: 7, piercing: 1, damage: 2 }]);
  expect(notes).toContainEqual(expect.stringContaining('Under “AP”, a negative number is a bonus'));
  expect(read('Name,Move,Weapon,Range,S,Piercing\nA,9,Sling,9,2,-1').profiles[0].weapons[0].piercing).toBe(-1);
});

test('the same row twice is one profile, another load-out is another, and a second import changes nothing', () => {
  const { profiles, notes } = read('two-squads.csv');
  expect(profiles.map(arms)).toEqual([
    ['Десантник', 'Винтовка'],
    ['Десантник (Ракетомёт)', 'Ракетомёт'],
  ]);
  expect(notes.slice(0, 2)).toEqual([
    expect.stringMatching(/^Line 5: the same as line 3/),
    expect.stringMatching(/^Line 6/),
  ]);
  const again = read('two-squads.csv', profiles).profiles;
  expect(changesOf(createScenario({ profiles }), again, 'en').map(({ effect }) => effect)).toEqual(['same', 'same']);
});

test('a row copied in an export and renamed is a new profile', () => {
  const known = [stockProfile('trooper', 'en')];
  const text = writeProfilesCsv(known, 'en');
  const { profiles } = read(text + text.split('\r\n')[1].replace('Trooper', 'Veteran'), known);
  expect(profiles).toEqual([known[0], { ...known[0], id: 'veteran', name: 'Veteran' }]);
});

test('what a table changes in a scenario is told before it is done', () => {
  const courier = courierSample('ru');
  const { profiles } = read('tank.csv', courier.profiles);
  const units = courier.units.filter(({ profile }) => profile === 'tank').length;
  expect(changesOf(courier, profiles, 'en')).toMatchObject([
    {
      effect: 'changed',
      units,
      details:
        'Points: 120 → 200; Move: 18 → 20; Height, cm: 5 → 8; gains “Лазер”; loses “Танковая пушка”; loses “Пулемёт”',
    },
  ]);
});

test('headings that are not known are named', () => {
  expect(faultsOf(readProfilesCsv(asFile(fixture('csv/one-known-heading.csv')), { stock }))).toEqual([
    expect.stringContaining('does not know “sheet_id”, “line”, “M”, “T”, “Sv”, “W” and “base_size”'),
  ]);
});

test('every dragon gets the stock parts at its own scale, as an estimate', () => {
  const { profiles, notes } = read('dragon.csv');
  expect(profiles.map((dragon) => [dragon.estimate, dragon.baseRadius, measureDragon(dragon).wingspan])).toEqual([
    [true, 2.5, 19.2],
    [true, 2.67, 19.2],
    [true, 2.5, 18],
  ]);
  expect(profiles[0].parts[0]).toMatchObject({ bottom: 4.27, top: 8 });
  expect(notes).toContainEqual(expect.stringContaining('scaled to “Горыныч”, “Смауг” and “Беззубик”'));
});

test('odd cells and rows are noted by line and column, and the rest comes in', () => {
  const rows = [
    'Name,Kind,Height,Points,Weapon,Range,S',
    'B,gun,07.май,"1,200"',
    'C,gun,7,5,1,Ball,9,3',
    ',,,,Bolt,9,3',
  ];
  const { profiles, notes } = read([...rows, 'D,gun,4,1,Ball,9', '"E" one,gun,-4,1', 'F,gun,4,2'].join('\n'));
  expect(profiles.map(arms)).toEqual([['B'], ['D'], ['"E" one'], ['F']]);
  expect(notes.slice(0, -1)).toEqual([
    'Line 2, column “Height”: expected a number, found “07.май”; the cell is left out.',
    'Line 2, column “Points”: “1,200” could mean 1.200 or 1200; write one of those; the cell is left out.',
    expect.stringMatching(/^Line 3: the row has more cells than there are headings/),
    'Line 4: the row has no name, and is left out.',
    'Line 5: the weapon “Ball” has nothing under “Weapon strength”, and is left out.',
    expect.stringMatching(/^Line 6: a quote is not closed/),
    'Line 6, column “Height”: -4 is out of range: it must be above 0; the cell is left out.',
  ]);
});

test('no one cell refuses the table, or costs it another row', () => {
  const [headings, ...rows] = writeProfilesCsv([stockProfile('trooper', 'ru'), stockProfile('tank', 'ru')], 'ru').split(
    '\r\n',
  );
  const cells = rows[0].split(';');
  for (const odd of ['#ССЫЛКА!', '-5', '1e99', '2,5', '"', '{"parts":[{}]}', '{"height":"x"}', '1/2', 'a/b/c']) {
    for (const place of cells.keys()) {
      const { profiles } = read([headings, cells.with(place, odd).join(';'), ...rows.slice(1)].join('\n'));
      expect(profiles.at(-1), `${odd} at ${place}`).toEqual(stockProfile('tank', 'ru'));
    }
  }
});
