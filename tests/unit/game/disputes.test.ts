import { expect, test } from 'vitest';
import { menFighting } from '@shared/game/combat';
import { closeCall, judge, unconfirmedIn } from '@shared/game/disputes';
import { journey } from '@shared/game/journey';
import { placeEvent, poseFromWall, wallsNear } from '@shared/game/placing';
import { translate } from '@shared/locale/translate';
import { World } from '@shared/rules/world';
import { play, skirmish } from './support';

const wall = (top, from = 0) => ({
  id: 'wall',
  name: 'Keep',
  kind: 'wall',
  points: [
    [31, from],
    [31, 30],
  ],
  thickness: 2,
  top,
});
const worldOf = (game) => new World(game.state.table);
const TAKEOFF = { ask: 'takeoff', unit: 'Ember' };

function doubt(game, dispute) {
  const world = worldOf(game);
  const words = closeCall(world, dispute, judge(game.state, world, dispute));
  return words && translate(words, 'en');
}

test('within closeCall of the limit, on either side, a take-off says what to measure', () => {
  const at = (x, rules) => doubt(play(skirmish({ terrain: [wall(20)], rules })).put('Ember', [x, 15]), TAKEOFF);
  expect([19.9, 22.1].map((x) => at(x))).toEqual([null, null]);
  for (const x of [20.1, 21.9]) expect(at(x)).toContain('of Ember to Keep');
  expect(at(21.9, { closeCall: 0.5 })).toBeNull();
});

test('a shot at the edge of its range asks for the tape, and the tape settles it', () => {
  const game = play().put('Bob', [52.5, 40]);
  const shot = { ask: 'shot', unit: 'Ann', target: 'Bob', weapon: 'rifle' };
  expect(doubt(game, shot)).toBe('Measure between the nearest points of Ann and Bob: the limit is 40 cm.');
  expect(doubt(game, { ...shot, distance: 39.8 })).toBeNull();
  expect(judge(game.state, worldOf(game), { ...shot, distance: 39.8 }).rule).toBe('shot.hit');
});

test('a ruling names the figures that nobody has confirmed this turn', () => {
  const game = play().put('Ann', [12, 40]);
  const stale = () =>
    unconfirmedIn(game.state, judge(game.state, worldOf(game), { ask: 'sight', unit: 'Ann', target: 'Bob' }));
  expect(stale()).toEqual(['Bob']);
  expect(game.next(2) && stale().sort()).toEqual(['Ann', 'Bob']);
});

test("a spring gun gets the target's height, and cannot fire at high flight", () => {
  const fire = (flight) => {
    const game = play().record({ type: 'status', unit: 'Ember', flight });
    return judge(game.state, worldOf(game), { ask: 'shot', unit: 'Bob', target: 'Ember' });
  };
  expect(translate(fire('low').says, 'en')).toContain('15 cm up');
  expect(fire('high')).toMatchObject({ legal: false, rule: 'flight.invulnerable' });
});

test('a weapon keeps its range against a figure that has no Defence', () => {
  const game = play().put('Ember', [100, 15]);
  expect(judge(game.state, worldOf(game), { ask: 'shot', unit: 'Bob', target: 'Ember', weapon: 'rifle' }).rule).toBe(
    'shot.range',
  );
});

test('a dragon lands where it can stand, whether or not its take-off was entered', () => {
  const land = (at) => {
    const game = play(skirmish({ terrain: [wall(5)] })).put('Ember', at);
    return judge(game.state, worldOf(game), { ask: 'land', unit: 'Ember' }).legal;
  };
  expect([land([15, 15]), land([29, 15])]).toEqual([true, false]);
});

test('getting there picks the level that works, and otherwise says how long it takes', () => {
  const ask = (top, to, level) =>
    journey(worldOf(play(skirmish({ terrain: [wall(top)] }))), { unit: 'Ember', to, level });
  expect(ask(10, [45, 15]).ruling).toMatchObject({ legal: true, spent: 10 });
  expect(ask(20, [45, 15], 'high').ruling).toMatchObject({ legal: true, spent: 15 });
  expect(ask(10, [100, 15])).toMatchObject({ ruling: { legal: false, rule: 'flight.steps' }, turns: 2 });
});

test('a walk says the die that it needs', () => {
  const game = play(skirmish({ terrain: [wall(20)] })).put('Ember', [26, 15], { facing: 90 });
  expect(journey(worldOf(game), { unit: 'Ember', to: [14, 15] })).toMatchObject({ ruling: { legal: true }, die: 3 });
});

test('a dragon that cannot take off is told so, not that the wall is too high to climb', () => {
  const game = play(skirmish({ terrain: [wall(20)] })).put('Ember', [25, 15]);
  expect(journey(worldOf(game), { unit: 'Ember', to: [70, 15] }).ruling.rule).toBe('takeoff.sweep');
});

test('men who stand by an enemy are fighting, though no melee is on record', () => {
  const game = play().put('Ann', [37.5, 40]);
  expect([...menFighting(game.state, worldOf(game))]).toEqual(['Ann', 'Bob']);
  game.put('Ann', [20, 40]).record({ type: 'status', unit: 'Abe', fighting: true });
  expect([...menFighting(game.state, worldOf(game))]).toEqual(['Abe']);
});

test('a typed distance slides a figure straight from its wall', () => {
  const world = worldOf(play(skirmish({ terrain: [wall(20)] })));
  const dragon = world.figure('Ember');
  const [nearest] = wallsNear(world, dragon);
  expect(nearest).toMatchObject({ piece: 'wall', gap: 15 });
  expect(poseFromWall(world, dragon, nearest, 7.5).at).toEqual([22.5, 15]);
});

test('a squad is dragged as one, each man onto the floor under him', () => {
  const game = play();
  const { units } = placeEvent(game.state, worldOf(game), ['Ann', 'Abe'], [50, -38]);
  expect(units.map(({ pose }) => [...pose.at, pose.elevation])).toEqual([
    [60, 2, 10],
    [60, 7, 0],
  ]);
});
