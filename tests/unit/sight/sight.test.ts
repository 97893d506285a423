import { describe, expect, test } from 'vitest';
import { translate } from '@shared/locale/translate';
import { ray } from '@shared/table/sight/ray';
import { sight } from '@shared/table/sight/sight';
import { arena, block, blue, rectangle, red, wall } from '../combat/arena';

const look = (scene) => sight(arena(scene), { unit: 'u', target: 'e' });
const across = (x, top, bottom = 0, id = 'w') =>
  wall(
    id,
    [
      [x, 0],
      [x, 300],
    ],
    top,
    bottom,
  );
const pair = [red([50, 60]), blue([70, 60])];

describe('sight.ray', () => {
  const world = arena({ terrain: [across(60, 4, 2), across(65, 4, 2, 'second')] });
  const level = (z) => ray(world, { from: [50, 60, z], to: [70, 60, z] });

  test('a line that grazes is blocked, and one just clear is not', () => {
    expect([1.98, 2, 4, 4.02].map((z) => level(z).legal)).toEqual([true, false, false, true]);
  });

  test('names the first blocker from either end', () => {
    expect(level(3)).toMatchObject({ rule: 'sight.ray', basis: 'reading', blockers: ['w'], dependsOn: ['w'] });
    expect(ray(world, { from: [70, 60, 3], to: [50, 60, 3] }).blockers).toEqual(['second']);
    expect(translate(level(3).says, 'en')).toBe('The line meets “w” after 9.5 cm, at a height of 3 cm.');
  });

  test('its ends may rest on an obstacle', () => {
    expect(ray(world, { from: [60.5, 60, 3], to: [64.5, 60, 3] }).legal).toBe(true);
  });

  test.each([
    [{ profile: 'tank' }, false],
    [{ profile: 'trooper' }, true],
    [{ profile: 'dragon', flight: 'low' }, true],
    [{ profile: 'tank', arrives: 2 }, true],
  ])('past a unit %j it is clear: %s', (unit, legal) => {
    const among = arena({ units: [red([60, 60], unit)] });
    expect([1, 17].every((z) => ray(among, { from: [50, 60, z], to: [70, 60, z] }).legal)).toBe(legal);
  });
});

describe('sight.line', () => {
  test('heads show over a wall just under their height, and not over one of their height', () => {
    expect([3.95, 4].map((top) => look({ terrain: [across(60, top)], units: pair }).legal)).toEqual([true, false]);
  });

  test('feet show under a wall that is off the ground', () => {
    expect([0.05, 0].map((bottom) => look({ terrain: [across(60, 20, bottom)], units: pair }).legal)).toEqual([
      true,
      false,
    ]);
  });

  test('a sliver of a figure past a corner is seen', () => {
    const corner = (end) => look({ terrain: [block('b', rectangle(59, 0, 61, end), 20)], units: pair }).legal;
    expect([60.95, 61].map(corner)).toEqual([true, false]);
  });

  test('a wing tip is enough', () => {
    const scene = (facing) => ({
      terrain: [block('b', rectangle(64, 0, 65, 66), 20)],
      units: [red([20, 60]), blue([76, 60], { profile: 'dragon', facing })],
    });
    expect([90, 0].map((facing) => look(scene(facing)).legal)).toEqual([true, false]);
  });

  test('a flyer is seen through a hole in the roof, and not through the roof', () => {
    const roof = (gap) => [
      block('west', rectangle(0, 0, 49.3, 120), 9, 8),
      block('east', rectangle(49.3 + gap, 0, 120, 120), 9, 8),
      block('north', rectangle(40, 0, 60, 60.2), 9, 8),
      block('south', rectangle(40, 61.2, 60, 120), 9, 8),
    ];
    const units = [red([50, 60]), blue([50, 60], { profile: 'dragon', flight: 'high' })];
    expect([1, 0].map((gap) => look({ terrain: roof(gap), units }).legal)).toEqual([true, false]);
  });

  test('a tank hides a man, but neither of the two hides itself', () => {
    const between = red([60, 60], { id: 't', profile: 'tank' });
    expect(look({ units: [...pair, between] })).toMatchObject({ legal: false, visible: 0, blockers: ['t'] });
    expect(look({ units: [red([50, 60], { profile: 'tank' }), blue([70, 60], { profile: 'tank' })] }).visible).toBe(1);
  });

  test('figures that overlap see each other at no distance', () => {
    expect(look({ units: [red([50, 60]), blue([50, 60])] })).toMatchObject({ legal: true, distance: 0, visible: 1 });
  });

  test('a unit is not its own target', () => {
    expect(() => sight(arena({ units: pair }), { unit: 'u', target: 'u' })).toThrow(/^target:/);
  });
});

describe('the share that shows', () => {
  test.each([
    [1, 0.75],
    [2, 0.5],
    [3, 0.25],
  ])('behind a wall %d cm high it is about %d', (top, share) => {
    const { visible } = look({ terrain: [across(148.5, top)], units: [red([10, 60]), blue([150, 60])] });
    expect(visible).toBeCloseTo(share, 1);
  });

  test('under one half is cover', () => {
    const behind = (end) => look({ terrain: [block('b', rectangle(67, 0, 68, end), 20)], units: pair });
    expect([59.95, 60.05].map((end) => behind(end).cover)).toEqual([false, true]);
  });

  test('a fence with even gaps hides half', () => {
    const pales = Array.from({ length: 40 }, (_, n) =>
      block(`p${n}`, rectangle(60, 50 + n / 2, 60.05, 50.25 + n / 2), 30),
    );
    const units = [red([10, 60]), blue([70, 60], { profile: 'dragon', facing: 90 })];
    expect(look({ terrain: pales, units }).visible).toBeCloseTo(0.5, 1);
  });
});

describe('distance', () => {
  test.each([
    ['base to base', {}, {}, 18],
    ['to the nearest part', {}, { profile: 'tank', facing: 90 }, 14],
    ['up to a wing in low flight', {}, { profile: 'dragon', flight: 'low' }, Math.hypot(10, 15)],
    ['from a prone man', { stance: 'prone' }, { elevation: 10 }, Math.hypot(18, 10 - 4 / 3)],
    ['from a crouched man', { stance: 'crouched' }, { elevation: 10 }, Math.hypot(18, 10 - 8 / 3)],
  ])('%s', (_, one, other, distance) => {
    expect(look({ units: [red([50, 60], one), blue([70, 60], other)] }).distance).toBeCloseTo(distance, 6);
  });
});
