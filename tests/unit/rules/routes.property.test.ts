import TinyQueue from 'tinyqueue';
import { describe, expect, test } from 'vitest';
import { distance } from '@shared/geometry/vector';
import { centreOf, finish } from '@shared/paths/overlays/raster';
import { valueAt } from '../valueAt';
import { reachOverlay } from '@shared/paths/overlays/reach';
import { engagedEnemies } from '@shared/table/engagement';
import { move } from '@shared/rules/move';
import { route } from '@shared/paths/route/route';
import { walkingGait } from '@shared/search/gait';
import { launchSpot } from '@shared/rules/fantasy/launch/launchSpot';
import { takeoff } from '@shared/rules/fantasy/takeoff/takeoff';
import { fittingFacing } from '@shared/table/fitting';
import { passesChecks } from '@shared/rules/fantasy/takeoff/sweep';
import { worldOf } from '@shared/rules/ruleSets';
import { forSeeds, randomWorld, standingPlace, TABLE, withUnit } from './scenes';

const MOVERS = ['warrior', 'trooper', 'tank', 'strider', 'dragon', 'jet'];

/** Puts each turn to `move`, moving the unit on the table in between, as a program would. */
function replay(scenario, moves) {
  let [length, last] = [0, null];
  for (const orders of moves) {
    last = move(worldOf(scenario), { unit: 'u', orders, die: 3 });
    expect(last.legal, `${last.rule}: ${JSON.stringify(orders)}`).toBe(true);
    length += last.distance;
    scenario = withUnit(scenario, 'u', last.end);
  }
  return { length, last };
}

/** Dijkstra over a 1 cm lattice with 16 directions: each place reached, with the length of the way to it. */
function* bruteForce(world, rise) {
  const mover = world.figure('u');
  const gait = walkingGait(world, mover, { rise });
  const steps = [-2, -1, 0, 1, 2].flatMap((dx) =>
    [-2, -1, 0, 1, 2].filter((dy) => dx % 2 || dy % 2).map((dy) => [dx, dy]),
  );
  const queue = new TinyQueue([{ i: 0, j: 0, level: mover.elevation, length: 0 }], (a, b) => a.length - b.length);
  const best = new Map();
  const pointOf = (i, j) => [mover.at[0] + i, mover.at[1] + j];
  while (queue.length > 0) {
    const { i, j, level, length } = queue.pop();
    if (best.get(`${i} ${j} ${level}`) < length) continue;
    yield { at: pointOf(i, j), level, length, gait };
    for (const [dx, dy] of steps) {
      const arrival = gait.trace(pointOf(i, j), level, pointOf(i + dx, j + dy));
      const next = arrival && { i: i + dx, j: j + dy, level: arrival.level, length: length + Math.hypot(dx, dy) };
      if (!next || best.get(`${next.i} ${next.j} ${next.level}`) <= next.length + 1e-9) continue;
      best.set(`${next.i} ${next.j} ${next.level}`, next.length);
      queue.push(next);
    }
  }
}

describe.each(MOVERS)('%s', (profile) => {
  test("a route's moves are legal, and end at the destination", () => {
    let found = 0;
    forSeeds(25, (dice) => {
      const world = randomWorld(dice, profile);
      const aloft = { dragon: ['ground', 'ground', 'low', 'high'], jet: ['ground', 'flying', 'hovering'] }[profile];
      if (aloft) world.update(withUnit(world.scenario, 'u', { flight: dice.pick(aloft) }));
      const { at, elevation } = standingPlace(dice, world, 'u');
      const ruling = route(world, { unit: 'u', to: at, elevation });
      if (!ruling.legal) return;
      found++;
      const { length, last } = replay(world.scenario, ruling.moves);
      expect(ruling.moves).toHaveLength(ruling.turns);
      expect(length).toBeCloseTo(ruling.distance, 6);
      if (!last.engages) expect(last.end).toMatchObject({ at, elevation, flight: 'ground' });
    });
    expect(found).toBeGreaterThan(10);
  });

  test('a point is in the reach area exactly when a route of one turn leads there', () => {
    const counts = { inside: 0, outside: 0 };
    forSeeds(3, (dice) => {
      const world = randomWorld(dice, profile);
      if (profile === 'jet') world.update(withUnit(world.scenario, 'u', { flight: dice.pick(['flying', 'hovering']) }));
      const patches = finish(reachOverlay(world, { unit: 'u' }));
      for (let sample = 0; sample < 30 && patches.length > 0; sample++) {
        const patch = dice.pick([patches[0], dice.pick(patches)]);
        const at = centreOf(patch, Math.floor(dice.between(0, patch.values.length)));
        const { elevation, cell } = patch;
        const { legal, turns, moves } = route(world, { unit: 'u', to: at, elevation });
        // A route into melee stops short of its destination.
        if (engagedEnemies(world, { ...world.figure('u'), at, elevation }).length > 0) continue;
        // The area leaves out a touch-down on the way.
        if (moves.flat().filter(({ flight }) => flight === 'ground').length > 1) continue;
        const reached = legal && turns <= 1;
        const around = [
          [0, 0],
          [cell, 0],
          [-cell, 0],
          [0, cell],
          [0, -cell],
        ].map(([dx, dy]) => valueAt(patches, [at[0] + dx, at[1] + dy], elevation) === 1);
        expect(around, JSON.stringify({ at, elevation, moves })).toContain(reached);
        counts[reached ? 'inside' : 'outside']++;
      }
    });
    expect(Math.min(counts.inside, counts.outside)).toBeGreaterThan(5);
  });
});

