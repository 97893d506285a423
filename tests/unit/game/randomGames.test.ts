import { expect, test } from 'vitest';
import {
  exchange,
  enemiesOf,
  judgeShot,
  meleeDice,
  partingBlows,
  rollMelee,
  rollShot,
  shotDice,
} from '@shared/game/combat';
import { diceFor } from '@shared/game/dice';
import { readGame, writeGame } from '@shared/game/file';
import { askOfMove, judgeMove, moveEvent, moveSoFar } from '@shared/game/moves';
import { replay } from '@shared/game/reducer';
import { fullHealth } from '@shared/game/state';
import { summarize } from '@shared/game/summary';
import { outOfTurn } from '@shared/game/turnOrder';
import { add, distance, lerp } from '@shared/geometry/vector';
import { stand } from '@shared/table/standing';
import { ordersForFlight, ordersToward } from '@shared/paths/ordersThrough';
import { worldOf } from '@shared/rules/ruleSets';
import { flightsOf } from '@shared/scenario/accessors';
import { play, skirmish, square, unit } from './support';

const GAMES = 200;
const TRIES_A_TURN = 12;

const army = (side, x, facing) =>
  ['man', 'man', 'man', 'tank', 'walker', 'plane', 'dragon', 'warrior'].map((profile, index) =>
    unit(
      `${side}${index}`,
      profile,
      side,
      [index < 3 ? 30 + (x - 30) / 4 : x, [20, 23, 26, 5, 14, 23, 38, 48][index]],
      { facing },
    ),
  );

const battle = (seed) =>
  skirmish({
    table: { width: 60, depth: 52 },
    turnLimit: 3,
    turnOrder: seed % 4 === 0 ? 'simultaneous' : 'alternating',
    terrain: [
      {
        id: 'low',
        kind: 'wall',
        points: [
          [30, 2],
          [30, 16],
        ],
        thickness: 1,
        top: 3,
      },
      { id: 'tower', kind: 'block', outline: square(26, 29, 8), top: 7 },
      { id: 'ladder', kind: 'ladder', foot: [30, 27], head: [30, 30.5], top: 7 },
    ],
    units: [...army('red', 10, 90), ...army('blue', 50, 270)],
    squads: [],
    zones: [{ id: 'hill', kind: 'objective', outline: square(22, 14, 16) }],
    objectives: [
      { id: 'hold', kind: 'hold', side: 'red', zone: 'hill' },
      { id: 'kill', kind: 'destroy', side: 'blue', targets: ['red0'] },
    ],
  });

/** Tries something at random; gives its event only if the rules allow it. */
function tryAnything(state, world, seed, roll) {
  const random = () => ((roll() - 1) * 36 + (roll() - 1) * 6 + roll() - 1) / 216;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const own = state.table.units.filter(({ side }) => [null, side].includes(state.side));
  if (own.length === 0) return undefined;
  // The first three are the infantry, who have the most rules.
  const { id, at, side } = pick(roll() > 3 ? own : own.slice(0, 3));
  const { profile } = world.figure(id);
  const { deeds, ran } = state.units.get(id);
  const target = pick(state.table.units.filter((other) => other.side !== side));
  const [enemy] = enemiesOf(state, world, id);
  const moveBy = (ordersOf) => {
    const orders = askOfMove(state, world, id, [], ordersOf);
    return judgeMove(state, world, id, orders).legal ? moveEvent(state, world, id, orders) : undefined;
  };
  if (enemy && !outOfTurn(state, id, 'melee') && !deeds.brokeOff) {
    const leaves = roll() > 4 && !outOfTurn(state, id, 'move');
    const bouts = leaves ? partingBlows(state, world, id) : exchange(state, world, id, enemy);
    return rollMelee(bouts, meleeDice(seed, state, id, leaves), leaves ? id : undefined);
  }
  if (['dragon', 'warrior'].includes(profile.kind) && !deeds.die) return { type: 'die', unit: id, die: roll() };
  const choice = roll();
  if (
    choice === 1 &&
    target &&
    profile.weapons &&
    world.figure(target.id).profile.defence &&
    !outOfTurn(state, id, 'shoot')
  ) {
    const order = { unit: id, target: target.id, weapon: profile.weapons[0].id };
    const { attack } = judgeShot(state, world, order);
    return attack ? rollShot(order, attack, shotDice(seed, state, id)) : undefined;
  }
  if (choice === 2 && profile.kind === 'infantry') {
    if (roll() > 3) return moveBy(() => [{ stance: pick(['standing', 'crouched', 'prone']) }]);
    const mayRun = !ran && !outOfTurn(state, id, 'move') && moveSoFar(state, world, id, { run: true }).legal;
    return mayRun ? { type: 'status', unit: id, ran: true } : undefined;
  }
  if (choice <= 3 && flightsOf(profile.kind).length > 1) {
    const flight = pick(flightsOf(profile.kind).filter((other) => other !== world.figure(id).flight));
    return moveBy((question) => ordersForFlight(world, question, flight));
  }
  const charge = target && lerp(at, target.at, Math.min(1, 10 / Math.max(1, distance(at, target.at))));
  const to = choice > 4 && charge ? charge : add(at, [random() * 16 - 8, random() * 16 - 8]);
  return moveBy((question) => ordersToward(world, question, to, roll() === 1));
}

