import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { add, heading, scale } from '@shared/geometry/vector';
import { translate } from '@shared/locale/translate';
import { ruleOnShot } from '@shared/rules/robogear/shot';
import { DEFAULT_OPTIONS } from '@shared/scenario/accessors';
import { arena, between, blue, moved, red, shot, skirmish, tank, trooper, wall } from './arena';

const pair = [red([50, 60]), blue([70, 60])];
const fire = (question = {}, scene = {}) =>
  shot(arena({ units: pair, ...scene }), { unit: 'u', weapon: 'rifle', target: 'e', ...question });
const screen = (top) => [
  wall(
    'w',
    [
      [68, 0],
      [68, 300],
    ],
    top,
  ),
];

describe('shot.count', () => {
  test.each([
    ['rifle', 0, 3],
    ['rifle', 0.1, 2],
    ['rifle', 6, 2],
    ['rifle', 6.01, 1],
    ['launcher', 0, 1],
  ])('%s after %d cm has %d', (weapon, moved, shots) => {
    expect(fire({ weapon, moved })).toMatchObject({ legal: true, shots });
  });

  test('a heavy weapon cannot fire after any move, but on a vehicle it can', () => {
    expect(fire({ weapon: 'launcher', moved: 0.1 })).toMatchObject({
      legal: false,
      rule: 'shot.count',
      shots: 0,
      margin: -0.1,
    });
    const units = [red([50, 60], { profile: 'tank' }), pair[1]];
    expect(fire({ weapon: 'cannon', moved: 20 }, { units })).toMatchObject({ legal: true, shots: 1 });
  });

  test("a club's own type counts, and never gives more shots than the weapon has", () => {
    const rules = { weaponTypes: { rapid: { still: 9, half: 2, far: 0 } } };
    expect([0, 6, 7].map((moved) => fire({ moved }, { rules }).shots)).toEqual([3, 2, 0]);
    expect(fire({ moved: 7 }, { rules }).margin).toBe(-1);
  });
});

test('shot.range includes its limit; beyond it the shot is a legal miss', () => {
  const at = (x) => fire({ dice: [6, 6] }, { units: [pair[0], blue([x, 60])] });
  expect(at(92)).toMatchObject({ inRange: true, hit: true, margin: 0 });
  expect(at(92.01)).toMatchObject({
    legal: true,
    rule: 'shot.range',
    inRange: false,
    chance: 0,
    hit: false,
    diceUsed: 0,
  });
  expect(at(99)).toMatchObject({ toHit: 4, toPenetrate: 4, attack: null });
  expect(translate(at(93.3).says, 'ru')).toBe(
    'Промах без броска: до цели «e» 41,3 см, а дальность 40 см; не хватает 1,3 см.',
  );
});

describe('shot.hit', () => {
  test('Accuracy hits, and one less misses', () => {
    expect([3, 4].map((die) => fire({ dice: [die, 6] }).hit)).toEqual([false, true]);
  });

  test.each([
    ['prone', { single: true }, true],
    ['crouched', { moved: 7 }, true],
    ['crouched', {}, false],
    ['standing', { single: true }, false],
  ])('%s with %j rerolls: %s', (stance, question, hit) => {
    expect(fire({ ...question, dice: [1, 6, 6] }, { units: [red([50, 60], { stance }), pair[1]] }).hit).toBe(hit);
  });

  test('cover adds the penalty, which can put a hit out of reach', () => {
    const behind = (top, coverPenalty) => fire({}, { terrain: screen(top), rules: { coverPenalty } });
    expect([behind(1.8, 1).toHit, behind(2.4, 1).toHit, behind(2.4, 0).toHit]).toEqual([4, 5, 4]);
    expect(behind(3, 3)).toMatchObject({ legal: true, toHit: 7, chance: 0 });
  });
});

describe('shot.penetrate', () => {
  const atTank = (weapon, dice, more) =>
    fire({ weapon, dice, ...more }, { units: [pair[0], blue([60, 60], { profile: 'tank', facing: 270 })] });

  test('the die plus piercing must reach the number', () => {
    expect(atTank('launcher', [4, 3])).toMatchObject({
      rule: 'shot.penetrate',
      toPenetrate: 6,
      penetrated: false,
      damage: 0,
    });
    expect(atTank('launcher', [4, 4])).toMatchObject({ penetrated: true, damage: 3, destroyed: false, diceUsed: 2 });
  });

  test('a target is destroyed at no health', () => {
    expect([4, 3].map((health) => atTank('launcher', [4, 4], { health }).destroyed)).toEqual([false, true]);
  });

  test('a dash takes no second die', () => {
    expect(atTank('pistol', [6])).toMatchObject({ toPenetrate: null, hit: true, penetrated: false, diceUsed: 1 });
  });

  test('the stand-in table keeps the dashes that survive', () => {
    expect(DEFAULT_OPTIONS.woundTable.map((row) => row.filter((entry) => entry === null).length)).toEqual([
      4, 3, 2, 1, 0, 0, 0, 0, 0, 0,
    ]);
  });

  test("only the stand-in table earns a caveat, not a club's own", () => {
    expect(fire().caveats.map(({ en }) => en)).toEqual([expect.stringContaining('stand-in')]);
    expect(fire({}, { rules: { woundTable: [[], [], [2, 2, 5]] } })).toMatchObject({ toPenetrate: 5, caveats: [] });
  });
});

