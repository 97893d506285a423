import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mayAim } from '@shared/game/combat';
import { judge } from '@shared/game/disputes';
import { beforeLastOrder } from '@shared/game/live';
import { askOfMove } from '@shared/game/moves';
import { act, actAll, actionsOf } from '@shared/game/referee';
import { boutsIn, ordersFor, spentByAsking, withTarget } from '@shared/game/settling';
import { movesTogether, squadOf } from '@shared/game/squads';
import { squadOrders, strikesOf } from '@shared/game/volley';
import { ordersToward } from '@shared/paths/ordersThrough';
import { rank, withStock } from './cardArmies';
import { begin, play, square, unit } from './support';

const ARMIES = { cards: ['watch', 'wolves'], robogear: ['rifles', 'stormers'] };
const facing = ([own, enemy], gap, fields) =>
  withStock([...rank(own, 'red', [30, 10]), ...rank(enemy, 'blue', [30, 10 + gap])], fields);
const apart = (events) => events.map(({ joined, ...event }) => event);

describe('a squad’s order equals its men’s orders one by one, and is undone at once', () => {
  const anyArmies = fc.constantFrom(...Object.values(ARMIES));
  const anyDice = fc.array(fc.integer({ min: 1, max: 6 }), { maxLength: 30, size: 'max' });

  /** Gives the orders singly, each with all the dice that those before it have left. */
  function expectAsOneByOne(start, orders, dice = []) {
    let [game, left] = [start, dice];
    for (const { dice: _, ...order } of orders) {
      const answer = act(game, order.do === 'die' ? order : { ...order, dice: left });
      expect(answer.ok).toBe(true);
      const strikes = answer.events.flatMap(strikesOf);
      const used = ['dice', 'saves'].flatMap((kind) => strikes.flatMap((strike) => strike[kind] ?? []));
      expect(used.slice(0, left.length)).toEqual(left.slice(0, used.length));
      [game, left] = [answer.game, left.slice(used.length)];
    }
    const together = actAll(start, orders).game;
    expect(orders.length).toBeGreaterThan(0);
    expect(apart(together.record.events)).toEqual(apart(game.record.events));
    expect(together.state.units).toEqual(game.state.units);
    expect(beforeLastOrder(together.record.events)).toBe(0);
    return game;
  }
  const stillOpen = (game, man, name) =>
    squadOf(game.state, man).flatMap((id) => actionsOf(game, id).filter((action) => action.do === name));

  test('a volley', () => {
    fc.assert(
      fc.property(anyArmies, fc.nat(4), fc.nat(1000), anyDice, (armies, aimedAt, seed, dice) => {
        const [unit, target] = [`${armies[0]}0`, `${armies[1]}${aimedAt}`];
        const start = begin(facing(armies, 15), 'screen', seed);
        const orders = squadOrders(start, { ask: 'volley', unit, target }, dice);
        expect(orders[0].target).toBe(target);
        const after = expectAsOneByOne(start, orders, dice);
        if (squadOf(after.state, target).length > 0) expect(stillOpen(after, unit, 'shoot')).toEqual([]);
      }),
      { numRuns: 20 },
    );
  });

  test('a fight', () => {
    fc.assert(
      fc.property(anyArmies, fc.nat(1000), anyDice, (armies, seed, dice) => {
        const unit = `${armies[0]}0`;
        const start = begin(facing(armies, 3), 'screen', seed);
        const after = expectAsOneByOne(start, squadOrders(start, { ask: 'fight', unit }, dice), dice);
        expect(stillOpen(after, unit, 'melee')).toEqual([]);
      }),
      { numRuns: 20 },
    );
  });

  test('a move', () => {
    const terrain = [{ id: 'rock', kind: 'block', outline: square(35, 14, 3), top: 9 }];
    const anyShift = fc.tuple(fc.integer({ min: -20, max: 20 }), fc.integer({ min: 2, max: 30 }));
    fc.assert(
      fc.property(anyArmies, fc.nat(1000), anyShift, (armies, seed, by) => {
        const start = begin(facing(armies, 20, { terrain }), 'screen', seed);
        const { actions, moves } = movesTogether(start, squadOf(start.state, `${armies[0]}0`), by);
        const { state } = expectAsOneByOne(start, actions);
        expect(moves.map(({ ruling }) => ruling.end.at)).toEqual(
          moves.map(({ unit }) => state.units.get(unit).unit.at),
        );
      }),
      { numRuns: 15 },
    );
  });
});

test('a man of a dragged squad goes round a rock', () => {
  const terrain = [{ id: 'rock', kind: 'block', outline: square(36, 13, 2), top: 9 }];
  const game = begin(facing(ARMIES.robogear, 60, { terrain }));
  const endOf = (how) => movesTogether(game, ['rifles2'], [0, 8], how).moves[0].ruling.end.at;
  expect(endOf()).toEqual([37, 18]);
  expect(endOf({ straightOnly: true })[1]).toBeLessThan(13);
});

