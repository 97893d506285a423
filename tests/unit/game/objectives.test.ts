import { expect, test } from 'vitest';
import { scoreOf } from '@shared/game/objectives';
import { replay } from '@shared/game/reducer';
import { play, skirmish } from './support';

const withObjective = (objective, fields = {}) =>
  play(skirmish({ objectives: [{ id: 'aim', side: 'red', ...objective }], ...fields }));
const score = (game) => scoreOf(game.state, 'red');
const kill = (game, unit) => game.record({ type: 'status', unit, destroyed: true });
const decree = (game, met) => game.do({ do: 'objective', objective: 'aim', met });

test('a held zone scores at the end of each turn, unless an enemy is in it', () => {
  const game = withObjective({ kind: 'hold', zone: 'hill', points: 2 }).put('Ann', [80, 40]);
  expect([1, 1, 2].map((times) => score(game.next(times)))).toEqual([0, 2, 4]);
  expect(score(game.put('Bob', [75, 35]).next(2))).toBe(4);
});

test('only units on the ground hold or contest a zone', () => {
  const game = withObjective({ kind: 'hold', zone: 'hill' }).put('Ember', [80, 40], { flight: 'low' });
  expect(score(game.next(2))).toBe(0);
  expect(score(game.record({ type: 'status', unit: 'Ember', flight: 'ground' }).next(2))).toBe(1);
  const contested = withObjective({ kind: 'hold', zone: 'hill', side: 'blue' });
  contested.put('Bob', [75, 35]).put('Ember', [80, 40], { flight: 'low' }).next(2);
  expect(scoreOf(contested.state, 'blue')).toBe(1);
});

test("the umpire's word on a zone outranks the map until it is withdrawn", () => {
  const game = decree(withObjective({ kind: 'hold', zone: 'hill' }), true);
  expect(score(game.next(4))).toBe(2);
  expect(score(decree(game, null).next(2))).toBe(2);
});

test('destroying needs every target: units, whole squads and pieces', () => {
  const game = withObjective({ kind: 'destroy', side: 'blue', targets: ['scouts', 'gate'] });
  kill(game, 'Ann').record({ type: 'piece', piece: 'gate', destroyed: true });
  expect(scoreOf(game.state, 'blue')).toBe(0);
  expect(scoreOf(kill(game, 'Abe').state, 'blue')).toBe(1);
  expect(scoreOf(game.put('Abe', [5, 5]).state, 'blue')).toBe(0);
});

test('with no targets named, destroying needs every enemy, reserves too', () => {
  const game = withObjective({ kind: 'destroy' });
  expect(['Bob', 'Bull', 'Late'].map((unit) => score(kill(game, unit)))).toEqual([0, 0, 1]);
});

test('a group is destroyed with its last piece, however deep', () => {
  const [gate] = skirmish().terrain;
  const terrain = [
    { ...gate, group: 'fort' },
    { ...gate, id: 'door', group: 'porch' },
  ];
  const groups = [{ id: 'fort' }, { id: 'porch', parent: 'fort' }];
  const game = withObjective({ kind: 'destroy', targets: ['fort'] }, { terrain, groups });
  expect(['gate', 'door'].map((piece) => score(game.record({ type: 'piece', piece, destroyed: true })))).toEqual([
    0, 1,
  ]);
});

test('a place is reached on its own floor, and stays reached', () => {
  const game = withObjective({ kind: 'reach', at: [60, 2], elevation: 10 });
  expect(score(game.put('Ann', [60, 2]))).toBe(0);
  expect(score(game.put('Ann', [61.1, 2], { elevation: 10 }))).toBe(0);
  expect(score(game.put('Ann', [61, 2], { elevation: 10 }))).toBe(1);
  expect(score(game.put('Ann', [5, 5]))).toBe(1);
  expect(score(decree(game, null))).toBe(0);
});

test('a load is picked up, dropped where its carrier falls, and scores at the exit', () => {
  const game = withObjective({ kind: 'carry', at: [30, 30], zone: 'hill', points: 3 });
  expect(score(game.put('Abe', [80, 40]))).toBe(0);
  kill(game.put('Ann', [30, 30]).put('Ann', [50, 30]), 'Ann');
  expect(game.state.progress.get('aim')).toEqual({ objective: 'aim', met: false, points: 0, load: [50, 30] });
  expect(score(game.put('Abe', [30, 30]).put('Abe', [80, 40]))).toBe(0);
  expect(score(game.put('Abe', [50, 30]).put('Abe', [80, 40]))).toBe(3);
});

test('free text is up to the umpire, and a secret stays out of the open score', () => {
  const game = decree(withObjective({ kind: 'text', text: 'Sing', secret: true }), true);
  expect([score(game), scoreOf(game.state, 'red', { secrets: false })]).toEqual([1, 0]);
  expect(score(decree(game, false))).toBe(0);
});

test('the last turn is scored before the winner is named, and only once', () => {
  const game = withObjective({ kind: 'hold', zone: 'hill' }, { turnLimit: 1 }).put('Ann', [80, 40]).next(2);
  expect(game.state.result).toEqual({ winner: 'red' });
  expect(game.do({ do: 'end', winner: 'blue' }).state.result).toEqual({ winner: 'blue' });
  expect(score(game.do({ do: 'resume' }))).toBe(1);
});

test('a replay takes the score from the events, not from the rules of today', () => {
  const { game } = withObjective({ kind: 'hold', zone: 'hill' }).put('Ann', [80, 40]).next(2);
  expect(scoreOf(replay({ ...game, scenario: { ...game.scenario, zones: [] } }), 'red')).toBe(1);
});

test("the umpire's word that one side holds a zone shuts out the others", () => {
  const objectives = ['red', 'blue'].map((side) => ({ id: side, side, kind: 'hold', zone: 'hill' }));
  const game = play(skirmish({ objectives })).put('Bob', [75, 35]);
  const scoresIfHeldBy = (objective) => {
    const { state } = game.do({ do: 'objective', objective, met: true }).next(2);
    return [scoreOf(state, 'red'), scoreOf(state, 'blue')];
  };
  expect(scoresIfHeldBy('red')).toEqual([1, 0]);
  expect(scoresIfHeldBy('blue')).toEqual([1, 1]);
});

test('a result on points follows a correction, and one that the umpire named does not', () => {
  const ended = (how) =>
    withObjective({ kind: 'text', text: 'Sing', secret: true, points: 2 })
      .do({ do: 'score', side: 'blue', points: 1 })
      .do({ do: 'end', ...how });
  expect(ended().state.result).toEqual({ winner: 'blue' });
  expect(replay(decree(ended(), true).game).result).toEqual({ winner: 'red' });
  expect(decree(ended({ winner: 'blue' }), true).state.result).toEqual({ winner: 'blue' });
});
