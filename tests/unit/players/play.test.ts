import { expect, test } from 'vitest';
import { SAMPLES } from '@shared/catalogue/samples';
import { LiveGame } from '@shared/game/live';
import { act, actAll } from '@shared/game/referee';
import { Field } from '@shared/players/field';
import { playGame, playSide } from '@shared/players/play';
import { renamed } from './puzzles';
import { randomMission } from './randomMissions';

/** RUNS multiplies the games, for a longer hunt. */
const RUNS = Number(process.env.RUNS ?? 1);
const sample = (id: string) => SAMPLES.find((one) => one.id === id).build('en');
const fields = new Map(SAMPLES.map(({ id }) => [id, new Field(sample(id))]));
const startOf = ({ game }) => new LiveGame({ ...game.record, events: [] });
const turnOf = (field, game, side: string) => [...playSide(field, game, side, 'tactician')];
const actionsOf = (steps) => steps.map(({ action }) => action);

function expectSound(played) {
  expect(played.refused).toBe(0);
  const again = played.actions.reduce((game, action) => act(game, action).game, startOf(played));
  expect(again.record.events).toEqual(played.game.record.events);
  expect(new LiveGame(played.game.record).state.result).toEqual(played.game.state.result);
}

test.each([...fields.keys()])(
  'no action is refused in the sample “%s”, and its games replay',
  { timeout: 120_000 * RUNS },
  (id) => {
    for (let seed = 0; seed < 18 * RUNS; seed++)
      expectSound(playGame(fields.get(id), { blue: ['direct', 'tactician', 'random'][seed % 3] }, seed));
  },
);

test('no action is refused in random missions', { timeout: 120_000 * RUNS }, () => {
  for (let seed = 0; seed < 60 * RUNS; seed++) {
    const field = new Field(randomMission(seed));
    expectSound(playGame(field, {}, seed));
    expectSound(playGame(field, { red: 'direct', blue: 'random' }, seed));
  }
});

test('a game follows from its seed, whatever was played before it and whatever the sides are called', () => {
  for (const id of ['flag', 'ruins']) {
    playGame(fields.get(id), {}, 7);
    const warm = playGame(fields.get(id), {}, 8).game;
    const swapped = playGame(new Field(renamed(sample(id))), {}, 8).game;
    expect(swapped.record.events).toEqual(renamed(warm.record.events));
    expect(swapped.state.result).toEqual(renamed(warm.state.result));
  }
});

test('a player acts alike whatever the enemy has chosen', () => {
  const field = fields.get('flag');
  const played = playGame(field, {}, 1);
  const { zones } = field.scenario.choices[0];
  // By the time that the flag is taken, the guards would gain most by knowing where it goes.
  const taken = played.game.record.events.findIndex((event) => event.type === 'trigger');
  const blueNext = played.game.record.events.findIndex((event, index) => index > taken && event.type === 'turn');
  expect(taken).toBeGreaterThan(0);
  const turns = zones.map((zone) => {
    const events = played.game.record.events
      .slice(0, blueNext + 1)
      .map((event) => (event.type === 'choice' ? { ...event, zone } : event));
    return actionsOf(turnOf(field, played.game.withEvents(events), 'blue'));
  });
  expect(turns[0].length).toBeGreaterThan(3);
  expect(turns.slice(1)).toEqual(zones.slice(1).map(() => turns[0]));
});

test("a player acts alike whatever the enemy's secret objectives are", () => {
  const scenario = sample('ruins');
  const turnWith = (secret: object) => {
    const objectives = [...scenario.objectives, { id: 'secret', side: 'blue', points: 50, ...secret }];
    const field = new Field({ ...scenario, objectives });
    const start = new LiveGame({
      ...playGame(fields.get('tutorial'), {}, 1).game.record,
      scenario: field.scenario,
      events: [],
    });
    return actionsOf(turnOf(field, start, 'red'));
  };
  const [pump, depot] = ['pump', 'depot'].map((zone) => ({ kind: 'hold', zone }));
  expect(turnWith({ ...pump, secret: true })).toEqual(turnWith({ ...depot, secret: true }));
  expect(turnWith(pump)).not.toEqual(turnWith({ ...pump, secret: true }));
});

test('a player decides without the dice to come, and brings none of its own', () => {
  const field = fields.get('ruins');
  const played = playGame(field, {}, 2);
  const { events } = played.game.record;
  const midGame = played.game.withEvents(
    events.slice(0, events.findIndex((event) => event.type === 'turn' && event.turn === 2) + 1),
  );
  const untilFirstRoll = (seed: number) => {
    const actions = actionsOf(turnOf(field, midGame.with({ seed }), midGame.state.side));
    return actions.slice(0, actions.findIndex((action) => action.do === 'shoot') + 1);
  };
  expect(untilFirstRoll(1).length).toBeGreaterThan(0);
  for (const seed of [2, 3, 4]) expect(untilFirstRoll(seed)).toEqual(untilFirstRoll(1));
  expect(
    played.actions.filter((action) => ['dice', 'die', 'outcome', 'damage', 'overrule'].some((key) => key in action)),
  ).toEqual([]);
});

test('a player takes up a turn at any point, after whatever the umpire has done', () => {
  const field = fields.get('courier');
  const start = startOf(playGame(field, { red: 'random', blue: 'random' }, 1));
  const { side } = start.state;
  const [first, second] = start.state.table.units.filter((unit) => unit.side === side);
  const meddled = actAll(start, [
    { do: 'place', unit: first.id, at: [70, 14], elevation: 3 },
    { do: 'mark', unit: second.id, stance: 'prone', fighting: true },
    { do: 'remove', id: field.scenario.terrain[0].id },
  ]).game;
  const steps = turnOf(field, meddled, side);
  expect(steps.length).toBeGreaterThan(5);
  for (const { game } of [steps[0], steps[steps.length >> 1], steps.at(-1)])
    expect([...steps, ...turnOf(field, game, side)].filter(({ refused }) => refused)).toEqual([]);
});
