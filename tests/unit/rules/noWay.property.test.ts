import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { add, bearing, distance, heading, scale, toDegrees, TOUCH } from '@shared/geometry/vector';
import { translate } from '@shared/locale/translate';
import { MOST_TURNS } from '@shared/paths/route/plan';
import { planRoute, route } from '@shared/paths/route/route';
import { worldOf } from '@shared/rules/ruleSets';
import { readScenario } from '@shared/scenario/file';
import { fittingFacing } from '@shared/table/fitting';
import { block, forSeeds, PROFILES, rectangle, sceneOf, unit, wall } from './scenes';

const TABLE = { width: 50, depth: 40 };
const ROUTES_A_TABLE = 100;
const roof = (bottom) => ({ id: 'roof', kind: 'balcony', outline: rectangle(0, 0, 50, 40), bottom, top: bottom + 1 });

/** A wall from the top edge that leaves room below it for any figure, and a unit on its left that goes slowly. */
function tableWithWall(dice, id, { terrain = [], flight = 'ground' }) {
  const points = [
    [dice.between(20, 30), -1],
    [dice.between(22, 28), dice.between(14, 22)],
  ];
  const profile = { ...PROFILES.find((one) => one.id === id), move: dice.pick([9, 12, 20]), flight: { steps: 9 } };
  const mover = unit('u', id, [dice.between(9.5, 11), dice.between(6, 24)], { flight });
  const walls = [wall('wall', points, 25, { thickness: dice.pick([0.5, 1, 2]) }), ...terrain];
  return worldOf(sceneOf(walls, [mover], { table: TABLE, profiles: [profile], rules: { stepLength: 3 } }));
}

/** A point on a line that clears the wall by less than rounding moves it. */
function pastCorner(dice, world, { at, profile }) {
  const berth = profile.baseRadius - TOUCH + dice.between(0, 3e-5);
  const tangents = world
    .solid('wall')
    .prisms[0].outline.map((corner) => bearing(at, corner) + toDegrees(Math.asin(berth / distance(at, corner))));
  return add(at, scale(heading(Math.max(...tangents)), dice.between(15, 40)));
}

test.each([
  ['a warrior', 'warrior', 50, {}],
  ['an infantryman', 'trooper', 50, {}],
  ['a tank', 'tank', 50, {}],
  ['a walker', 'strider', 50, {}],
  ['a dragon', 'dragon', 10, {}],
  ['a dragon that must walk', 'dragon', 10, { terrain: [roof(9)] }],
  ['a dragon that must fly low', 'dragon', 2, { terrain: [roof(24)], flight: 'low' }],
  ['an aircraft', 'jet', 3, { flight: 'flying' }],
])('%s has a route to everywhere round a wall', (_, id, tables, setting) => {
  forSeeds(tables, (dice) => {
    const world = tableWithWall(dice, id, setting);
    const figure = world.figure('u');
    for (let asked = 0; asked < ROUTES_A_TABLE;) {
      const at =
        dice.between(0, 1) < 0.9 ? pastCorner(dice, world, figure) : [dice.between(0, 50), dice.between(0, 40)];
      if (fittingFacing(world, figure, at, 0) === null) continue;
      asked++;
      const plan = planRoute(world, figure, { at, level: 0 }, { die: 3, mostTurns: MOST_TURNS });
      expect(plan.figure?.at ?? `${plan}, to ${at}`).toBe(at);
    }
  });
});

describe('a route', () => {
  const ask = (terrain, mover, question, more?) => {
    const ruling = route(worldOf(sceneOf(terrain, [mover], more)), { unit: 'u', ...question });
    return { ...ruling, words: translate(ruling.says, 'en') };
  };
  const ring = rectangle(60, 20, 140, 100);
  const yard = wall('yard', [...ring, ring[0]], 10);
  const withGate = (width) => wall('yard', [[60.5 + width, 20], ...ring.slice(1), [60, 19.5]], 10);
  const outer = { id: 'outer', kind: 'ladder', foot: [57, 60], head: [60, 60], top: 10 };
  const inner = { id: 'inner', kind: 'ladder', foot: [63, 80], head: [60, 80], top: 10 };

  test('goes round one wall, though a turn ends where it grazes the corner', () => {
    const world = worldOf(readScenario(readFileSync('tests/fixtures/scenes/one-wall.parapet.json', 'utf8')).value);
    expect(route(world, { unit: 'u', to: [87, 12] })).toMatchObject({ legal: true, turns: 4 });
  });

  test.each([
    ['a closed yard', [yard], false],
    ['a gate narrower than the base', [withGate(2.4)], false],
    ['a gate as wide as the base', [withGate(2.5)], true],
    [
      'a step beside the wall',
      [yard, block('step', rectangle(55, 80, 59.5, 85), 5), block('in', rectangle(60.5, 80, 65, 85), 5)],
      true,
    ],
    ['a ladder up, and none down', [yard, outer], false],
    ['a ladder up, and one down', [{ ...yard, thickness: 3 }, outer, inner], true],
    ['room under the wall', [{ ...yard, bottom: 6 }], true],
  ])('is found or disproved, given %s', (_, terrain, legal) => {
    const ruling = ask(terrain, unit('u', 'warrior', [30, 60]), { to: [100, 60] });
    expect([ruling.legal, ruling.gaveUp]).toEqual([legal, undefined]);
  });

  test('is given up, not denied, where a path has no place to end a turn', () => {
    const [near, far] = [rectangle(10, 50, 20, 60), rectangle(60, 50, 70, 60)];
    const terrain = [block('near', near, 20), block('far', far, 20), block('beam', rectangle(20, 55, 60, 55.3), 20)];
    const ruling = ask(terrain, unit('u', 'warrior', [15, 55], { elevation: 20 }), { to: [65, 55] });
    expect(ruling).toMatchObject({ legal: false, gaveUp: true, basis: 'reading', turns: null });
    expect(ruling.words).toMatch(/gave up/);
  });

  test('is given up after a thousand turns', () => {
    const profiles = [{ id: 'snail', kind: 'infantry', height: 4, baseRadius: 1, move: 0.1 }];
    const ruling = ask([], unit('u', 'snail', [5, 5]), { to: [150, 5] }, { profiles });
    expect(ruling).toMatchObject({ gaveUp: true, words: expect.stringMatching(/after 1,000 turns/) });
  });

  test('of a dragon is disproved into a closed house', () => {
    const house = [yard, { ...roof(10), outline: ring }];
    const ruling = ask(house, unit('u', 'dragon', [30, 60]), { to: [100, 60], elevation: 0 });
    expect([ruling.words, ruling.gaveUp]).toEqual(['There is no way to get there.', undefined]);
  });
});