describe('shot.arc', () => {
  const from = (degrees, defence = tank.defence) => {
    const units = [
      red(add([150, 150], scale(heading(30 + degrees), 20))),
      blue([150, 150], { profile: 'own', facing: 30 }),
    ];
    return fire({ weapon: 'launcher' }, { units, profiles: [{ ...tank, id: 'own', defence }] });
  };

  test('changes at 45° from either end, on both sides', () => {
    for (const side of [1, -1]) {
      expect([44.9, 45.1, 134.9, 135.1].map((degrees) => from(side * degrees).arc)).toEqual([
        'front',
        'side',
        'side',
        'rear',
      ]);
    }
  });

  test('on the line the higher Defence counts', () => {
    expect([from(45).arc, from(-135).arc]).toEqual(['front', 'side']);
    const odd = { front: 4, side: 6, rear: 8 };
    expect([from(45, odd).arc, from(135, odd).arc]).toEqual(['side', 'rear']);
  });

  test('says how far the shooter is from the line', () => {
    expect(from(15).arcMargin).toBeCloseTo(10);
    expect(from(15, 7).arcMargin).toBeUndefined();
    expect(fire().arc).toBeNull();
  });
});

describe('bans', () => {
  const flyer = (flight) => [pair[0], blue([70, 60], { profile: 'dragon', flight })];

  test('flight.invulnerable holds in high flight only, by option, and from the tape too', () => {
    expect(fire({}, { units: flyer('high') })).toMatchObject({
      legal: false,
      rule: 'flight.invulnerable',
      basis: 'house',
    });
    expect(fire({ distance: 5 }, { units: flyer('high') }).legal).toBe(false);
    expect(fire({}, { units: flyer('low') }).legal).toBe(true);
    expect(fire({ weapon: 'launcher' }, { units: flyer('high'), rules: { highFlightImmune: false } }).inRange).toBe(
      true,
    );
  });

  test('sight is needed only with requireSight', () => {
    expect(fire({}, { terrain: screen(9) })).toMatchObject({
      legal: false,
      rule: 'sight.line',
      dependsOn: ['u', 'e', 'w'],
    });
    expect(fire({}, { terrain: screen(9), rules: { requireSight: false, coverPenalty: 1 } })).toMatchObject({
      legal: true,
      toHit: 5,
    });
  });

  test('a fighting man cannot shoot, unless the tape overrules the map', () => {
    const near = (x) => ({ units: [...pair, blue([x, 60], { id: 'foe' })] });
    expect(fire({}, near(46))).toMatchObject({ legal: false, rule: 'infantry.engage', dependsOn: ['u', 'foe'] });
    expect([fire({}, near(45.99)).legal, fire({ distance: 18 }, near(46)).legal]).toEqual([true, true]);
  });

  test('of several, the first in the rules is named', () => {
    const question = { weapon: 'launcher', moved: 3 };
    const crowded = { terrain: screen(90), units: [...pair, blue([47, 60], { id: 'foe' })] };
    const rulings = [
      fire({ ...question, ran: true }, { ...crowded, units: flyer('high') }),
      fire({ ...question, ran: true }, crowded),
      fire(question, crowded),
      fire(question, { terrain: screen(9) }),
      fire({ ...question, distance: 99 }),
    ];
    expect(rulings.map(({ rule }) => rule)).toEqual([
      'flight.invulnerable',
      'infantry.run',
      'infantry.engage',
      'sight.line',
      'shot.count',
    ]);
  });
});

test.each([
  ['weapon', { weapon: 'sling' }, {}],
  ['target', { target: 'nobody' }, {}],
  ['dice', { dice: [4] }, {}],
  ['rules.woundTable', {}, { rules: { woundTable: [[4]] } }],
  ['ran', { weapon: 'cannon', ran: true }, { units: [red([50, 60], { profile: 'tank' }), pair[1]] }],
  [
    'target',
    {},
    {
      profiles: [{ id: 'knight', kind: 'warrior', height: 5, baseRadius: 1 }],
      units: [pair[0], blue([70, 60], { profile: 'knight' })],
    },
  ],
])('a senseless question names its field: %s', (field, question, scene) => {
  expect(() => fire(question, scene)).toThrow(expect.objectContaining({ field }));
});

test('the tape and the map give the same numbers', () => {
  const tape = ruleOnShot(DEFAULT_OPTIONS, {
    shooter: { profile: trooper },
    weapon: 'rifle',
    target: { profile: trooper },
    distance: 18,
  });
  const { says, rule, attack, volley, margin } = fire();
  expect(tape).toMatchObject({ rule, attack, volley, margin });
  expect(volley.kill).toBeCloseTo(1 - 0.75 ** 3);
  expect(translate(says, 'en')).toBe('In range, 18 of 40 cm: hit on 4+, penetrate on 4+, 25% for each.');
});

test('turning or shifting the scene changes no ruling', () => {
  fc.assert(
    fc.property(skirmish, between(0, 360), between(-60, 60), between(-60, 60), (drawn, degrees, x, y) => {
      const scene = { ...drawn, units: [{ ...drawn.units[0], profile: 'trooper', flight: 'ground' }, drawn.units[1]] };
      const { legal, rule, arc, chance, distance, visible } = fire({ weapon: 'launcher' }, scene);
      const near = { distance: expect.closeTo(distance, 6), visible: expect.closeTo(visible, 1) };
      expect(fire({ weapon: 'launcher' }, moved(scene, degrees, [x, y]))).toMatchObject({
        legal,
        rule,
        arc,
        chance,
        ...near,
      });
    }),
    { numRuns: 80, endOnFailure: true },
  );
});
