import { expect, test } from 'vitest';
import { shot } from '../combat/arena';
import { SIGHT_STATES, sightField } from '@shared/paths/overlays/sightField';
import { measure } from '@shared/table/sight/measure';
import { arena, block, blue, dragon, rectangle, red, trooper, wall } from '../combat/arena';

const scene = {
  table: { width: 48, depth: 30 },
  terrain: [
    wall(
      'a',
      [
        [15, 0],
        [17, 14],
      ],
      9,
    ),
    wall(
      'b',
      [
        [17, 17],
        [14, 24],
      ],
      9,
    ),
    block('tower', rectangle(28, 3, 36, 11), 30),
  ],
  units: [red([6, 15])],
};

function fieldOf(world, question) {
  const steps = sightField(world, { unit: 'u', weapon: 'pistol', cell: 1, ...question });
  for (;;) {
    const { done, value } = steps.next();
    if (done) return (x, y) => Object.keys(SIGHT_STATES)[value.values[Math.floor(y) * value.columns + Math.floor(x)]];
  }
}

test.each([
  ['ground', trooper, 'pistol'],
  ['low', { ...dragon, id: 'body', parts: [] }, 'rifle'],
])('the %s field agrees with a shot at a target standing in each cell', (level, target, weapon) => {
  const world = arena({ ...scene, profiles: [target] });
  const stateAt = fieldOf(world, { level, target, weapon });
  const states = new Set();
  for (let n = 0; n < 150; n++) {
    const at = [((n * 17) % 48) + 0.5, ((n * 7) % 29) + 0.5];
    if (world.near(at, target.baseRadius, 1).some(({ top }) => top > (level === 'low' ? 15 : 0))) continue;
    world.update({ ...world.scenario, units: [scene.units[0], blue(at, { profile: target.id, flight: level })] });
    const { legal, inRange, rule } = shot(world, { unit: 'u', weapon, target: 'e' });
    if (rule === 'infantry.engage') continue;
    states.add(stateAt(...at));
    expect(stateAt(...at), String(at)).toBe(!legal ? 'hidden' : inRange ? 'inRange' : 'seen');
  }
  expect([...states].sort()).toEqual(['hidden', 'inRange', 'seen']);
});

test('a target with no room behind a thin wall is not seen through it', () => {
  const terrain = [
    wall(
      'thin',
      [
        [20, 0],
        [20, 30],
      ],
      9,
      0,
      0.4,
    ),
  ];
  const stateAt = (rules) => fieldOf(arena({ ...scene, terrain, rules }), { level: 'ground', target: trooper });
  expect([18.5, 20.5, 21.5].map((x) => stateAt({})(x, 15))).toEqual(['inRange', 'hidden', 'hidden']);
  expect(stateAt({ requireSight: false })(21.5, 15)).toBe('blind');
});

test('the tape runs between the nearest points, in three dimensions', () => {
  const world = arena({ units: [red([50, 60]), blue([70, 60], { profile: 'tank' })] });
  const near = (point) => point.map((value) => expect.closeTo(value, 3));
  expect(measure(world, 'u', 'e')).toMatchObject({ distance: 16, from: near([51, 60]), to: near([67, 60]) });
  expect(measure(world, 'u', [54, 60, 8])).toMatchObject({ distance: expect.closeTo(5), onMap: expect.closeTo(3) });
});
