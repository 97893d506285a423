import { describe, expect, test } from 'vitest';
import { ruleOnTakeoff } from '@shared/rules/fantasy/takeoff/takeoff';
import { block, rectangle } from '../combat/arena';
import { east, expectLimit, fly, go, other, sceneOf, slab } from './support';

// The checks alone: whether the figure fits at its present facing is another rule.
function rise(scene) {
  const world = sceneOf('dragon', scene);
  return ruleOnTakeoff(world, world.figure('u'));
}
const low = { flight: 'low' };

describe('takeoff', () => {
  test('sweep: so much as brushing fails, for each part at its own height', () => {
    expectLimit('takeoff.sweep', [9.005, 9], (near) => rise({ terrain: [slab(near, 30, 10)] }));
    expectLimit('takeoff.sweep', [4, 4.02], (top) => rise({ terrain: [slab(7, 30, top)] }));
    expectLimit('takeoff.sweep', [6.005, 6], (near) => rise({ terrain: [slab(near, 30, 1)] }));
    expectLimit('takeoff.sweep', ['warrior', 'gun'], (profile) => rise({ others: [other(profile, 'red', [57, 50])] }));
  });

  test('overhead: nothing above the base, to take off or to go high', () => {
    expectLimit('takeoff.overhead', [2.5, 2.48], (near) => rise({ terrain: [slab(near, 30, 41, 40)] }));
    expectLimit('takeoff.overhead', [2.5, 2.48], (near) =>
      go('dragon', [fly('high')], { unit: low, terrain: [slab(near, 30, 41, 40)] }),
    );
  });

  const onLedge = ({ width = 6, ledge = true, more = [], rules }) =>
    rise({
      rules,
      unit: { elevation: 10 },
      terrain: [slab(-9, -3, 40), { ...block('ledge', rectangle(47, 20, 47 + width, 80), 10), ledge }, ...more],
    });

  test('ledge: only on a fortress, and only if no spot on it passes', () => {
    expectLimit('takeoff.sweep', [true, false], (ledge) => onLedge({ ledge }));
    expectLimit('takeoff.sweep', [10.2, 10.4], (width) => onLedge({ width }));
    expect(onLedge({})).toMatchObject({ rule: 'takeoff.ledge', waived: true, launchFrom: [53, 50] });
  });

  test('ledge: an open edge within the walk, behind nothing taller than the dragon', () => {
    const fenced = (top) => [
      slab(2.6, 3, top, 10),
      block('n', rectangle(47, 20, 53, 21), 40, 10),
      block('s', rectangle(47, 79, 53, 80), 40, 10),
    ];
    expect([17.5, 17.55].map((top) => onLedge({ more: fenced(top) }).legal)).toEqual([true, false]);
    const corridor = [slab(3, 9, 40)];
    expect([31, 26].map((ledgeWalk) => onLedge({ more: corridor, rules: { ledgeWalk } }).legal)).toEqual([true, false]);
  });
});

describe('flight', () => {
  test.each([
    ['ground', [fly('low')], [fly('ground')], 11],
    ['ground', [fly('high')], [], 6],
    ['ground', [fly('high')], [fly('ground')], 3],
    ['high', [], [], 15],
    ['high', [], [fly('low')], 13],
    ['low', [fly('high'), fly('low')], [], 7],
  ])('steps: from %s, %j and %j leave %d, at any step length and any die', (flight, before, after, steps) => {
    for (const stepLength of [5, 3]) {
      const far = steps * stepLength;
      const scene = { unit: { flight }, rules: { stepLength }, ask: { die: 1 } };
      expectLimit('flight.steps', [far, far + 0.02], (cm) => go('dragon', [...before, east(cm), ...after], scene));
    }
  });

  test('ceiling: twice its height, met by the base, or passed under', () => {
    const over = (...piece) => go('dragon', [east(30)], { unit: low, terrain: [slab(...piece)] });
    expectLimit('flight.ceiling', [15, 15.02], (top) => over(10, 20, top));
    expectLimit('flight.ceiling', [32.5, 32.48], (near) => over(near, 40, 30));
    expectLimit('flight.ceiling', [22.5, 22.48], (bottom) => over(10, 20, 30, bottom));
  });

  test('ceiling: raised over a perch, until the base has left it', () => {
    const leave = (more) =>
      go('dragon', [fly('low'), east(40)], { unit: { elevation: 30 }, terrain: [slab(-15, 15, 30), more] });
    expectLimit('flight.ceiling', [37.5, 37.52], (top) => leave(slab(14, 15, top, 30)));
    expectLimit('flight.ceiling', [19.9, 20.1], (near) => leave(slab(near, 25, 30)));
  });

  test('ceiling: a tall tower is reached from high flight only', () => {
    const land = (flight) => go('dragon', [east(30), fly('ground')], { unit: { flight }, terrain: [slab(15, 45, 30)] });
    expectLimit('flight.ceiling', ['high', 'low'], land);
    expect(land('high').end.elevation).toBe(30);
  });

  test('landing: anywhere that it can stand, at the facing that it gives', () => {
    const land = (facing) => go('dragon', [{ flight: 'ground', facing }], { unit: low, terrain: [slab(2.5, 9, 10)] });
    expectLimit('stand.room', [90, 0], land);
    expectLimit('stand.support', [1.25, 1.2], (far) =>
      go('dragon', [fly('ground')], { unit: low, terrain: [slab(-9, far, 10)] }),
    );
  });
});
