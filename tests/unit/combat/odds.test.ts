import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attackChance, resolveAttack } from '@shared/rules/robogear/strike';
import { volley } from '@shared/rules/common/dice';

const anyAttack = fc.record({
  toHit: fc.integer({ min: 0, max: 8 }),
  reroll: fc.boolean(),
  toPenetrate: fc.option(fc.integer({ min: 0, max: 11 })),
  piercing: fc.integer({ min: -2, max: 4 }),
  damage: fc.integer({ min: 0, max: 3 }),
});

const faces = [1, 2, 3, 4, 5, 6];
const everyThrow = faces.flatMap((a) => faces.flatMap((b) => faces.map((c) => [a, b, c])));

test('the chance of one attack equals an enumeration of its dice', () => {
  fc.assert(
    fc.property(anyAttack, (attack) => {
      const through = everyThrow.filter((dice) => resolveAttack(attack, dice, 1).penetrated);
      expect(attackChance(attack)).toBeCloseTo(through.length / 216, 12);
    }),
  );
});

test('the odds of a volley equal an enumeration of its dice', () => {
  fc.assert(
    fc.property(anyAttack, fc.integer({ min: 0, max: 5 }), fc.integer({ min: 1, max: 6 }), (attack, count, health) => {
      const damages = everyThrow.map((dice) => resolveAttack(attack, dice, health).damage);
      let ways = new Map([[0, 1]]);
      for (let shot = 0; shot < count; shot++) {
        const next = new Map();
        for (const [sum, n] of ways)
          for (const damage of damages) next.set(sum + damage, (next.get(sum + damage) ?? 0) + n);
        ways = next;
      }
      const counted = [...ways].sort(([a], [b]) => a - b).map(([damage, n]) => ({ damage, chance: n / 216 ** count }));
      const total = (weigh) => counted.reduce((sum, { damage, chance }) => sum + weigh(damage) * chance, 0);
      expect(volley(attackChance(attack), attack.damage, count, health)).toEqual({
        outcomes: counted.map(({ damage, chance }) => ({ damage, chance: expect.closeTo(chance, 12) })),
        kill: expect.closeTo(
          total((damage) => Number(damage >= health)),
          12,
        ),
        meanDamage: expect.closeTo(
          total((damage) => damage),
          12,
        ),
      });
    }),
  );
});
