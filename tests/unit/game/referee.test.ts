import { describe, expect, test } from 'vitest';
import { describeEvent } from '@shared/game/describe';
import { readGame, writeGame } from '@shared/game/file';
import { beforeLastOrder } from '@shared/game/live';
import { act, actAll, actionsOf } from '@shared/game/referee';
import { playScript } from '@shared/game/script';
import { movesTogether } from '@shared/game/squads';
import { judgeShot } from '@shared/game/combat';
import { begin, play, skirmish } from './support';

const walk = (unit, x, y, more) => ({ do: 'move', unit, orders: [{ to: [x, y] }], ...more });
const SHOT = { do: 'shoot', unit: 'Ann', target: 'Bob' };

describe('an action', () => {
  test('leaves the game that it was given as it was, so a player can look ahead', () => {
    const game = begin();
    const ahead = act(game, walk('Ann', 20, 40)).game;
    const places = [ahead, game, ahead].map(({ world }) => world.figure('Ann').at[0]);
    expect([places, game.record.events]).toEqual([[20, 10, 20], []]);
    expect(ahead.world).toBe(game.world);
  });

  test('takes the dice that are given, says which it still wanted, and ignores the rest', () => {
    const wanted = (dice) => act(begin(), { ...SHOT, dice }).rolled[0]?.roll;
    expect([[], [6], [1], [6, 6, 6]].map(wanted)).toEqual(['hit', 'penetration', undefined, undefined]);
    expect(act(begin(), { ...SHOT, dice: [6, 6, 1] }).events).toMatchObject([{ dice: [6, 6], damage: 1 }]);
  });

  test('a manoeuvre die stands for the turn', () => {
    const game = play().do({ do: 'die', unit: 'Ember', die: 1 });
    expect(game.may(walk('Ember', 30, 15, { die: 6 }))).toBe('manoeuvre.steps');
    expect(game.do(walk('Ember', 17, 15)).may({ do: 'die', unit: 'Ember', die: 6 })).toBe('manoeuvre.die');
  });

  test('the tape and a claimed hit do not bring a target into range on screen', () => {
    const game = play().put('Bob', [100, 40]);
    game.do({ ...SHOT, distance: 5, dice: [6, 6] }).do({ ...SHOT, weapon: 'rifle', outcome: 'penetrated' });
    expect([game.of('Bob').status, game.may(SHOT)]).toEqual(['table', 'shot.count']);
  });

  test("on screen, the umpire's hand is logged as his", () => {
    const game = begin();
    const [event] = act(game, { do: 'place', unit: 'Ann', at: [60, 2], elevation: 10 }).events;
    expect(describeEvent(event, game.state, 'en')).toBe('Put in place by the umpire’s hand: Ann.');
  });
});

test('an order of several actions is carried out whole or not at all, and is undone together from its file', () => {
  const game = act(begin(), { do: 'note', text: 'First' }).game;
  expect(actAll(game, [walk('Ann', 12, 40), walk('Abe', 50, 45)]).ruling.rule).toBe('move.points');
  const { record } = actAll(game, [walk('Ann', 12, 40), walk('Ember', 17, 15)]).game;
  const { events } = readGame(writeGame(record)).value;
  expect([events.map(({ type }) => type), beforeLastOrder(events)]).toEqual([['note', 'move', 'die', 'move'], 1]);
});

test('a squad goes the same way, each man as far as he can', () => {
  const game = play().put('Abe', [14, 40]).put('Bob', [100, 70]);
  const together = (by, run) => {
    const { state } = actAll(game.now, movesTogether(game.now, ['Ann', 'Abe'], by, { run }).actions).game;
    return ['Ann', 'Abe'].map((id) => Math.round(state.units.get(id).unit.at[0]));
  };
  expect([together([4, 0]), together([20, 0]), together([20, 0], true)]).toEqual([
    [14, 18],
    [22, 26],
    [30, 34],
  ]);
});

test('the actions open to a unit follow its turn', () => {
  const game = play();
  const open = (id) => actionsOf(game.now, id).map((action) => (action.run ? 'run' : action.do));
  expect(['Ann', 'Ember', 'Bob', 'Late'].map(open)).toEqual([['move', 'run', 'shoot'], ['die', 'move'], [], []]);
  game.do({ ...SHOT, dice: [1] });
  expect(open('Ann')).toEqual(['shoot']);
  game.do({ ...SHOT, dice: [1] });
  expect(open('Ann')).toEqual([]);
  game.put('Abe', [40, 43]).next(3);
  expect(['Bob', 'Late'].map(open)).toEqual([['breakOff', 'melee'], ['arrive']]);
});

test('by the tape, a man who has gone further than his Move has run, and may not shoot', () => {
  const game = begin(skirmish(), 'table');
  const rule = (moved) => judgeShot(game, { ...SHOT, weapon: 'rifle', moved }).rule;
  expect([12, 20].map(rule)).toEqual(['shot.hit', 'infantry.run']);
});

test('on a real table nothing is refused', () => {
  const actions = [
    walk('Bob', 100, 70),
    { do: 'shoot', unit: 'Bull', target: 'Ann', dice: [6, 6] },
    { do: 'shoot', unit: 'Bull', target: 'Ann' },
    { do: 'melee', unit: 'Abe', target: 'Bull' },
    walk('Late', 100, 40),
    { do: 'end' },
    walk('Abe', 12, 45),
  ];
  const { answers, game } = playScript(begin(skirmish(), 'table'), actions, 'en');
  expect(answers).toEqual(actions.map(() => ({ ok: true })));
  expect(['Bob', 'Ann', 'Late'].map((id) => game.state.units.get(id))).toMatchObject([
    { unit: { at: [100, 70] } },
    { status: 'destroyed' },
    { status: 'table', unit: { at: [100, 40] } },
  ]);
});

test.each([
  [7, ''],
  [{ do: 'dance' }, 'do'],
  [walk('Nobody', 1, 1), 'unit'],
  [{ do: 'move', unit: 'Ann', orders: [{ to: [11, 40], turn: 5 }] }, 'orders[0]'],
  [walk('Ember', 16, 15, { run: true }), 'run'],
  [{ ...SHOT, weapon: 'sling' }, 'weapon'],
  [{ ...SHOT, dice: [7] }, 'dice[0]'],
  [{ ...SHOT, target: 'Ann' }, 'target'],
  [{ do: 'die', unit: 'Ann' }, 'unit'],
  [{ do: 'place', unit: 'Ann', at: [1, 1], flight: 'high' }, 'flight'],
  [{ do: 'remove', id: 'moat' }, 'id'],
  [{ do: 'end', winner: 'green' }, 'winner'],
])('nonsense names its field, and changes nothing: %j', (action, field) => {
  const { answers, game } = playScript(begin(), [action, { do: 'die', unit: 'Ember', die: 3 }], 'en');
  expect(answers).toEqual([
    { error: expect.any(String), field },
    { ok: true, die: 3 },
  ]);
  expect(game.record.events).toHaveLength(1);
});
