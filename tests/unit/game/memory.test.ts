import { describe, expect, test } from 'vitest';
import { conditionsOf, describeEvent } from '@shared/game/describe';
import { diceFor, rollContest } from '@shared/game/dice';
import { turnsOf } from '@shared/game/history';
import { scoreOf } from '@shared/game/objectives';
import { replay } from '@shared/game/reducer';
import { isConfirmed, reserves } from '@shared/game/state';
import { isFighting } from '@shared/game/fighting';
import { play, skirmish } from './support';

const onTable = ({ state }) => state.table.units.map(({ id }) => id);
const hit = (target, damage) => ({ type: 'shot', unit: 'Ann', weapon: 'rifle', target, outcome: 'penetrated', damage });

describe('turns', () => {
  test('sides alternate from the first side, and the limit ends the game', () => {
    const game = play(skirmish({ firstSide: 'blue', turnLimit: 2 }));
    const seen = [0, 1, 1, 1].map((times) => game.next(times).state).map(({ turn, side }) => `${turn} ${side}`);
    expect(seen).toEqual(['1 blue', '1 red', '2 blue', '2 red']);
    expect(game.next().state.result).toEqual({ winner: null });
    expect(game.may({ do: 'next' })).toBe('turn.order');
    expect(game.do({ do: 'resume' }).state).toMatchObject({ turn: 3, side: 'blue', result: null });
  });

  test('simultaneous play has no side, and forgets the initiative each turn', () => {
    const game = play(skirmish({ turnOrder: 'simultaneous' })).record({ type: 'initiative', winner: 'blue' });
    expect(game.state).toMatchObject({ turn: 1, side: null, initiative: 'blue' });
    expect(game.next().state).toMatchObject({ turn: 2, side: null, initiative: null });
  });

  test('a run is remembered for exactly one turn', () => {
    const game = play().record({ type: 'status', unit: 'Ann', ran: true });
    const words = () => conditionsOf(game.now, game.of('Ann')).map(({ en }) => en);
    expect([1, 1, 1, 1].map((times) => game.next(times) && words())).toEqual([
      ['Ran this turn'],
      ['Ran last turn'],
      ['Ran last turn'],
      [],
    ]);
  });

  test('a place is trusted only in the turn in which it was entered', () => {
    const game = play().put('Ann', [20, 20]);
    expect(['Ann', 'Bob'].map((id) => isConfirmed(game.state, game.of(id)))).toEqual([true, false]);
    expect(isConfirmed(game.next(2).state, game.of('Ann'))).toBe(false);
  });

  test('a reserve falls due, and stays due until it is placed', () => {
    const game = play();
    expect(onTable(game)).not.toContain('Late');
    expect([0, 2, 2].map((times) => reserves(game.next(times).state)[0].due)).toEqual([false, true, true]);
    expect(reserves(game.put('Late', [110, 40]).state)).toEqual([]);
    expect(game.state.table.units.at(-1)).not.toHaveProperty('arrives');
  });
});

