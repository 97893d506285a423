import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { legBetween } from '@shared/geometry/passage';
import { ringAround } from '@shared/geometry/ring';
import { distance } from '@shared/geometry/vector';
import { PASSABLE, passableOverlay } from '@shared/paths/overlays/passable';
import { finish } from '@shared/paths/overlays/raster';
import { valueAt } from '../valueAt';
import { reachOverlay } from '@shared/paths/overlays/reach';
import { SOLIDS } from '@shared/table/figure';
import { fittingFacing } from '@shared/table/fitting';
import { move } from '@shared/rules/move';
import { route } from '@shared/paths/route/route';
import { tableMargin } from '@shared/table/standing';
import { launchSpot } from '@shared/rules/fantasy/launch/launchSpot';
import { worldOf } from '@shared/rules/ruleSets';
import { readScenario } from '@shared/scenario/file';
import { block, forSeeds, PROFILES, randomTerrain, rectangle, sceneOf, somewhere, TABLE, unit, wall } from './scenes';

const routeOn = (terrain, mover, question, others = [], more = {}) =>
  route(worldOf(sceneOf(terrain, [mover, ...others], more)), { unit: 'u', ...question });
const man = (at, more) => unit('u', 'trooper', at, more);
const dragon = (at, more) => unit('u', 'dragon', at, more);
const balcony = (outline, top) => ({ id: 'balcony', kind: 'balcony', outline, bottom: top - 0.5, top });
const yard = wall('yard', [...rectangle(88, 53, 112, 67), [88, 53]], 25);

/** The exact twin on one level: Dijkstra over every pair of points on fine rings round the obstacles. */
function shortestByAllPairs(world, from, to, radius) {
  const prisms = [...world.solids.values()].flatMap((solid) => solid.prisms);
  const open = (a, b) => world.grid.passages(legBetween(a, b), radius - 0.01, SOLIDS).length === 0;
  const corners = prisms.flatMap((prism) => ringAround(prism, radius - 0.005, 0.01).map(({ at }) => at));
  const points = [from, to, ...corners.filter((at) => open(at, at) && tableMargin(world, at, radius) >= 0)];
  const lengths = points.map((_, index) => (index === 0 ? 0 : Infinity));
  for (const waiting = new Set(points.keys()); ;) {
    const hope = (index) => lengths[index] + distance(points[index], to);
    const next = [...waiting].reduce((best, index) => (hope(index) < hope(best) ? index : best));
    if (next === 1 || lengths[next] === Infinity) return lengths[1];
    waiting.delete(next);
    for (const index of waiting) {
      const length = lengths[next] + distance(points[next], points[index]);
      if (length < lengths[index] && open(points[next], points[index])) lengths[index] = length;
    }
  }
}

test('a route is within 1% of the shortest way, and is found whenever there is one', () => {
  let detours = 0;
  forSeeds(40, (dice) => {
    const terrain = randomTerrain(dice, 9).flatMap((piece) =>
      piece.kind === 'ladder' ? [] : [{ ...piece, bottom: 0, top: 30 }],
    );
    const [from, to] = [somewhere(dice), somewhere(dice)];
    const profile = { id: 'man', kind: 'warrior', height: 5, baseRadius: dice.pick([1, 2.5]), manoeuvre: 100 };
    const world = worldOf(sceneOf(terrain, [unit('u', 'man', from)], { table: TABLE, profiles: [profile] }));
    if ([from, to].some((at) => fittingFacing(world, world.figure('u'), at, 0) === null)) return;
    const shortest = shortestByAllPairs(world, from, to, profile.baseRadius);
    const found = route(world, { unit: 'u', to, elevation: 0 });
    expect(found.legal).toBe(shortest < Infinity);
    if (found.legal) expect(Math.abs(found.distance / shortest - 1)).toBeLessThan(0.01);
    detours += shortest > 1.1 * distance(from, to) ? 1 : 0;
  });
  expect(detours).toBeGreaterThan(3);
});

