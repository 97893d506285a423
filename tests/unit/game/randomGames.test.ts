import { expect, test } from 'vitest';
import { diceFor } from '@shared/game/dice';
import { isByTrigger } from '@shared/game/describeMission';
import { readGame, writeGame } from '@shared/game/file';
import { LiveGame } from '@shared/game/live';
import { askOfMove } from '@shared/game/moves';
import { act, actionsOf } from '@shared/game/referee';
import { fullHealth } from '@shared/game/state';
import { summarize } from '@shared/game/summary';
import { add, distance, lerp } from '@shared/geometry/vector';
import { stand } from '@shared/table/standing';
import { ordersForFlight, ordersToward } from '@shared/paths/ordersThrough';
import { flightsOf } from '@shared/scenario/accessors';
import { begin, skirmish, square, unit } from './support';

const GAMES = 40;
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
    units: [
      ...army('red', 10, 90),
      ...army('blue', 50, 270),
      unit('pip', 'man', 'folk', [30, 19]),
      unit('late', 'man', 'blue', [57, 30], { reserve: true }),
      unit('watch', 'man', 'blue', [32, 35], { elevation: 7 }),
    ],
    sides: [{ id: 'red' }, { id: 'folk', neutral: true }, { id: 'blue' }],
    markers: [
      { id: 'case', at: [25, 23], carrier: 'red1', carriedBy: ['infantry'], slows: 3, dropOnHit: true },
      { id: 'flag', at: [35, 20], carrier: 'blue0' },
    ],
    triggers: [
      { id: 'alarm', if: [{ kind: 'shot' }], then: [{ kind: 'arrive', units: { side: 'blue' } }] },
      {
        id: 'freed',
        if: [{ kind: 'present', units: { side: 'red' }, near: 'pip', within: 2 }],
        then: [{ kind: 'join', units: { ids: ['pip'] }, side: 'red' }],
      },
      { id: 'quake', when: 'turnEnd', if: [{ kind: 'roll', atLeast: 5 }], then: [{ kind: 'remove', ids: ['tower'] }] },
      {
        id: 'point',
        when: 'turnEnd',
        repeat: true,
        if: [{ kind: 'controls', side: 'blue', zone: 'hill', by: 'majority' }],
        then: [{ kind: 'score', side: 'blue', points: 1 }],
      },
      {
        id: 'rout',
        if: [{ kind: 'destroyed', units: { kinds: ['infantry'] }, atLeast: 'half' }],
        then: [{ kind: 'draw' }],
      },
    ],
    squads: [],
    zones: [{ id: 'hill', kind: 'objective', outline: square(22, 14, 16) }],
    objectives: [
      { id: 'hold', kind: 'hold', side: 'red', zone: 'hill' },
      { id: 'kill', kind: 'destroy', side: 'blue', targets: ['red0'] },
    ],
  });

/** One of the actions that the referee says are open, aimed at random. */
function anyAction(game, roll) {
  const { state } = game;
  const random = () => ((roll() - 1) * 36 + (roll() - 1) * 6 + roll() - 1) / 216;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const own = state.table.units.filter(({ side }) => [null, side].includes(state.side));
  if (own.length === 0) return undefined;
  if (roll() === 1 && actionsOf(game, 'late')[0]?.do === 'arrive') return { do: 'arrive', unit: 'late' };
  // The first three are the infantry, who have the most rules.
  const { id, at, side } = pick(roll() > 3 ? own : own.slice(0, 3));
  const { profile, flight, traits } = game.world.figure(id);
  const action = pick(actionsOf(game, id));
  const enemies = state.table.units.filter((other) => other.side !== side);
  if (action?.do === 'shoot') {
    const target = pick(enemies.filter((enemy) => game.world.figure(enemy.id).profile.defence));
    return target && { ...action, target: target.id };
  }
  if (action?.do !== 'move') return action;
  const moveBy = (ordersOf) => ({ ...action, orders: askOfMove(game, { ...action, orders: [] }, ordersOf) });
  const choice = roll();
  if (choice === 1 && traits.getsDown) return moveBy(() => [{ stance: pick(['standing', 'crouched', 'prone']) }]);
  if (choice <= 3 && traits.flies) {
    const level = pick(flightsOf(profile.kind).filter((other) => other !== flight));
    return moveBy((world, question) => ordersForFlight(world, question, level));
  }
  const target = pick(enemies);
  const charge = target && lerp(at, target.at, Math.min(1, 10 / Math.max(1, distance(at, target.at))));
  const to = choice > 4 && charge ? charge : add(at, [random() * 16 - 8, random() * 16 - 8]);
  return moveBy((world, question) => ordersToward(world, question, to, roll() === 1));
}