/** What is wrong after an event, worked out from the profiles and not by the code that allowed it. */
function* faults(before, state, world, event) {
  for (const [id, figure] of state.units) {
    if ((figure.status === 'destroyed') !== (figure.wounds === fullHealth(state.scenario, figure.unit)))
      yield `${id}: wounds`;
    if (figure.ran && (figure.ranLastTurn || figure.deeds.shots)) yield `${id}: running`;
    if (figure.engaged.some((other) => !state.units.get(other).engaged.includes(id))) yield `${id}: one-sided melee`;
    if (figure.engaged.length > 0 && figure.status !== 'table') yield `${id}: fights from off the table`;
  }
  if (event.type !== 'move' && event.type !== 'shot') return;
  const { unit: mover, deeds, ran } = state.units.get(event.unit);
  const { profile, flight } = world.figure(mover.id);
  if (![null, mover.side].includes(state.side)) yield 'out of turn';
  if (event.type === 'shot') {
    if (deeds.shots.length > (profile.weapons[0].shots ?? 1)) yield 'too many shots';
    return;
  }
  const limit = profile.move
    ? profile.move * (ran ? 2 : 1)
    : 5 * (event.orders.some((o) => o.flight) || flight !== 'ground' ? 15 : deeds.die);
  if (event.distance > limit + 0.01) yield 'too far';
  if (before.units.get(mover.id).deeds.shots) yield 'moved after shooting';
  if (flight === 'ground' && !stand(world, { ...event.end, unit: mover.id }).legal) yield 'cannot stand';
  const levels = [deeds.move.from.flight, ...event.orders.flatMap((order) => order.flight ?? [])];
  if (
    profile.kind === 'aircraft' &&
    levels.length > 2 &&
    levels.slice(1).includes('ground') &&
    levels.at(-1) !== 'ground'
  )
    yield 'landed and took off';
}

test(
  `${GAMES} random legal games keep a legal state, and replay exactly from their files`,
  { timeout: 300_000 },
  () => {
    const seen = new Set();
    for (let seed = 0; seed < GAMES; seed++) {
      const session = play(battle(seed), seed);
      const world = worldOf(session.state.table);
      const roll = diceFor(seed, 'player');
      while (!session.state.result) {
        for (let tries = 0; tries < TRIES_A_TURN; tries++) {
          const before = session.state;
          const event = tryAnything(before, world, seed, roll);
          if (!event) continue;
          world.update(session.record(event).state.table);
          const found = [...faults(before, session.state, world, event)];
          if (found.length > 0) expect({ seed, event, found }).toBeUndefined();
          for (const key of [event.type, event.outcome, event.end?.flight, event.end?.stance]) seen.add(key);
          for (const key of ['engages', 'breakOff', 'run']) if (event[key]) seen.add(key);
        }
        session.next();
      }
      const reading = readGame(writeGame(session.game));
      expect(reading.dropped).toBeUndefined();
      expect(JSON.stringify(summarize(replay(reading.value), 0))).toBe(JSON.stringify(summarize(session.state, 0)));
    }
    const wanted = 'move melee miss held penetrated engages breakOff run low high flying hovering prone'.split(' ');
    expect(wanted.filter((key) => !seen.has(key))).toEqual([]);
  },
);