test.each([
  [2.02, true],
  [1.9, false],
])('a slanting corridor %s cm wide: %s', (width, legal) => {
  const shift = (width + 1) * Math.SQRT2;
  const terrain = [
    wall(
      'a',
      [
        [60, 0],
        [60, 20],
        [100, 60],
      ],
      20,
    ),
    wall(
      'b',
      [
        [60, 120],
        [60, 20 + shift],
        [100, 60 + shift],
      ],
      20,
    ),
  ];
  expect(routeOn(terrain, man([50, 60]), { to: [110, 30] }).legal).toBe(legal);
});

test('a man goes up a ladder, and a walker cannot', () => {
  const terrain = [
    block('tower', rectangle(70, 50, 90, 70), 12),
    { id: 'ladder', kind: 'ladder', foot: [80, 72], head: [80, 68], top: 12 },
  ];
  const climbed = routeOn(terrain, man([60, 80]), { to: [80, 60] });
  expect(climbed.moves.flat()).toContainEqual({ ladder: 'ladder' });
  expect(climbed.turns).toBe(3);
  expect(routeOn(terrain, unit('u', 'strider', [60, 80]), { to: [80, 60] }).legal).toBe(false);
});

test('a man goes round a wall when that saves a turn, and over it when the turns are the same', () => {
  const low = (length) => [
    wall(
      'low',
      [
        [55, 60 - length],
        [55, 60 + length],
      ],
      3,
    ),
  ];
  expect(routeOn(low(2), man([50, 60]), { to: [60, 60] })).toMatchObject({
    turns: 1,
    distance: expect.closeTo(11.9, 0),
  });
  expect(routeOn(low(6), man([50, 60]), { to: [60, 60] })).toMatchObject({ turns: 2, distance: expect.closeTo(10, 2) });
});

test('a man follows a narrow wall top round its corners, stopping only where he stands steadily', () => {
  const top = wall(
    'top',
    [
      [40, 40],
      [70, 40],
      [70, 70],
      [100, 70],
    ],
    12,
    { thickness: 1.2 },
  );
  const { legal, turns } = routeOn([top], man([41, 40], { elevation: 12 }), { to: [99, 70] });
  expect({ legal, turns }).toEqual({ legal: true, turns: 8 });
});

test('a man steps off a balcony and doubles back under it', () => {
  const found = routeOn([balcony(rectangle(40, 40, 80, 60), 7)], man([50, 55], { elevation: 7 }), {
    to: [61, 55],
    elevation: 0,
  });
  expect(Math.abs(found.distance / Math.hypot(11, 12) - 1)).toBeLessThan(0.01);
});

test('a drop is one way: he gets into a pen from an overhang, and not out again', () => {
  const terrain = [
    wall('pen', [...rectangle(90, 50, 110, 70), [90, 50]], 7),
    block('hill', rectangle(60, 30, 85, 90), 7),
    balcony(rectangle(85, 58, 95, 62), 7),
  ];
  expect(routeOn(terrain, man([65, 35], { elevation: 7 }), { to: [105, 55] }).legal).toBe(true);
  expect(routeOn(terrain, man([105, 55]), { to: [65, 35] }).legal).toBe(false);
});

test('a man passes an enemy who is behind a wall', () => {
  const terrain = [
    wall(
      'screen',
      [
        [40, 61.6],
        [80, 61.6],
      ],
      20,
    ),
    wall(
      'other',
      [
        [0, 58],
        [200, 58],
      ],
      20,
    ),
  ];
  expect(
    routeOn(terrain, man([50, 60]), { to: [70, 60] }, [unit('e', 'trooper', [60, 63.2], { side: 'blue' })]).distance,
  ).toBeCloseTo(20, 3);
});

test('a route to an enemy ends in melee, and a fighting man has none', () => {
  const enemy = unit('e', 'trooper', [70, 60], { side: 'blue' });
  expect(routeOn([], man([50, 60]), { to: [67, 60] }, [enemy])).toMatchObject({
    rule: 'infantry.engage',
    turns: 2,
    distance: expect.closeTo(16, 2),
  });
  expect(routeOn([], man([67, 60]), { to: [50, 60] }, [enemy])).toMatchObject({
    legal: false,
    rule: 'infantry.engage',
  });
});