test('when its target falls, a volley goes on to the nearest of his squad', () => {
  const volley = { ask: 'volley', unit: 'watch0', target: 'wolves4' };
  const orders = squadOrders(begin(facing(ARMIES.cards, 15)), volley, [6, 1, 1, 1, 1, 1, 1]);
  expect(orders.map(({ target }) => target)).toEqual(['wolves4', 'wolves3', 'wolves3', 'wolves3']);
});

test('on screen a shot or a volley beyond range is spent by asking; men who may measure hold their fire', () => {
  const game = begin(facing(ARMIES.cards, 60));
  const spent = (game, ask) => {
    const dispute = { ask, unit: 'watch0', target: 'wolves0' };
    return spentByAsking(game, dispute, judge(game, dispute)).length;
  };
  const measuring = game.with({ settings: { tracking: 'screen', premeasure: true } });
  const onTable = begin(facing(ARMIES.cards, 60), 'table');
  expect([spent(game, 'shot'), spent(game, 'volley'), spent(measuring, 'volley'), spent(onTable, 'shot')]).toEqual([
    1, 4, 0, 0,
  ]);
});

test('a squad that cannot fire is told why', () => {
  const terrain = [
    {
      id: 'wall',
      kind: 'wall',
      points: [
        [0, 17],
        [90, 17],
      ],
      thickness: 1,
      top: 20,
    },
  ];
  const game = begin(facing(['watch', 'wolves'], 15, { terrain }));
  expect([
    judge(game, { ask: 'volley', unit: 'watch0', target: 'wolves0' }),
    judge(game, { ask: 'volley', unit: 'wolves0', target: 'watch0' }),
  ]).toMatchObject([
    { legal: false, rule: 'sight.line' },
    { legal: false, rule: 'turn.order' },
  ]);
});

test('a volley by cards at Robogear’s men is an error that says so', () => {
  const game = begin(facing(['watch', 'stormers'], 15));
  expect(() => judge(game, { ask: 'volley', unit: 'watch0', target: 'stormers0' })).toThrow(/has a card and/);
});

test('only a man who is down, and has not fired, may give up his shots to aim', () => {
  const game = play();
  const order = { unit: 'Ann', target: 'Bob', weapon: 'rifle' };
  const standing = mayAim(game.now, order);
  const prone = mayAim(game.go('Ann', { stance: 'prone' }).now, order);
  expect([standing, prone, mayAim(game.do({ do: 'shoot', ...order, outcome: 'miss' }).now, order)]).toEqual([
    false,
    true,
    false,
  ]);
});

test('fire keeps its last three targets, and a real table’s word on cover reaches the dice', () => {
  const game = begin(
    withStock([unit('Ember', 'dragon', 'red', [37, 25]), ...rank('wolves', 'blue', [30, 10])]),
    'table',
  );
  const first = { ask: 'fire', unit: 'Ember', target: 'wolves0' };
  const fire = [1, 2, 3, 2].reduce((soFar, index) => withTarget(game, soFar, `wolves${index}`, false), first);
  expect(withTarget(game, first, 'wolves0', false)).toBeNull();
  const covered = { ...fire, cover: true };
  const bouts = boutsIn(game, covered, judge(game, covered));
  expect(bouts.map(({ target, needs }) => [target.id, needs[1].value])).toEqual([
    ['wolves1', '5+'],
    ['wolves3', '6+'],
  ]);
  const { events } = actAll(game, ordersFor(game, covered, false, [5, 5]));
  expect(events[0].strikes).toMatchObject([{ damage: 1 }, { damage: 0, wounded: true }]);
});

test('a gun rolls on screen, and on a real table is really fired', () => {
  const scenario = withStock([unit('gun', 'cannon', 'red', [30, 10]), unit('crew', 'warrior', 'red', [30, 15])]);
  const dice = (tracking) => {
    const [game, shot] = [begin(scenario, tracking), { ask: 'shot', unit: 'gun', target: 'gate' }];
    const verdict = judge(game, shot);
    return [verdict.legal, boutsIn(game, shot, verdict).length];
  };
  expect([dice('screen'), dice('table')]).toEqual([
    [true, 1],
    [true, 0],
  ]);
});

test('a man who is sent to a ladder’s head on a parapet stands where he holds it', () => {
  const terrain = [
    { id: 'wall', kind: 'block', outline: square(20, 20, 20), top: 10 },
    {
      id: 'parapet',
      kind: 'wall',
      points: [
        [20, 39.5],
        [40, 39.5],
      ],
      thickness: 1,
      bottom: 10,
      top: 13,
    },
    { id: 'ladder', kind: 'ladder', foot: [30, 46], head: [30, 38.7], top: 10 },
  ];
  const units = [
    unit('guard', 'warrior', 'red', [30, 30], { elevation: 10 }),
    unit('wolf', 'warrior', 'blue', [30, 46]),
  ];
  const game = play(withStock(units, { terrain })).do({ do: 'die', unit: 'guard', die: 6 });
  const orders = askOfMove(game.now, { unit: 'guard', orders: [] }, (world, move) =>
    ordersToward(world, move, [30, 38.7]),
  );
  expect(game.go('guard', ...orders).of('guard').engaged).toEqual(['wolf']);
});
