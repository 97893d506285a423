import { describe, expect, test } from 'vitest';
import { stand } from '@shared/table/standing';
import { east, expectLimit, fly, go, other, sceneOf, slab } from './support';

const place = (profile, question, scene) => stand(sceneOf(profile, scene), { unit: 'u', at: [50, 50], ...question });

describe('stand', () => {
  test('table: the whole base, standing, walking and flying', () => {
    expectLimit('stand.table', [1, 0.98], (y) => place('warrior', { at: [50, y] }));
    expectLimit('stand.table', [1, 0.98], (y) =>
      go('warrior', [{ to: [50, y] }, { to: [50, 5] }], { unit: { at: [50, 5] } }),
    );
    expectLimit('stand.table', [2.5, 2.48], (y) => go('dragon', [{ to: [50, y] }], { unit: { flight: 'high' } }));
  });

  test('support: the inner circle, by the footing option', () => {
    const onEdge = (rules) => (edge) => place('dragon', { elevation: 3 }, { rules, terrain: [slab(-20, edge, 3)] });
    expectLimit('stand.support', [1.25, 1.23], onEdge());
    expectLimit('stand.support', [2.5, 2.48], onEdge({ footing: 1 }));
    expectLimit('stand.support', [3, 3.02], (elevation) =>
      place('warrior', { elevation }, { terrain: [slab(-20, 20, 3)] }),
    );
  });

  test('support: touching tops of one height are one surface', () => {
    expectLimit('stand.support', [0, 0.1], (gap) =>
      place('dragon', { elevation: 3 }, { terrain: [slab(-20, 0, 3), slab(gap, 20, 3)] }),
    );
  });

  test('room: flush against a wall or a figure, with each part at its own height', () => {
    expectLimit('stand.room', [9, 8.98], (near) => place('dragon', { facing: 0 }, { terrain: [slab(near, 20, 10)] }));
    expectLimit('stand.room', [4, 4.02], (top) => place('dragon', { facing: 0 }, { terrain: [slab(5, 20, top)] }));
    expectLimit('stand.room', [52, 51.98], (x) => place('warrior', {}, { others: [other('warrior', 'red', [x, 50])] }));
  });
});

describe('move', () => {
  test.each([
    ['warrior', 5],
    ['dragon', 7.5],
    ['tracks', 1],
    ['walker', 4],
    ['trooper', 8],
  ])('obstacle and drop: a %s takes %d cm', (profile, rise) => {
    const others = profile === 'trooper' ? [other('trooper', 'red', [52, 52.5])] : [];
    const order = { ...east(5.9), ...(others.length > 0 && { helper: 'red-trooper' }) };
    expectLimit('move.obstacle', [rise, rise + 0.02], (top) =>
      go(profile, [order], { others, terrain: [slab(3.5, 30, top)] }),
    );
    expectLimit('move.drop', [rise, rise + 0.02], (top) =>
      go(profile, [east(12)], { unit: { elevation: top }, terrain: [slab(-9, 3, top)] }),
    );
  });

  test('obstacle: a unit passes under what is at its head', () => {
    expectLimit('move.obstacle', [5, 4.98], (bottom) =>
      go('warrior', [east(20)], { terrain: [slab(5, 10, 20, bottom)] }),
    );
  });

  test('obstacle: a stack is one rise, and steps are several', () => {
    expectLimit('move.obstacle', [10, 5], (near) =>
      go('warrior', [east(20)], { terrain: [slab(5, 30, 4), slab(near, 30, 8, 4)] }),
    );
  });

  test('drop: a gap narrower than the base is stepped across', () => {
    const across = (gap) =>
      go('warrior', [east(20)], { unit: { elevation: 9 }, terrain: [slab(-9, 5, 9), slab(5 + gap, 30, 9)] });
    expectLimit('move.drop', [1.95, 2.05], across);
  });

  test('unit: enemies block, friends make way, and a gun no taller is stepped over', () => {
    const past = (...blocker) => go('warrior', [east(20)], { others: [other(...blocker)] });
    expectLimit('move.unit', [52, 51.98], (y) => past('warrior', 'blue', [60, y]));
    expectLimit('move.unit', ['red', 'blue'], (side) => past('warrior', side, [60, 50]));
    expectLimit('move.unit', ['gun', 'tall-gun'], (gun) => past(gun, 'blue', [60, 50]));
  });

  test('ladder: for men whose base covers its end, at the distance on the map', () => {
    const climb = (profile, foot) =>
      go(profile, [{ ladder: 'l' }], {
        terrain: [slab(4, 30, 20), { id: 'l', kind: 'ladder', foot: [foot, 50], head: [56, 50], top: 20 }],
      });
    expectLimit('move.ladder', [51, 51.05], (foot) => climb('warrior', foot));
    expectLimit('move.ladder', ['trooper', 'walker'], (profile) => climb(profile, 50));
    expect(climb('trooper', 50)).toMatchObject({ spent: 6, end: { at: [56, 50], elevation: 20 } });
  });

  test('immobile: a gun does not move', () => {
    expectLimit('move.immobile', ['warrior', 'gun'], (profile) => go(profile, [east(1)]));
  });

  test('points: Move cannot be overspent', () => {
    expectLimit('move.points', [12, 12.02], (cm) => go('trooper', [east(cm)]));
  });
});

describe('manoeuvre', () => {
  test('die: it is rolled for a flight too', () => {
    const flight = (die) => go('dragon', [fly('low')], { ask: { die } });
    expectLimit('manoeuvre.die', [1, undefined], flight);
  });

  test('steps: the die and the bonus, at any step length, rounded up once', () => {
    expectLimit('manoeuvre.steps', [10, 10.02], (cm) =>
      go('warrior', [east(1), east(2), east(cm)], { ask: { die: 2 } }),
    );
    expectLimit('manoeuvre.steps', [9, 9.02], (cm) =>
      go('runner', [east(cm)], { ask: { die: 2 }, rules: { stepLength: 3 } }),
    );
    expect([5, 5.02].map((cm) => go('warrior', [east(cm)]).spent)).toEqual([1, 2]);
  });

  test('mode: a dragon walks or flies, in either order', () => {
    expectLimit('manoeuvre.mode', [[], [east(1)]], (before) => go('dragon', [...before, fly('low')]));
    expectLimit('manoeuvre.mode', [[], [east(1)]], (after) => go('dragon', [fly('low'), fly('ground'), ...after]));
  });
});