test.each([
  [74, 60],
  [70, 64],
  [72.4, 56.8],
])('a man goes round an enemy to engage him from %d, %d', (...to) => {
  const enemy = unit('e', 'trooper', [70, 60], { side: 'blue' });
  const found = routeOn([], man([50, 60]), { to }, [enemy]);
  const last = found.moves.reduce(
    ({ end }, orders) => move(worldOf(sceneOf([], [man(end.at), enemy])), { unit: 'u', orders }),
    { end: { at: [50, 60] } },
  );
  expect(last).toMatchObject({ legal: true, engages: 'e' });
  expect(distance(last.end.at, to)).toBeLessThan(0.011);
  // The tangent to the ring of 4 cm, and then the arc.
  const arc = Math.acos((70 - to[0]) / 4) - Math.acos(4 / 20);
  expect(found.distance).toBeLessThan(1.01 * (Math.sqrt(20 ** 2 - 4 ** 2) + 4 * arc));
});

test('a spot to take off names what it depends on, and leans on the rise only if the dragon climbs', () => {
  const cliff = block('cliff', rectangle(20, 0, 44, 100), 30);
  const spotAmong = (...terrain) => launchSpot(worldOf(sceneOf(terrain, [dragon([50, 60])])), { unit: 'u' });
  expect(spotAmong(cliff)).toMatchObject({ legal: true, elevation: 0, dependsOn: ['u', 'cliff'], caveats: [] });
  const uphill = spotAmong(cliff, block('hill', rectangle(53, 0, 90, 100), 3));
  expect(uphill).toMatchObject({ legal: true, elevation: 3, dependsOn: expect.arrayContaining(['cliff', 'hill']) });
  expect(uphill.caveats).toHaveLength(1);
});

test('a dragon flies low round a spire when going over it would cost a turn', () => {
  const found = routeOn([block('spire', rectangle(72, 57, 78, 63), 40)], dragon([50, 60]), { to: [100, 60] });
  expect(found.turns).toBe(1);
  expect(found.moves.flat()).not.toContainEqual({ flight: 'high' });
});

test('a dragon lands outside a roof and walks in', () => {
  const found = routeOn([balcony(rectangle(90, 40, 130, 80), 12)], dragon([40, 60]), { to: [100, 60], elevation: 0 });
  expect(found).toMatchObject({ turns: 2, distance: expect.closeTo(60, 0) });
});

test('a dragon dives beside a high bridge and flies in under it', () => {
  const terrain = [
    balcony(rectangle(95, 0, 125, 120), 30),
    wall(
      'tall',
      [
        [70, 0],
        [70, 120],
      ],
      25,
    ),
  ];
  expect(routeOn(terrain, dragon([50, 60]), { to: [110, 60], elevation: 0 })).toMatchObject({
    turns: 2,
    distance: expect.closeTo(60, 1),
  });
});

test('a dragon gets into a cramped yard, and out only if it can walk up onto a ledge', () => {
  expect(routeOn([yard], dragon([40, 60]), { to: [100, 60] }).legal).toBe(true);
  expect(routeOn([yard], dragon([100, 60]), { to: [40, 60] }).legal).toBe(false);
  const step = block('step', rectangle(99, 53.5, 111.5, 66.5), 3, { ledge: true });
  expect(routeOn([yard, step], dragon([95.5, 60], { facing: 40 }), { to: [40, 60] }).legal).toBe(true);
});

test('an aircraft comes about, and one on the ground needs two turns', () => {
  const jet = (flight) => unit('u', 'jet', [100, 60], { facing: 90, flight });
  expect(routeOn([], jet('flying'), { to: [90, 70] })).toMatchObject({
    turns: 1,
    distance: expect.closeTo(6 + Math.hypot(10, 4), 1),
  });
  expect(routeOn([], jet('hovering'), { to: [85, 60] })).toMatchObject({ turns: 1, distance: expect.closeTo(15, 3) });
  expect(routeOn([], jet('ground'), { to: [110, 60] })).toMatchObject({ turns: 2, distance: expect.closeTo(10, 3) });
});

