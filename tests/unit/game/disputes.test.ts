import { expect, test } from 'vitest';
import { isFighting } from '@shared/game/fighting';
import { judge } from '@shared/game/disputes';
import { closeCall, unconfirmedIn } from '@shared/game/doubt';
import { wayThere } from '@shared/game/wayThere';
import { placeEvent, poseFromWall, wallsNear } from '@shared/game/placing';
import { translate } from '@shared/locale/translate';
import { play as playOn, profiles, skirmish, square } from './support';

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
const play = (scenario) => playOn(scenario, 'table');
const worldOf = (game) => game.now.world;
const TAKEOFF = { ask: 'takeoff', unit: 'Ember' };

function doubt(game, dispute) {
  const world = worldOf(game);
  const words = closeCall(world, dispute, judge(game.now, dispute));
  return words && translate(words, 'en');
}

test('within closeCall of the limit, on either side, a take-off says what to measure', () => {
  const at = (x, rules) =>
    doubt(play(skirmish({ terrain: [wall(20)], rules })).put('Ember', [x, 15], { facing: 90 }), TAKEOFF);
  expect([19.9, 22.1].map((x) => at(x))).toEqual([null, null]);
  for (const x of [20.1, 21.9]) expect(at(x)).toContain('of Ember to Keep');
  expect(at(21.9, { closeCall: 0.5 })).toBeNull();
});

test('a shot at the edge of its range asks for the tape, and the tape settles it', () => {
  const game = play().put('Bob', [52.5, 40]);
  const shot = { ask: 'shot', unit: 'Ann', target: 'Bob', weapon: 'rifle' };
  expect(doubt(game, shot)).toBe('Measure between the nearest points of Ann and Bob: the limit is 40 cm.');
  expect(doubt(game, { ...shot, distance: 39.8 })).toBeNull();
  expect(judge(game.now, { ...shot, distance: 39.8 }).rule).toBe('shot.hit');
});

test('the tape settles the range of a shot, and not what is in the way', () => {
  const game = play(skirmish({ terrain: [wall(20)] }))
    .put('Ann', [25, 15])
    .put('Bob', [40, 15]);
  const shot = { ask: 'shot', unit: 'Ann', target: 'Bob', weapon: 'rifle', distance: 12 };
  expect(judge(game.now, shot)).toMatchObject({ legal: false, rule: 'sight.line' });
});

test('a shot at a figure with no Defence is measured too, on either side of its range', () => {
  const game = play().put('Bob', [15, 58.2]);
  const shot = { ask: 'shot', unit: 'Bob', target: 'Ember', weapon: 'rifle' };
  expect(doubt(game, shot)).toContain('the limit is 40 cm');
  expect(judge(game.now, { ...shot, distance: 40.2 }).rule).toBe('shot.range');
});

test('a move that the players typed in is not doubted', () => {
  const heavy = { ...profiles[0], weapons: [{ ...profiles[0].weapons[0], type: 'heavy' }] };
  const game = play(skirmish({ profiles: profiles.with(0, heavy) }));
  const shot = { ask: 'shot', unit: 'Ann', target: 'Bob', weapon: 'rifle', moved: 0.5 };
  expect(judge(game.now, shot).rule).toBe('shot.count');
  expect(doubt(game, shot)).toBeNull();
});

test('a shooter who is barely in melee is measured to the man beside him, not to his target', () => {
  const game = play().put('Ann', [36.3, 40]);
  expect(doubt(game, { ask: 'shot', unit: 'Ann', target: 'Bull', weapon: 'rifle' })).toBe(
    'Measure between the nearest points of Ann and Bob: the limit is 2 cm.',
  );
});

test('the tape settles a close melee either way, but not through a wall', () => {
  const melee = { ask: 'melee', unit: 'Ann', target: 'Bob' };
  const rule = (game, distance) => judge(game.now, { ...melee, distance }).rule;
  for (const x of [35.6, 36.4]) {
    const game = play().put('Ann', [x, 40]);
    expect(doubt(game, melee)).toContain('the limit is 2 cm');
    expect(doubt(game, { ...melee, distance: 2 })).toBeNull();
    expect([rule(game, 2), rule(game, 2.1)]).toEqual(['melee.strike', 'melee.reach']);
  }
  const walled = play(skirmish({ terrain: [wall(20)] }))
    .put('Ann', [28.8, 15])
    .put('Bob', [33.2, 15]);
  expect(rule(walled, 2)).toBe('melee.reach');
});

function getThere(question, terrain = []) {
  const world = worldOf(play(skirmish({ terrain })));
  const { ruling, die } = wayThere(world, question);
  const words = closeCall(world, { ask: 'move', ...question }, ruling);
  return { ...ruling, die, doubt: words && translate(words, 'en') };
}

test.each([69.6, 70.4])('the tape settles a close flight to x = %d either way', (x) => {
  const flight = { unit: 'Ember', to: [x, 15] };
  expect(getThere(flight).doubt).toBe('Measure the whole path of Ember.');
  expect(getThere({ ...flight, distance: 55 })).toMatchObject({
    legal: true,
    spent: 15,
    doubt: null,
    end: { at: [x, 15], flight: 'ground' },
  });
  expect(getThere({ ...flight, distance: 55.1 })).toMatchObject({ legal: false, spent: 16, doubt: null });
});

test('a flight that runs out before its landing counts the landing too, and is no close call', () => {
  expect(getThere({ unit: 'Ember', to: [75.5, 15] })).toMatchObject({ spent: 17, margin: -5.5, doubt: null });
});

