import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rollWith } from '@shared/game/dice';
import { judgeByTape } from '@shared/rules/attack';
import { DEFAULT_OPTIONS } from '@shared/scenario/accessors';

const upTo = (max, min = 0) => fc.integer({ min, max });
const anyCard = fc.record({ melee: upTo(8, -1), shooting: upTo(2, 1), armour: upTo(2) });
const fighter = (id, card, more = {}) => ({
  profile: { id, kind: 'warrior', height: 5, baseRadius: 1, card },
  ...more,
});

/** Every way in which the dice can fall, one die at a time as a player would enter them. */
function* throws(attack, faces = []) {
  const { blows, wanted } = rollWith(attack, faces);
  if (!wanted) yield { blows, faces, chance: 6 ** -faces.length };
  else for (let face = 1; face <= 6; face++) yield* throws(attack, [...faces, face]);
}

/** Holds all the odds that an attack shows against its throws, and gives the chance of anything else. */
function checkOdds(attack) {
  const all = [...throws(attack)];
  const chanceThat = (holds) =>
    expect.closeTo(
      all.reduce((sum, one) => sum + (holds(one) ? one.chance : 0), 0),
      9,
    );
  const befalls = (id, effect) => chanceThat(({ blows }) => blows.some((blow) => blow.target === id && effect(blow)));
  const loses = (id) => befalls(id, ({ damage }) => damage > 0);
  expect([attack.odds.unit.kill, attack.odds.target.kill]).toEqual([loses('a'), loses('b')]);
  expect(attack.bouts().length).toBeGreaterThan(0);
  for (const { target, chance } of attack.bouts())
    expect(chance).toEqual(befalls(target.profile.id, ({ damage, runs }) => damage > 0 || runs));
  return { chanceThat, loses };
}

test('the odds of a melee, and of breaking off, equal an enumeration of the dice', () => {
  fc.assert(
    fc.property(
      anyCard,
      anyCard,
      fc.boolean(),
      fc.constantFrom('melee', 'breakOff'),
      (own, other, armourInMelee, kind) => {
        const question = { attack: kind, unit: fighter('a', own), target: fighter('b', other) };
        const attack = judgeByTape({ ...DEFAULT_OPTIONS, armourInMelee }, question);
        const { chanceThat, loses } = checkOdds(attack);
        const lead = (sign) =>
          chanceThat(({ faces }) => Math.sign(faces[0] + own.melee - faces[1] - other.melee) === sign);
        expect(attack.ruling).toMatchObject({
          win: lead(1),
          tie: lead(0),
          lose: lead(-1),
          chance: loses('b'),
          risk: loses('a'),
        });
      },
    ),
    { numRuns: 40 },
  );
});

test('the odds of a bow’s shot and of a gun’s equal an enumeration of the dice', () => {
  const anyGun = fc.record({ gun: fc.record({ range: fc.constant(40), toHit: upTo(6, 1) }) });
  fc.assert(
    fc.property(fc.oneof(anyCard, anyGun), anyCard, (own, other) => {
      const attack = judgeByTape(DEFAULT_OPTIONS, {
        attack: 'shot',
        unit: fighter('a', own),
        target: fighter('b', other),
      });
      expect(attack.ruling.chance).toEqual(checkOdds(attack).loses('b'));
    }),
    { numRuns: 40 },
  );
});

test('the odds of fire and of a roar equal an enumeration of the dice', () => {
  fc.assert(
    fc.property(
      upTo(8),
      fc.boolean(),
      fc.boolean(),
      fc.constantFrom('fire', 'roar'),
      (armour, cover, wounded, kind) => {
        const [unit, target] = [fighter('a', { fire: true, roar: true }), fighter('b', { armour }, { wounded })];
        const attack = judgeByTape(DEFAULT_OPTIONS, { attack: kind, unit, target, cover });
        const { chanceThat } = checkOdds(attack);
        const least = kind === 'roar' ? 4 : 5 + Number(cover) + Math.floor(armour / 2);
        expect(attack.ruling.chance).toEqual(chanceThat(({ faces }) => faces[0] >= least));
      },
    ),
  );
});