test.each(PROFILES.map(({ id }) => id))('no extreme hangs the route of a %s', (id) => {
  const vast = { table: { width: 10_000, depth: 10_000 } };
  for (const extreme of [
    { move: 0, manoeuvre: -100, flight: { steps: 0 } },
    { move: 0.01, baseRadius: 0.001, flight: { steps: 4 } },
  ]) {
    const profiles = PROFILES.map((profile) => ({ ...profile, ...extreme }));
    const more = { ...vast, profiles, rules: { stepLength: 0.1 } };
    expect(routeOn([yard], unit('u', id, [50, 60]), { to: [9000, 9000] }, [], more)).toMatchObject({
      legal: false,
      moves: [],
    });
  }
});

test('reach over three turns, and where a man can pass at all', () => {
  const world = worldOf(
    sceneOf(
      [
        yard,
        wall(
          'thin',
          [
            [60, 40],
            [60, 50],
          ],
          2,
          { thickness: 0.6 },
        ),
      ],
      [man([50.25, 60.25]), unit('d', 'dragon', [20.5, 100.5])],
    ),
  );
  const turns = finish(reachOverlay(world, { unit: 'u', turns: 3 }));
  expect([11, 13, 23, 25, 35, 37].map((cm) => valueAt(turns, [50.25 + cm, 60.25], 0))).toEqual([1, 2, 2, 3, 3, 0]);
  expect(valueAt(finish(reachOverlay(world, { unit: 'u', run: true })), [73, 60], 0)).toBe(1);
  const flown = finish(reachOverlay(world, { unit: 'd', turns: 2 }));
  expect([54, 56, 129, 131].map((cm) => valueAt(flown, [20.5 + cm, 100.5], 0))).toEqual([1, 2, 2, 0]);
  const passable = finish(passableOverlay(world, { unit: 'u' }));
  expect([valueAt(passable, [150, 20], 0), valueAt(passable, [100, 60], 0), valueAt(passable, [88.2, 60], 0)]).toEqual([
    PASSABLE.stand,
    PASSABLE.cutOff,
    0,
  ]);
});

test('a dragon touches down on a hill to land on a tower that low flight does not reach', () => {
  const terrain = (top) => [
    block('hill', rectangle(40, 40, 70, 80), 14),
    block('tower', rectangle(70, 50, 82, 70), top),
  ];
  const to = [76, 60];
  const aloft = dragon([30, 60], { flight: 'low' });
  const hopped = routeOn(terrain(21.5), aloft, { to });
  expect(hopped).toMatchObject({ turns: 1, distance: expect.closeTo(46) });
  expect(move(worldOf(sceneOf(terrain(21.5), [aloft])), { unit: 'u', orders: hopped.moves[0], die: 1 })).toMatchObject({
    legal: true,
    spent: 15,
    end: { at: to, elevation: 21.5 },
  });
  expect(routeOn(terrain(21.6), aloft, { to }).turns).toBe(2);
  expect(routeOn(terrain(21.5), dragon([55, 30]), { to: [73, 53] }).turns).toBe(1);
});

test('a tank on a straight way turns once', () => {
  const { moves } = routeOn([], unit('u', 'tank', [20, 20]), { to: [171.3, 97.7] });
  expect(moves.flat().filter((order) => 'turn' in order)).toHaveLength(1);
});

test('a turn that ends where a ladder puts a man has no empty leg after it', () => {
  const castle = readScenario(readFileSync('tests/fixtures/scenes/castle.parapet.json', 'utf8')).value;
  const { moves } = route(worldOf(castle), { unit: 'guard-3', to: [86.3, 61.9] });
  expect(moves[1]).toEqual([{ ladder: 'gate-stair-east-1' }]);
});
