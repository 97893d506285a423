import { expect, test } from 'vitest';
import { quickChecks } from '@shared/checks/quick';
import { answer } from '@shared/questions/ask';
import { attacksOf } from '@shared/rules/attack';
import { arena, blue, red, tank, trooper, wall } from './arena';

const found = (fields) =>
  quickChecks(arena(fields).scenario).map(({ severity, rule, subjects }) => [severity, rule, ...subjects].join(' '));
const against = (profile) => ({
  profiles: [{ ...profile, id: 'odd' }],
  units: [red([50, 50]), blue([70, 50], { profile: 'odd' })],
});

test.each([
  ['Defence 0', { ...trooper, defence: 0 }],
  ['Defence 13', { ...trooper, defence: 13 }],
  ['a rear Defence of 0', { ...tank, defence: { front: 9, side: 7, rear: 0 } }],
  ['Strength 0 in melee', { ...trooper, strength: 0 }],
  ['a weapon of Strength 11', { ...tank, weapons: [{ ...tank.weapons[0], strength: 11 }] }],
])('%s is off the stock wound table', (_, profile) => {
  expect(found(against(profile))).toEqual(['warning shot.penetrate e']);
});

test('a gate can be off the table too, but not an unused profile, nor a Defence that a club’s table has', () => {
  const gate = {
    ...wall(
      'gate',
      [
        [60, 0],
        [60, 9],
      ],
      8,
    ),
    defence: 0,
  };
  expect(found({ ...against({ ...trooper, defence: 0 }), units: [red([50, 50])], terrain: [gate] })).toEqual([
    'warning shot.penetrate gate',
  ]);
  const woundTable = Array.from({ length: 10 }, () => Array(13).fill(4));
  expect(found({ ...against({ ...trooper, defence: 13 }), rules: { woundTable } })).toEqual([]);
});

test.each([
  ['warrior', 'house'],
  ['gun', 'house'],
  ['infantry', 'book'],
])('a shot by Robogear’s stats from a %s has the basis %s, in range or not', (kind, basis) => {
  const world = arena(against({ ...trooper, kind }));
  for (const distance of [undefined, 10, 500]) {
    const question = { ask: 'shot', unit: 'e', weapon: 'rifle', target: 'u', distance };
    expect(answer(world, JSON.parse(JSON.stringify(question)), 'en')).toMatchObject({ legal: true, basis });
  }
});

test('a man who went further than his Move has run, so he has no shots', () => {
  const world = arena(against(trooper));
  const after = (moved) =>
    answer(world, { ask: 'shot', unit: 'u', weapon: 'pistol', target: 'e', distance: 9, moved }, 'en');
  expect([after(12).legal, after(12.1).rule]).toEqual([true, 'infantry.run']);
  const uses = (moved) => attacksOf(trooper, world.options, { moved }).map((choice) => choice.uses);
  expect([0, 6, 12, 20].map(uses)).toEqual([
    [3, 1, 1, 1],
    [2, 0, 1, 1],
    [1, 0, 1, 1],
    [0, 0, 0, 1],
  ]);
});

test('cards beside Robogear’s stats get a warning, and an attack between them an error', () => {
  const fields = against({ id: 'odd', kind: 'warrior', height: 5, baseRadius: 1, card: { shooting: 1 } });
  expect(found(fields).filter((line) => line.includes('cards'))).toEqual([
    expect.stringMatching(/^warning scenario.cards/),
  ]);
  const [unit, target] = fields.units.map(({ id }) => id).reverse();
  for (const ask of ['shot', 'melee'])
    expect(answer(arena(fields), { ask, unit, target }, 'en').error).toMatch(/has a card and .* has Robogear’s stats/);
});
