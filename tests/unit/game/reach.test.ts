import { expect, test } from 'vitest';
import { wholeMove } from '@shared/game/moves';
import { reachLeft } from '@shared/game/reach';
import { poseOfUnit } from '@shared/game/state';
import { distance } from '@shared/geometry/vector';
import { finish } from '@shared/paths/overlays/raster';
import { valueAt } from '../valueAt';
import { play, skirmish, square, unit } from './support';

function after(game, id, ...pieces) {
  for (const orders of pieces) game.go(id, ...orders);
  const { world } = game.now;
  const from = game.of(id).thisTurn.move?.from ?? poseOfUnit(game.of(id).unit);
  const { patches, flight } = finish(
    reachLeft(world, { question: wholeMove(game.now, { unit: id, orders: [] }), from }),
  );
  return { flight, standsAt: (at, level = 0) => valueAt(patches, at, level) === 1 };
}

test('a man who has spent 8 of 12 points reaches 4 cm more, from where he is now', () => {
  const { standsAt } = after(play(), 'Ann', [{ to: [18, 40] }]);
  expect([13.7, 14.3, 21.7, 22.3].map((x) => standsAt([x, 40.2]))).toEqual([false, true, true, false]);
});

test('a climb still costs half of the whole allowance', () => {
  const terrain = [{ id: 'crate', kind: 'block', outline: square(17, 37, 6), top: 4 }];
  const onTop = (orders) => after(play(skirmish({ terrain })), 'Ann', orders).standsAt([17.7, 40.2], 4);
  expect(onTop([{ to: [14, 40] }])).toBe(false);
  const near = play(skirmish({ terrain })).put('Ann', [13, 40]);
  expect(after(near, 'Ann', [{ to: [15, 40] }]).standsAt([17.7, 40.2], 4)).toBe(true);
});

test('a dragon in flight keeps a step for its landing, and one that has walked cannot fly', () => {
  const flown = after(play(), 'Ember', [{ flight: 'low' }], [{ to: [47, 15] }]);
  // Of 15 steps, 3 went on taking off: 60 cm, less the 32 flown.
  expect(Math.max(...flown.flight.map(([x]) => x))).toBeCloseTo(75);
  expect([69.7, 70.3].map((x) => flown.standsAt([x, 15.2]))).toEqual([true, false]);

  const walked = after(play().record({ type: 'die', unit: 'Ember', die: 2 }), 'Ember', [{ to: [21, 15] }]);
  expect([24.7, 25.3].map((x) => walked.standsAt([x, 15.2]))).toEqual([true, false]);
  expect(walked.flight).toEqual([]);
});

test('a flying aircraft reaches only ahead of its wings, and a hovering one all round', () => {
  const aloft = (flight) => play(skirmish({ units: [unit('Kite', 'plane', 'red', [40, 40], { facing: 90, flight })] }));
  const { flight } = after(aloft('flying'), 'Kite', [{ to: [50, 40] }]);
  const across = flight.map(([x]) => x);
  expect([Math.min(...across), Math.max(...across)]).toEqual([expect.closeTo(50), expect.closeTo(70)]);
  for (const at of after(aloft('hovering'), 'Kite').flight) expect(distance(at, [40, 40])).toBeCloseTo(20);
});

test('a man in melee reaches nowhere until he breaks off', () => {
  const game = play().put('Ann', [37, 40]);
  expect(after(game, 'Ann').standsAt([30, 40])).toBe(false);
  game.record({ type: 'melee', strikes: [], breakOff: 'Ann' });
  expect(after(game, 'Ann').standsAt([30, 40])).toBe(true);
});
