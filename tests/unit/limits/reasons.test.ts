import { describe, expect, test } from 'vitest';
import { caveatText } from '@shared/locale/rules/caveats';
import { east, fly, go, other, slab } from './support';

describe('a move that is too long is priced to its last order', () => {
  test.each([
    ['later legs', 'trooper', [east(15), { to: [65, 60] }], [], 25, -13],
    ['the landing', 'dragon', [fly('low'), east(65), fly('ground')], [], 17, -10],
    ['a climb beyond the allowance', 'trooper', [east(20)], [slab(15, 16, 3)], 26, -14],
    ['the way on from a climb', 'trooper', [east(11)], [slab(8, 9, 3)], 17, -5],
    ['a later leg sideways', 'walker', [east(21), { to: [71, 55] }], [], 31, -11],
    ['hovering at the end', 'plane', [fly('flying'), east(31), fly('hovering')], [], 41, -11],
    ['a leg that meets a wall later', 'trooper', [east(20)], [slab(15, 16, 30)], 20, -8],
  ])('%s', (_, profile, orders, terrain, spent, margin) => {
    const expected = { legal: false, spent: expect.closeTo(spent), margin: expect.closeTo(margin) };
    expect(go(profile, orders, { terrain })).toMatchObject(expected);
  });

  test('and still ends where the allowance ran out', () => {
    expect(go('trooper', [east(15), { to: [65, 60] }]).end.at).toEqual([62, 50]);
  });
});

describe('a move names what it passed', () => {
  const pass = (gap, terrain = []) =>
    go('trooper', [east(8)], { terrain, others: [other('trooper', 'blue', [54, 52 + gap])] });

  test('an enemy who nearly stopped him sets the margin', () => {
    expect(pass(2.3)).toMatchObject({ engages: null, margin: expect.closeTo(0.3), dependsOn: ['u', 'blue-trooper'] });
    expect(pass(7)).toMatchObject({ margin: 4, dependsOn: ['u'] });
  });

  test('a gateway that he walks under', () => {
    const verdict = go('trooper', [east(8)], { terrain: [slab(3, 5, 20, 4, 'gate')] });
    expect(verdict).toMatchObject({ legal: true, dependsOn: ['u', 'gate'], caveats: [caveatText.rise] });
  });

  test('what low flight goes over and under, but not high flight', () => {
    const terrain = [slab(10, 12, 15, 0, 'wall'), slab(20, 22, 30, 22.5, 'bridge')];
    const at = (flight) => go('dragon', [east(30)], { terrain, unit: { flight } });
    expect(at('low').dependsOn).toEqual(['u', 'wall', 'bridge']);
    expect(at('low').caveats).toContain(caveatText.flyingUnder);
    expect(at('high').dependsOn).toEqual(['u']);
  });
});

describe('a ruling owns up to our reading', () => {
  const tower = [slab(-10, 10, 30)];
  const aloft = (flight, more) => ({ unit: { flight }, ...more });
  test.each([
    ['perch', 'dragon', [fly('low'), east(15), east(0)], { terrain: tower, unit: { elevation: 30 } }],
    ['perch', 'dragon', [fly('low')], aloft('high', { terrain: [slab(1, 10, 30)] })],
    ['perch', 'dragon', [east(20)], aloft('low', { terrain: tower })],
    ['flyingUnder', 'dragon', [east(20)], aloft('low', { terrain: [slab(10, 12, 30, 22)] })],
    ['landing', 'dragon', [fly('ground')], aloft('low', { terrain: [slab(-5, 5, 30, 25)] })],
    ['hover', 'plane', [fly('flying'), east(30)], aloft('hovering')],
    ['turnsAddUp', 'plane', [{ turn: 90 }, { to: [50, 54] }, { turn: 90 }], aloft('flying')],
    [
      'help',
      'trooper',
      [east(3)],
      { terrain: [slab(20, 21, 7, 0, 'w')], ask: { helped: { comrade: 'u', obstacle: 'w' } } },
    ],
  ])('%s, for a %s: %j', (caveat, profile, orders, scene) => {
    expect(go(profile, orders, scene).caveats).toContain(caveatText[caveat]);
  });
});