describe('the record', () => {
  test('wounds add up, and a destroyed unit leaves the table but can be brought back', () => {
    const game = play().record(hit('Bull', 2));
    expect(game.of('Bull')).toMatchObject({ wounds: 2, status: 'table' });
    expect(onTable(game.record(hit('Bull', 2)))).not.toContain('Bull');
    expect(game.record({ type: 'status', unit: 'Bull', destroyed: false }).of('Bull')).toMatchObject({
      wounds: 2,
      status: 'table',
    });
  });

  test("a man's death frees the one who fought him", () => {
    const game = play().record({ type: 'melee', strikes: [{ unit: 'Ann', target: 'Bob', damage: 0 }] });
    expect(isFighting(game.now, 'Bob')).toBe(true);
    expect(isFighting(game.record({ type: 'status', unit: 'Ann', destroyed: true }).now, 'Bob')).toBe(false);
  });

  test('namesakes are numbered', () => {
    const units = ['man', 'tank', 'man'].map((profile, index) => ({
      id: `u${index}`,
      profile,
      side: 'red',
      at: [9, 9],
    }));
    expect(play(skirmish({ units })).state.table.units.map(({ name }) => name)).toEqual(['Man 1', 'Tank', 'Man 2']);
  });

  test('nothing is refused, and the scenario is never changed', () => {
    const scenario = skirmish();
    const game = play(scenario).put('Bull', [60, 2]).put('Ann', [-5, 200]);
    game.record({ type: 'piece', piece: 'gate', destroyed: true });
    expect(game.of('Ann').unit.at).toEqual([-5, 200]);
    expect(game.state.table.terrain).toEqual([]);
    expect(scenario).toEqual(skirmish());
  });

  test('what an event does not touch keeps its identity, so the map redraws little', () => {
    const game = play();
    const before = game.state.table;
    expect(game.next().state.table).toBe(before);
    const after = game.put('Ann', [1, 1]).state.table;
    expect(after.terrain).toBe(before.terrain);
    expect(after.units[1]).toBe(before.units[1]);
  });

  test('a turn of the history ends with its own score, before the next begins', () => {
    const objectives = [{ id: 'hold', kind: 'hold', side: 'red', zone: 'hill' }];
    const { game } = play(skirmish({ objectives })).put('Ann', [80, 40]).next(4);
    expect(turnsOf(game).map(({ end }) => [end.turn, scoreOf(end, 'red')])).toEqual([
      [1, 1],
      [2, 2],
      [3, 2],
    ]);
  });

  test('the log tells an event in either language, and keeps secrets', () => {
    const objectives = [{ id: 'kill', kind: 'destroy', side: 'red', targets: ['Bob'], points: 2, secret: true }];
    const { game } = play(skirmish({ objectives })).record({ ...hit('Bob', 1), dice: [5, 6] });
    const tell = (...how) => describeEvent(game.events[0], replay(game, 0), ...how);
    expect(tell('en')).toBe('Ann → Bob (Rifle): Penetrated, damage 1, dice 5 6. Casualties: Bob.');
    expect(tell('ru', true)).toBe('Ann → Bob (Rifle): Пробил, урон 1, кубики 5 6. Потери: Bob. Red: +2 очка.');
  });

  test('the log tells of one die in the singular', () => {
    const { game } = play().record({ ...hit('Bob', 0), outcome: 'miss', dice: [2] });
    expect(describeEvent(game.events[0], replay(game, 0), 'en')).toBe('Ann → Bob (Rifle): Miss, die 2.');
    expect(describeEvent(game.events[0], replay(game, 0), 'ru')).toBe('Ann → Bob (Rifle): Промах, кубик 2.');
  });

  test('the log tells of a level that changes with a place', () => {
    const { game } = play(skirmish(), 'table')
      .put('Ember', [20, 15], { flight: 'low' })
      .put('Ember', [25, 15])
      .put('Ember', [25, 15], { flight: 'ground' });
    expect(game.events.map((event, index) => describeEvent(event, replay(game, index), 'en'))).toEqual([
      'Place confirmed: Ember. Ember: Low flight.',
      'Place confirmed: Ember.',
      'Place confirmed: Ember. Ember: Landed.',
    ]);
  });
});

describe('dice', () => {
  const rolls = (roll, count) => Array.from({ length: count }, roll);

  test('the same purpose gives the same dice, and another gives others', () => {
    expect(rolls(diceFor(1, 2, 'Ann'), 20)).toEqual(rolls(diceFor(1, 2, 'Ann'), 20));
    expect(rolls(diceFor(1, 2, 'Ann'), 20)).not.toEqual(rolls(diceFor(1, 3, 'Ann'), 20));
    expect(rolls(diceFor(1, 2, 'Ann'), 20)).not.toEqual(rolls(diceFor(2, 2, 'Ann'), 20));
  });

  test('pairs of faces are even over many purposes', () => {
    const tally = new Array(36).fill(0);
    for (let turn = 0; turn < 18_000; turn++) {
      const [first, second] = rolls(diceFor(5, turn), 2);
      tally[(first - 1) * 6 + second - 1]++;
    }
    // The 99.9th percentile of chi-squared with 35 degrees of freedom.
    expect(tally.reduce((sum, seen) => sum + (seen - 500) ** 2 / 500, 0)).toBeLessThan(66.6);
  });

  test('only those who tie roll again', () => {
    const faces = [4, 2, 4, 1, 3];
    expect(rollContest(['a', 'b', 'c'], () => faces.shift())).toEqual({
      winner: 'c',
      dice: [
        { side: 'a', faces: [4, 1] },
        { side: 'b', faces: [2] },
        { side: 'c', faces: [4, 3] },
      ],
    });
  });
});
