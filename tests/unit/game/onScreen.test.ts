import { describe, expect, test } from 'vitest';
import { judgeShot, overruledShot } from '@shared/game/combat';
import { play, skirmish, square, unit } from './support';

const SHOT = { do: 'shoot', unit: 'Ann', weapon: 'rifle' };

function onScreen(fields) {
  const game = play(skirmish(fields));
  return Object.assign(game, {
    mayDo: game.may,
    may: (id, ...orders) => game.mayDo({ do: 'move', unit: id, orders }),
    aim: (target, more) => judgeShot(game.now, { ...SHOT, target, ...more }),
    miss: (target, more) => game.do({ ...SHOT, target, outcome: 'miss', ...more }),
  });
}

describe('moving', () => {
  test("a move in several pieces shares the turn's points, which come back next turn", () => {
    const game = onScreen().go('Ann', { to: [18, 40] });
    expect([22, 22.5].map((x) => game.may('Ann', { to: [x, 40] }))).toEqual(['legal', 'move.points']);
    expect(game.next(2).may('Ann', { to: [30, 40] })).toBe('legal');
  });

  test("a unit moves only in its side's turn, and not after shooting", () => {
    const game = onScreen();
    expect(game.may('Bob', { to: [41, 40] })).toBe('turn.order');
    expect(game.miss('Bob').may('Ann', { to: [11, 40] })).toBe('turn.order');
    expect(game.may('Abe', { to: [11, 45] })).toBe('legal');
  });

  test('a man who ran cannot shoot, nor run in the next turn', () => {
    const run = (x) => ({ do: 'move', unit: 'Ann', orders: [{ to: [x, 40] }], run: true });
    const game = onScreen().do(run(12));
    expect(game.may('Ann', { to: [34, 40] })).toBe('legal');
    expect(game.aim('Bob').rule).toBe('infantry.run');
    expect([2, 2].map((times) => game.next(times).mayDo(run(14)))).toEqual(['infantry.run', 'legal']);
  });

  test('a man who meant to run and went nowhere has not run', () => {
    const game = onScreen().do({ do: 'move', unit: 'Ann', orders: [], run: true });
    expect([game.aim('Bob').legal, game.next(2).of('Ann').ranLastTurn]).toEqual([true, false]);
  });

  test('an aircraft cannot land and take off, or start and stop hovering, in one turn', () => {
    const flying = () => onScreen({ units: [unit('Kite', 'plane', 'red', [30, 30], { flight: 'flying' })] });
    const landed = flying().go('Kite', { flight: 'ground' });
    expect(landed.may('Kite', { flight: 'flying' })).toBe('aircraft.landing');
    expect(landed.next(2).may('Kite', { flight: 'flying' })).toBe('legal');
    expect(flying().go('Kite', { flight: 'hovering' }).may('Kite', { flight: 'flying' })).toBe('aircraft.hover');
  });

  test('a dragon that has walked cannot fly', () => {
    const game = onScreen()
      .record({ type: 'die', unit: 'Ember', die: 2 })
      .go('Ember', { to: [20, 15] });
    expect([game.may('Ember', { flight: 'low' }), game.may('Ember', { to: [26, 15] })]).toEqual([
      'manoeuvre.mode',
      'manoeuvre.steps',
    ]);
  });

  test('a comrade pays half his points for helping, so he must still have them', () => {
    const atWall = () =>
      onScreen({
        terrain: [{ id: 'wall', kind: 'block', outline: square(12, 30, 20), top: 7 }],
        units: [unit('Ann', 'man', 'red', [10, 40]), unit('Abe', 'man', 'red', [10.5, 42.5])],
      });
    const climb = { to: [14, 40], helper: 'Abe' };
    const helped = atWall().go('Ann', climb);
    expect(helped.of('Ann').unit.elevation).toBe(7);
    expect([{ to: [14, 43] }, { to: [10.5, 49] }].map((order) => helped.may('Abe', order))).toEqual([
      'legal',
      'move.points',
    ]);
    expect(
      atWall()
        .go('Abe', { to: [10.5, 46] }, { to: [10.5, 42.5] })
        .may('Ann', climb),
    ).toBe('infantry.help');
  });

  test('an overruled move ends where it was aimed', () => {
    const game = onScreen().do({ do: 'move', unit: 'Ann', orders: [{ to: [60, 2] }], overrule: true });
    expect(game.game.events[0].overruled).toBe(true);
    expect(game.of('Ann').unit).toMatchObject({ at: [60, 2], elevation: 10 });
  });
});