test('a measured path still pays for its climb', () => {
  const crate = { id: 'crate', kind: 'block', outline: square(12, 37, 8), top: 4 };
  const climb = (distance) => getThere({ unit: 'Ann', to: [16.4, 40], distance }, [crate]);
  expect(climb(6)).toMatchObject({ legal: true, rule: 'infantry.climb', spent: 12, allowance: 12 });
  expect(climb(6.5)).toMatchObject({ legal: false, rule: 'move.points', spent: 12.5 });
});

test('a way round that is just too long is the one to measure', () => {
  const post = { id: 'post', kind: 'block', outline: square(15, 39, 2), top: 20 };
  const round = { unit: 'Ann', to: [21.8, 40] };
  expect(getThere(round, [post])).toMatchObject({ rule: 'move.points', doubt: 'Measure the whole path of Ann.' });
  expect(getThere({ ...round, distance: 11.9 }, [post])).toMatchObject({ legal: true, doubt: null });
  expect(getThere({ ...round, distance: 12.2 }, [post])).toMatchObject({ rule: 'move.points', doubt: null });
});

test('a wall that is barely too high for low flight is measured', () => {
  const across = [
    {
      ...wall(15.4),
      points: [
        [31, 0],
        [31, 80],
      ],
    },
  ];
  const flight = { unit: 'Ember', to: [60, 15] };
  const legal = (top) => getThere({ ...flight, tops: { wall: top } }, across);
  expect(getThere(flight, across).doubt).toBe('Measure how high the top of Keep is above the table.');
  expect([legal(15), legal(15.2)]).toMatchObject([
    { legal: true, doubt: null },
    { legal: false, doubt: null },
  ]);
});

test('a ruling names the figures that nobody has confirmed this turn', () => {
  const game = play().put('Ann', [12, 40]);
  const stale = () => unconfirmedIn(game.state, judge(game.now, { ask: 'sight', unit: 'Ann', target: 'Bob' }));
  expect(stale()).toEqual(['Bob']);
  expect(game.next(2) && stale().sort()).toEqual(['Ann', 'Bob']);
});

test("a spring gun gets the target's height, and cannot fire at high flight", () => {
  const fire = (flight) => {
    const game = play().record({ type: 'status', unit: 'Ember', flight });
    return judge(game.now, { ask: 'shot', unit: 'Bob', target: 'Ember' });
  };
  expect(translate(fire('low').says, 'en')).toContain('15 cm up');
  expect(fire('high')).toMatchObject({ legal: false, rule: 'flight.invulnerable' });
});

test('a weapon keeps its range against a figure that has no Defence', () => {
  const game = play().put('Ember', [100, 15]);
  expect(judge(game.now, { ask: 'shot', unit: 'Bob', target: 'Ember', weapon: 'rifle' }).rule).toBe('shot.range');
});

test('a dragon lands where it can stand, whether or not its take-off was entered', () => {
  const land = (at) => {
    const game = play(skirmish({ terrain: [wall(5)] })).put('Ember', at);
    return judge(game.now, { ask: 'land', unit: 'Ember' }).legal;
  };
  expect([land([15, 15]), land([29, 15])]).toEqual([true, false]);
});

test('getting there picks the level that works, and otherwise says how long it takes', () => {
  const ask = (top, to, level) =>
    wayThere(worldOf(play(skirmish({ terrain: [wall(top)] }))), { unit: 'Ember', to, level });
  expect(ask(10, [45, 15]).ruling).toMatchObject({ legal: true, spent: 10 });
  expect(ask(20, [45, 15], 'high').ruling).toMatchObject({ legal: true, spent: 15 });
  expect(ask(10, [100, 15])).toMatchObject({ ruling: { legal: false, rule: 'flight.steps' }, turns: 2 });
});

test('a walk says the die that it needs', () => {
  const game = play(skirmish({ terrain: [wall(20)] })).put('Ember', [26, 15], { facing: 90 });
  expect(wayThere(worldOf(game), { unit: 'Ember', to: [14, 15] })).toMatchObject({ ruling: { legal: true }, die: 3 });
});

test('a dragon that cannot take off is told so, not that the wall is too high to climb', () => {
  const game = play(skirmish({ terrain: [wall(20)] })).put('Ember', [25, 15]);
  expect(wayThere(worldOf(game), { unit: 'Ember', to: [70, 15] }).ruling.rule).toBe('takeoff.sweep');
});

test('men who stand by an enemy are fighting, though no melee is on record', () => {
  const game = play().put('Ann', [37.5, 40]);
  expect([...game.state.units.keys()].filter((id) => isFighting(game.now, id))).toEqual(['Ann', 'Bob']);
  game.put('Ann', [20, 40]).record({ type: 'status', unit: 'Abe', fighting: true });
  expect([...game.state.units.keys()].filter((id) => isFighting(game.now, id))).toEqual(['Abe']);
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
  const { units } = placeEvent(game.now, ['Ann', 'Abe'], [50, -38]);
  expect(units.map(({ pose }) => [...pose.at, pose.elevation])).toEqual([
    [60, 2, 10],
    [60, 7, 0],
  ]);
});

test('the line to a target agrees with the verdict, on the map and by the tape', () => {
  const game = play().put('Bob', [13.5, 40]);
  const lines = (dispute) =>
    judge(game.now, { target: 'Bob', ...dispute }).marks.flatMap(({ kind, legal }) => (kind === 'line' ? [legal] : []));
  expect([1, 3].map((distance) => lines({ ask: 'melee', unit: 'Ann', distance }))).toEqual([[true], [false]]);
  const shot = { ask: 'shot', unit: 'Ann', weapon: 'rifle' };
  game.put('Bob', [30, 40]);
  expect([lines(shot), lines({ ...shot, distance: 90 })]).toEqual([[true], [false]]);
  game.put('Bob', [100, 40]);
  expect([lines(shot), lines({ ...shot, distance: 20 })]).toEqual([[false], [true]]);
});