test.each(['warrior', 'trooper', 'tank'])('a route of a %s is no worse than a brute-force search finds', (profile) => {
  let compared = 0;
  forSeeds(6, (dice) => {
    const world = randomWorld(dice, profile, { pieces: 9, others: ['gun', 'warrior'] });
    // With Move to spare the distance alone decides; the lattice takes no paid climb and no ladder.
    const profiles = world.scenario.profiles.map((one) => ({ ...one, move: 1000, manoeuvre: 100 }));
    world.update({ ...world.scenario, profiles });
    const places = [...bruteForce(world, profile === 'trooper' ? 2 : undefined)].filter(
      ({ at, level }) => fittingFacing(world, world.figure('u'), at, level) !== null,
    );
    for (let sample = 0; sample < 12; sample++) {
      const { at, level, length } = dice.pick(places);
      const ruling = route(world, { unit: 'u', to: at, elevation: level });
      expect(ruling.legal, JSON.stringify({ at, level })).toBe(true);
      expect(ruling.distance, JSON.stringify({ at, level })).toBeLessThanOrEqual(length * 1.002 + 0.01);
      compared += length > distance(at, world.figure('u').at) * 1.05 ? 1 : 0;
    }
  });
  expect(compared).toBeGreaterThan(5);
});

test.each(['warrior', 'trooper', 'tank'])('wherever a %s can walk to, turn by turn, there is a route', (profile) => {
  forSeeds(4, (dice) => {
    const world = randomWorld(dice, profile, { pieces: 9, others: ['gun', 'warrior'] });
    const onTable = [...bruteForce(world, 0)].filter(
      ({ at, level }) => level === 0 && fittingFacing(world, world.figure('u'), at, 0) !== null,
    );
    const allowance = { warrior: 15, trooper: 12, tank: 20 }[profile];
    for (let sample = 0; sample < 10 && onTable.length > 0; sample++) {
      const { at, length } = dice.pick(onTable);
      const ruling = route(world, { unit: 'u', to: at, elevation: 0 });
      expect(ruling.legal, JSON.stringify(at)).toBe(true);
      // A turn may have to end up to a figure's length early.
      expect(ruling.turns, JSON.stringify(at)).toBeLessThanOrEqual(Math.ceil(length / (allowance - 4)));
    }
  });
});

test('the nearest spot to take off is no further than a brute-force search finds, and passes the checks', () => {
  let blocked = 0;
  forSeeds(30, (dice) => {
    const world = randomWorld(dice, 'dragon', { pieces: 9 });
    const dragon = world.figure('u');
    const spot = launchSpot(world, { unit: 'u' });
    if (spot.legal) {
      const there = takeoff(worldOf(withUnit(world.scenario, 'u', { at: spot.at, elevation: spot.elevation })), {
        unit: 'u',
      });
      expect(there).toMatchObject({ legal: true, waived: false });
      expect(there.clearance ?? 1).toBeGreaterThanOrEqual(0.05 - 1e-6);
      blocked += spot.distance > 0 ? 1 : 0;
    }
    const roomy = {
      ...dragon,
      profile: {
        ...dragon.profile,
        baseRadius: 2.57,
        parts: dragon.profile.parts.map((part) => ({
          ...part,
          outline: part.outline.map(([x, y]) => [x * 1.012, y * 1.012]),
        })),
      },
    };
    for (const { at, level, length } of bruteForce(world)) {
      if (length > (spot.distance ?? TABLE.width * 3) / 1.002 - 0.02) break;
      expect(
        passesChecks(world, roomy, at, level) && fittingFacing(world, roomy, at, level) !== null,
        JSON.stringify({ at, level, spot: spot.at }),
      ).toBe(false);
    }
  });
  expect(blocked).toBeGreaterThan(10);
});
