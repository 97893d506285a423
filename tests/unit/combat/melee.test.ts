import { describe, expect, test } from 'vitest';
import { translate } from '@shared/locale/translate';
import { ruleOnBlows } from '@shared/rules/robogear/melee';
import { DEFAULT_OPTIONS } from '@shared/scenario/accessors';
import { arena, block, blue, melee, rectangle, red, trooper, wall } from './arena';

const fight = (units, scene = {}) => melee(arena({ units, ...scene }), { unit: 'u', target: 'e' });
const blows = (striker, target, more) =>
  ruleOnBlows(DEFAULT_OPTIONS, {
    striker: { profile: { ...trooper, ...striker } },
    target: { profile: { ...trooper, ...target } },
    ...more,
  });

describe('melee.reach', () => {
  test('holds up to the engagement distance', () => {
    expect(fight([red([50, 60]), blue([54, 60])])).toMatchObject({ legal: true, rule: 'melee.strike', margin: 0 });
    expect(fight([red([50, 60]), blue([54.01, 60])])).toMatchObject({
      legal: false,
      rule: 'melee.reach',
      margin: expect.closeTo(-0.01),
    });
    expect([2, 2.01].map((distance) => blows({}, {}, { distance }).legal)).toEqual([true, false]);
  });

  test.each([
    ['a friend', {}, { side: 'red' }],
    ['a vehicle', {}, { profile: 'tank' }],
    ['a man by a vehicle', { profile: 'tank' }, {}],
    ['a dragon', {}, { profile: 'dragon' }],
    ['a reserve', {}, { arrives: 2 }],
  ])('no blow is struck at %s', (_, one, other) => {
    expect(fight([red([50, 60], one), blue([54, 60], other)])).toMatchObject({
      legal: false,
      rule: 'melee.reach',
      chance: 0,
    });
  });

  test('a wall parts them only if it hides them', () => {
    const over = (top) =>
      fight([red([50, 60]), blue([54, 60])], {
        terrain: [
          wall(
            'w',
            [
              [52, 0],
              [52, 99],
            ],
            top,
          ),
        ],
      });
    expect([over(3.9).legal, over(4).legal]).toEqual([true, false]);
    expect(over(4).dependsOn).toContain('w');
  });

  test('men at the two ends of a ladder fight', () => {
    const ladder = { id: 'l', kind: 'ladder', foot: [50, 60], head: [55, 60], top: 20 };
    const terrain = [block('tower', rectangle(53, 50, 70, 70), 20), ladder];
    const ruling = fight([red([50, 60]), blue([55, 60], { elevation: 20 })], { terrain });
    expect([ruling.legal, ruling.margin]).toEqual([true, undefined]);
  });
});

describe('melee.strike', () => {
  test('hits on 3 with the higher Combat, and on 5 against more than double', () => {
    expect([2, 3, 6, 7].map((combat) => blows({ combat: 3 }, { combat }).toHit)).toEqual([3, 4, 4, 5]);
  });

  test('penetrates with Strength 3 unless given, for 1 damage', () => {
    expect([blows({}, {}).toPenetrate, blows({ strength: 5 }, {}).toPenetrate]).toEqual([4, 2]);
    expect(blows({ strength: 9 }, { health: 2 }, { dice: [4, 2] })).toMatchObject({ damage: 1, destroyed: false });
  });

  test('counts its blows in good Russian', () => {
    const said = [1, 3, 5].map((attacks) => translate(blows({ attacks }, {}).says, 'ru').match(/\d+ удар\S*/)[0]);
    expect(said).toEqual(['1 удар', '3 удара', '5 ударов']);
  });
});
