import { expect, test } from 'vitest';
import { diceFor } from '@shared/game/dice';
import { readGame, writeGame } from '@shared/game/file';
import { LiveGame } from '@shared/game/live';
import { askOfMove } from '@shared/game/moves';
import { actAll, actionsOf } from '@shared/game/referee';
import { movesTogether, squadOf } from '@shared/game/squads';
import { fullHealth } from '@shared/game/state';
import { summarize } from '@shared/game/summary';
import { squadOrders, strikesOf } from '@shared/game/volley';
import { subtract } from '@shared/geometry/vector';
import { ordersToward } from '@shared/paths/ordersThrough';
import { stand } from '@shared/table/standing';
import { rank, withStock } from './cardArmies';
import { begin, square, unit } from './support';

const GAMES = 12;
const TRIES_A_TURN = 14;

const battle = (seed) =>
  withStock(
    [
      ...rank('watch', 'red', [22, 14]),
      unit('Ember', 'dragon', 'red', [12, 20]),
      unit('gun', 'cannon', 'red', [29, 8]),
      ...rank('wolves', 'blue', [22, 26]),
      unit('sentry', 'warrior', 'blue', [46, 14], { elevation: 8 }),
      unit('Frost', 'dragon', 'blue', [48, 36]),
    ],
    {
      table: { width: 64, depth: 48 },
      turnLimit: 3,
      turnOrder: seed % 4 === 0 ? 'simultaneous' : 'alternating',
      terrain: [
        { id: 'gate', kind: 'block', outline: square(2, 2, 4), top: 10, health: 1 },
        { id: 'tower', kind: 'block', outline: square(44, 10, 8), top: 8 },
        { id: 'ladder', kind: 'ladder', foot: [40, 14], head: [46, 14], top: 8 },
      ],
      zones: [],
    },
  );

/** One of the orders that are open to a unit or its squad, aimed at random. */
function anyOrder(game, roll) {
  const { state } = game;
  const pick = (list) => list[(roll() * 36 + roll() * 6 + roll()) % list.length];
  const { id, at, side } = pick(state.table.units.filter(({ side }) => [null, side].includes(state.side))) ?? {};
  const enemy = pick(state.table.units.filter((other) => other.side !== side));
  const action = id && enemy && pick(actionsOf(game, id));
  const bySquad = roll() === 1;
  switch (action?.do) {
    case 'shoot':
      if (bySquad) return squadOrders(game, { ask: 'volley', unit: id, target: enemy.id });
      return [{ ...action, target: id === 'gun' && roll() > 3 ? 'gate' : enemy.id }];
    case 'melee':
      return bySquad ? squadOrders(game, { ask: 'fight', unit: id }) : [action];
    case 'fire':
      return [{ ...action, targets: action.targets.slice(0, roll()) }];
    case 'move': {
      if (bySquad)
        return movesTogether(game, squadOf(state, id), subtract(enemy.at, at), { straightOnly: true }).actions;
      if (game.world.figure(id).traits.flies && roll() > 4) return [{ ...action, orders: [{ flight: 'low' }] }];
      const orders = askOfMove(game, { ...action, orders: [] }, (world, move) => ordersToward(world, move, enemy.at));
      return [{ ...action, orders }];
    }
    default:
      return action ? [action] : [];
  }
}

/** What is wrong after an order, worked out from the cards and not by the code that allowed it. */
function* faults(before, { state, world }, events, deeds) {
  for (const [id, { status, wounds, engaged, unit: now }] of state.units) {
    if ((status === 'destroyed') !== (wounds === fullHealth(state.scenario, now))) yield `${id}: lives`;
    if (engaged.some((other) => !state.units.get(other).engaged.includes(id))) yield `${id}: one-sided melee`;
    if (engaged.length > 0 && (status !== 'table' || id === 'gun' || now.flight === 'low'))
      yield `${id}: cannot be in melee`;
    const hasMoved = status === 'table' && now.flight === 'ground' && now !== before.units.get(id).unit;
    if (hasMoved && !stand(world, { ...now, unit: id }).legal) yield `${id}: cannot stand`;
  }
  for (const event of events.filter((one) => strikesOf(one).length > 0)) {
    const strikes = strikesOf(event);
    const actor = before.units.get(strikes[0].unit);
    const deed = `${actor.unit.id} ${event.breakOff ? 'break' : event.type.replace('roar', 'fire')}`;
    if (deeds.has(deed)) yield `${deed}: twice in a turn`;
    deeds.add(deed);
    if (![null, actor.unit.side].includes(before.side)) yield `${deed}: out of turn`;
    if (event.type === 'shot' && actor.engaged.length > 0) yield `${deed}: from a melee`;
    if (event.type === 'fire' && strikes.length > 3) yield `${deed}: too many targets`;
    if (event.type === 'melee' && !event.breakOff && strikes.every(({ damage }) => damage)) yield `${deed}: two losers`;
    if (event.breakOff && strikes.some(({ unit, damage }) => damage && unit === event.breakOff))
      yield `${deed}: he hurt`;
    if (strikes.some(({ damage, saves }) => damage > (saves?.includes(6) ? 0 : 1))) yield `${deed}: too much damage`;
  }
}

test(`${GAMES} random games with cards keep a legal state, and replay exactly from their files`, () => {
  const seen = new Set();
  for (let seed = 0; seed < GAMES; seed++) {
    let game = begin(battle(seed), 'screen', seed);
    const roll = diceFor(seed, 'player');
    while (!game.state.result) {
      const deeds = new Set();
      for (let tries = 0; tries < TRIES_A_TURN; tries++) {
        const orders = anyOrder(game, roll);
        const answer = actAll(game, orders);
        // Only the aim of an open action can be at fault.
        if (!answer.ok) expect(['move', 'shoot', 'fire'], JSON.stringify({ seed, orders })).toContain(orders[0].do);
        if (!answer.ok) continue;
        expect({ seed, orders, found: [...faults(game.state, answer.game, answer.events, deeds)] }).toEqual({
          seed,
          orders,
          found: [],
        });
        game = answer.game;
        for (const event of answer.events) {
          seen.add(event.type);
          for (const part of [event, ...strikesOf(event)])
            for (const key of ['engages', 'breakOff', 'saves', 'wounded', 'flees']) if (part[key]) seen.add(key);
        }
      }
      game = actAll(game, [{ do: 'next' }]).game;
    }
    const reading = readGame(writeGame(game.record));
    expect(reading.dropped).toBeUndefined();
    expect(JSON.stringify(summarize(new LiveGame(reading.value)))).toBe(JSON.stringify(summarize(game)));
  }
  const wanted = 'shot melee fire roar piece engages breakOff saves wounded flees'.split(' ');
  expect(wanted.filter((key) => !seen.has(key))).toEqual([]);
});
