import { expect, test } from 'vitest';
import { LiveGame } from '@shared/game/live';
import { openChoices } from '@shared/game/records';
import { act } from '@shared/game/referee';
import { createGame } from '@shared/game/state';
import { translate } from '@shared/locale/translate';
import { finish } from '@shared/paths/overlays/raster';
import { fieldOf } from '@shared/players/fields';
import { afterPlanned, isDueToRest, planStint, stintOf } from '@shared/players/opponent';
import { skirmish } from './support';

function start(changes = {}, sides = ['blue'], tracking = 'screen') {
  const computer = sides.map((side) => ({ side, player: 'tactician' }));
  return new LiveGame(
    createGame(skirmish(changes), { tracking, premeasure: false, computer }, '2026-01-01T00:00:00Z', 3),
  );
}
const after = (game, action) => act(game, action).game;
const playOut = (game, stint = stintOf(game)) =>
  afterPlanned(game, finish(planStint(fieldOf(game.state.scenario), game, stint)));

test('the computer plays its own turn, ends it, and leaves a real table alone', () => {
  expect(stintOf(start())).toBeUndefined();
  const { state, record } = playOut(after(start(), { do: 'next' }));
  expect([state.turn, state.side]).toEqual([2, 'red']);
  expect(new Set(record.events.flatMap(({ unit }) => unit ?? []))).toEqual(new Set(['blue-1', 'blue-2']));
  expect(stintOf(start({}, ['red'], 'table'))).toBeUndefined();
});

test('in simultaneous play it acts before or after the people, as the dice-off says', () => {
  const game = start({ turnOrder: 'simultaneous' });
  expect(stintOf(game)).toEqual({ sides: [], then: { do: 'initiative' } });
  const [won, lost] = ['blue', 'red'].map((winner) => after(game, { do: 'initiative', winner }));
  expect([stintOf(won), stintOf(won, true).sides]).toEqual([{ sides: ['blue'] }, []]);
  expect(stintOf(after(won, { do: 'note', text: 'A person has acted.' }))).toBeUndefined();
  expect([stintOf(lost), stintOf(lost, true)]).toEqual([undefined, { sides: ['blue'], then: { do: 'next' } }]);
});

test('a person cannot command the computer’s figures, until he takes over its side', () => {
  const game = after(start({ turnOrder: 'simultaneous' }), { do: 'initiative', winner: 'red' });
  const turns = (unit) => ({ do: 'move', unit, orders: [{ turn: 90 }] });
  expect(translate(act(game, turns('blue-1')).ruling.says, 'en')).toContain('The computer commands');
  expect(act(game, turns('red-1')).ok).toBe(true);
  expect(act(game.with({ settings: { tracking: 'screen', premeasure: false } }), turns('blue-1')).ok).toBe(true);
  const { record } = playOut(game, stintOf(game, true));
  expect(record.events.some(({ unit }) => unit === 'blue-1')).toBe(true);
  expect(record.settings).toEqual(game.record.settings);
});

test.each(['alternating', 'simultaneous'])('with every side, it plays an %s game to its end', (turnOrder) => {
  let game = start({ turnOrder }, ['red', 'blue']);
  for (let stints = 0; stints < 8 && stintOf(game); stints++) game = playOut(game);
  expect(game.state.result).not.toBeNull();
});

test('left to itself with no turn limit, it rests every twenty turns', () => {
  function rests(changes, sides) {
    const turns = [];
    for (let game = start(changes, sides); game.state.turn < 45;) {
      const before = game;
      game = after(game, { do: 'next' });
      if (isDueToRest(before, game)) turns.push(before.state.turn);
    }
    return turns;
  }
  expect(rests({ turnLimit: undefined }, ['red', 'blue'])).toEqual([20, 40]);
  expect(rests({ turnLimit: undefined }, ['blue'])).toEqual([]);
  expect(rests({ turnLimit: 50 }, ['red', 'blue'])).toEqual([]);
});

test('it makes its own secret choice, which people are never asked for', () => {
  const choices = ['red', 'blue'].map((side) => ({ id: `${side}-exit`, side, zones: ['well'] }));
  const game = start({ choices }, ['red']);
  expect(openChoices(game).map(({ id }) => id)).toEqual(['blue-exit']);
  expect([...playOut(game).state.chosen.keys()]).toEqual(['red-exit']);
});