/** What is wrong after an event, worked out from the profiles and not by the code that allowed it. */
function* faults(before, state, world, event) {
  for (const [id, figure] of state.units) {
    if ((figure.status === 'destroyed') !== (figure.wounds === fullHealth(state.scenario, figure.unit)))
      yield `${id}: wounds`;
    if (figure.ran && (figure.ranLastTurn || figure.thisTurn.shots)) yield `${id}: running`;
    if (figure.engaged.some((other) => !state.units.get(other).engaged.includes(id))) yield `${id}: one-sided melee`;
    if (figure.engaged.length > 0 && figure.status !== 'table') yield `${id}: fights from off the table`;
  }
  for (const [id, { carrier, at }] of state.markers) {
    const figure = state.units.get(carrier);
    if (figure && (figure.status !== 'table' || figure.unit.side === 'folk' || distance(figure.unit.at, at) > 0))
      yield `${id}: carrier`;
  }
  const once = state.fired.filter((id) => id !== 'point');
  if (new Set(once).size < once.length) yield 'fired twice';
  if (event.type !== 'move' && event.type !== 'shot') return;
  const { unit: mover, thisTurn, ran } = state.units.get(event.unit);
  const { profile, flight } = world.figure(mover.id);
  if (![null, mover.side].includes(state.side)) yield 'out of turn';
  if (event.type === 'shot') {
    if (thisTurn.shots.length > (profile.weapons[0].shots ?? 1)) yield 'too many shots';
    return;
  }
  const limit = profile.move
    ? profile.move * (ran ? 2 : 1) - (before.markers.get('case').carrier === mover.id && event.distance > 0 ? 3 : 0)
    : 5 * (event.orders.some((o) => o.flight) || flight !== 'ground' ? 15 : thisTurn.die);
  if (event.distance > limit + 0.01) yield 'too far';
  if (before.units.get(mover.id).thisTurn.shots) yield 'moved after shooting';
  if (flight === 'ground' && !stand(world, { ...event.end, unit: mover.id }).legal) yield 'cannot stand';
  const levels = [thisTurn.move.from.flight, ...event.orders.flatMap((order) => order.flight ?? [])];
  if (
    profile.kind === 'aircraft' &&
    levels.length > 2 &&
    levels.slice(1).includes('ground') &&
    levels.at(-1) !== 'ground'
  )
    yield 'landed and took off';
}

test(`${GAMES} random legal games keep a legal state, and replay exactly from their files`, { timeout: 60_000 }, () => {
  const seen = new Set();
  for (let seed = 0; seed < GAMES; seed++) {
    let game = begin(battle(seed), 'screen', seed);
    const roll = diceFor(seed, 'player');
    while (!game.state.result) {
      for (let tries = 0; tries < TRIES_A_TURN; tries++) {
        const before = game.state;
        const action = anyAction(game, roll);
        const answer = action && act(game, action);
        // Only the aim of an open action can be at fault.
        if (answer?.ok === false) expect(['move', 'shoot'], JSON.stringify({ seed, action })).toContain(action.do);
        if (!answer?.ok) continue;
        seen.add(action.do);
        game = answer.game;
        const event = answer.events.findLast((one) => !isByTrigger(one));
        const found = [...faults(before, game.state, game.world, event)];
        if (found.length > 0) expect({ seed, event, found }).toBeUndefined();
        for (const key of [event.type, event.outcome, event.end?.flight, event.end?.stance]) seen.add(key);
        for (const key of ['engages', 'breakOff', 'run']) if (event[key]) seen.add(key);
      }
      game = act(game, { do: 'next' }).game ?? game;
    }
    for (const id of game.state.fired) seen.add(id);
    if (game.record.events.some(({ falls }) => falls)) seen.add('falls');
    const reading = readGame(writeGame(game.record));
    expect(reading.dropped).toBeUndefined();
    expect(JSON.stringify(summarize(new LiveGame(reading.value)))).toBe(JSON.stringify(summarize(game)));
  }
  const wanted =
    'move melee miss held penetrated engages breakOff run low high flying hovering prone drop give arrive alarm freed point rout falls'.split(
      ' ',
    );
  expect(wanted.filter((key) => !seen.has(key))).toEqual([]);
});