describe('shooting', () => {
  test('each shot of a volley may take a new target, until none is left', () => {
    const game = onScreen().put('Bull', [30, 60]);
    expect(game.miss('Bob').aim('Bull')).toMatchObject({ legal: true, left: 1 });
    expect(game.miss('Bull').aim('Bob')).toMatchObject({ legal: false, rule: 'shot.count', chance: 0 });
  });

  test('a shot that the umpire allows has its numbers', () => {
    const game = onScreen().put('Bull', [100, 40]);
    const refused = game.aim('Bull');
    const { attack } = overruledShot(game.now, { ...SHOT, target: 'Bull' }).ruling;
    expect([refused.attack, attack.toHit, attack.toPenetrate]).toEqual([null, 4, 6]);
  });

  test('moving costs shots, and an aimed shot gives up the rest', () => {
    expect(
      onScreen()
        .go('Ann', { to: [12, 40] })
        .aim('Bob').left,
    ).toBe(1);
    const game = onScreen().go('Ann', { stance: 'prone' });
    expect(game.aim('Bob', { single: true }).attack.reroll).toBe(true);
    expect(game.miss('Bob', { single: true }).aim('Bob').legal).toBe(false);
  });

  test('undoing a shot and letting others act first gives it the same dice', () => {
    const fire = (game) => game.do({ ...SHOT, target: 'Bob' }).game.events.at(-1);
    const later = onScreen().miss('Bob', { unit: 'Abe' });
    expect(fire(later)).toEqual(fire(onScreen()));
  });
});

describe('melee', () => {
  const MELEE = { do: 'melee', unit: 'Ann', target: 'Bob' };
  const engaged = () =>
    onScreen()
      .put('Ann', [30, 40])
      .go('Ann', { to: [41, 40.5] });

  test('running into an enemy ends the move, and both strike at once', () => {
    const game = engaged();
    expect(game.of('Bob').engaged).toEqual(['Ann']);
    expect([game.may('Ann', { to: [30, 40] }), game.aim('Bob').rule]).toEqual(['infantry.engage', 'infantry.engage']);
    expect(game.do({ ...MELEE, dice: [6, 6, 6, 6] }).state.table.units.map(({ id }) => id)).toEqual([
      'Abe',
      'Ember',
      'Bull',
    ]);
  });

  test('a man fights once in a turn', () => {
    expect(
      engaged()
        .do({ ...MELEE, dice: [1, 1] })
        .mayDo(MELEE),
    ).toBe('turn.order');
  });

  test('he moves away only after breaking off, under unanswered blows', () => {
    const game = engaged().next();
    expect(game.may('Bob', { to: [48, 40] })).toBe('infantry.engage');
    const { events } = game.do({ do: 'breakOff', unit: 'Bob', dice: [1] }).game;
    expect(events.at(-1).strikes).toEqual([{ unit: 'Ann', target: 'Bob', damage: 0, dice: [1] }]);
    expect(game.may('Bob', { to: [48, 40] })).toBe('legal');
  });

  test('a move that breaks off goes on only if he lives', () => {
    const leave = (dice) =>
      engaged()
        .next()
        .do({ do: 'move', unit: 'Bob', orders: [{ to: [48, 40] }], breakOff: true, dice })
        .of('Bob');
    expect(leave([1])).toMatchObject({ status: 'table', unit: { at: [48, 40] } });
    expect(leave([6, 6])).toMatchObject({ status: 'destroyed', unit: { at: [40, 40] } });
  });
});
