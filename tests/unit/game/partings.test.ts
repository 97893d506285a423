import { describe, expect, test } from 'vitest';
import { enemiesOf, isFighting } from '@shared/game/fighting';
import { beforeLastOrder } from '@shared/game/live';
import { withStock } from './cardArmies';
import { play, square, unit } from './support';

const terrain = [
  { id: 'tower', kind: 'block', outline: square(40, 20, 30), top: 10 },
  { id: 'ladder', kind: 'ladder', foot: [60, 54], head: [60, 49], top: 10 },
  { id: 'rock', kind: 'block', outline: square(100, 5, 4), top: 3 },
];

describe.each([
  ['cards', 'wolf-axeman', 'watch-pikeman'],
  ['Robogear', 'trooper', 'trooper'],
])('a melee on record, by %s', (_, ours, theirs) => {
  function onTheLadder(tracking = 'screen') {
    const units = [unit('low', ours, 'red', [60, 58]), unit('high', theirs, 'blue', [60, 48.5], { elevation: 10 })];
    const game = play(withStock(units, { terrain }), tracking).go('low', { to: [60, 54] });
    expect(game.of('low').engaged).toEqual(['high']);
    return game;
  }

  test('ends when its ladder falls, in the same undo', () => {
    const game = onTheLadder();
    const before = game.game.events.length;
    game.do({ do: 'remove', id: 'ladder' });
    expect(['low', 'high'].map((id) => isFighting(game.now, id))).toEqual([false, false]);
    expect(game.may({ do: 'melee', unit: 'low', target: 'high' })).not.toBe('legal');
    expect(beforeLastOrder(game.game.events)).toBe(before);
  });

  test.each(['screen', 'table'])('ends when a man is carried away: %s', (tracking) => {
    const game = onTheLadder(tracking).put('high', [45, 25]);
    expect(['low', 'high'].map((id) => isFighting(game.now, id))).toEqual([false, false]);
  });

  test('outlasts the fall of another piece, and a man put down where he was', () => {
    const game = onTheLadder().do({ do: 'remove', id: 'rock' }).put('high', [60, 48.5]);
    expect(game.of('low').engaged).toEqual(['high']);
  });
});

test('one who breaks off rolls against his enemies in the order of the units, whoever came first', () => {
  const units = [
    unit('first', 'watch-pikeman', 'blue', [53, 60]),
    unit('wolf', 'wolf-axeman', 'red', [50, 60]),
    unit('second', 'guard-captain', 'blue', [47, 60]),
  ];
  const game = play(withStock(units)).do({ do: 'melee', unit: 'wolf', target: 'second', damage: [0, 0] });
  expect(enemiesOf(game.now, 'wolf')).toEqual(['first', 'second']);
});

test('a man who flees a roar stops at the very edge of a drop', () => {
  const scenario = withStock([], { terrain });
  const dragon = scenario.profiles.find(({ card }) => card?.roar).id;
  const units = [
    unit('dragon', dragon, 'red', [50, 8]),
    unit('man', 'watch-pikeman', 'blue', [50, 30], { elevation: 10 }),
  ];
  const game = play(withStock(units, { terrain })).do({ do: 'roar', unit: 'dragon', dice: [6] });
  const footing = game.now.world.figure('man').profile.baseRadius / 2;
  expect(Math.abs(game.of('man').unit.at[1] - (50 - footing))).toBeLessThan(0.02);
});
