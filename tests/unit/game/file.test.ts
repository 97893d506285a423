import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeEvent } from '@shared/game/describe';
import { readGame, writeGame } from '@shared/game/file';
import { turnsOf } from '@shared/game/history';
import { LiveGame } from '@shared/game/live';
import { eventSchema } from '@shared/game/schema';
import { summarize } from '@shared/game/summary';
import { translate } from '@shared/locale/translate';

const text = readFileSync(new URL('../../fixtures/formats/parapet-game.v1.json', import.meta.url), 'utf8');
const game = readGame(text).value;
const withEvent = (index, event) => JSON.stringify({ ...game, events: game.events.toSpliced(index, 0, event) });
const causes = (reading) => reading.dropped.map((fault) => translate(fault, 'en')).join(' ');

test('the frozen game of the latest version has every kind of event', () => {
  const latest = readGame(
    readFileSync(new URL('../../fixtures/formats/parapet-game.v2.json', import.meta.url), 'utf8'),
  ).value;
  const types = eventSchema.options.map(({ shape }) => shape.type.value);
  expect(new Set(latest.events.map(({ type }) => type))).toEqual(new Set(types));
});

test('the frozen game of version 1 ends as it always did', () => {
  const summary = summarize(new LiveGame(game));
  expect(summary).toMatchObject({ turn: 2, result: { winner: 'red' }, score: { red: 2, blue: 0 } });
  expect(summary.units.map(({ id, status, health }) => `${id} ${status} ${health}`)).toEqual([
    'Ann destroyed 0',
    'Abe table 1',
    'Ember table 4',
    'Bob table 1',
    'Bull table 2',
    'Late table 1',
  ]);
  expect(writeGame(game)).toBe(text.replaceAll('"version": 1', '"version": 2'));
});

test('version 1 opens however the case of its fields was typed', () => {
  expect(readGame(text.replaceAll('"version"', '"Version"').replace('"scenario"', '"Scenario"')).value).toEqual(game);
});

test("a game's scenario is read as leniently as a scenario's file", () => {
  const units = game.scenario.units.map((unit) => ({
    ...unit,
    side: unit.side.toUpperCase(),
    at: unit.at.map(String),
  }));
  expect(readGame(JSON.stringify({ ...game, scenario: { ...game.scenario, units } })).value).toEqual(game);
});

test('an event may name a side, a unit, a piece or an objective in another case', () => {
  const shout = (event) =>
    Object.fromEntries(
      Object.entries(event).map(([field, value]) => [
        field,
        /^(side|winner|unit|target|piece|objective)$/.test(field) && value ? value.toUpperCase() : value,
      ]),
    );
  expect(readGame(JSON.stringify({ ...game, events: game.events.map(shout) })).value).toEqual(game);
});

test.each(['en', 'ru'])('every event has words in %s', (language) => {
  for (const { event, before } of turnsOf(game).flatMap(({ entries }) => entries)) {
    expect(describeEvent(event, before, language)).toMatch(/^[^{}]{3,}\.$/);
  }
});

test('a file cut short opens with the events that are whole', () => {
  const reading = readGame(text.slice(0, text.indexOf('"type": "melee"') + 20));
  expect(reading.value.events).toEqual(
    game.events.slice(
      0,
      game.events.findIndex(({ type }) => type === 'melee'),
    ),
  );
  expect(reading.dropped).toHaveLength(1);
});

test.each([
  [{ type: 'status', unit: 'Nobody' }, 'no unit “Nobody”'],
  [{ type: 'melee', strikes: [{ unit: 'Ann', target: 'Nobody', damage: 1 }] }, 'no unit “Nobody”'],
  [{ type: 'piece', piece: 'Ann', destroyed: true }, 'no piece “Ann”'],
  [{ type: 'end', winner: 'green' }, 'no side “green”'],
  [{ type: 'note', text: '', progress: [{ objective: 'x', met: true, points: 1 }] }, 'no objective “x”'],
  [{ type: 'status', unit: 'Bull', flight: 'high' }, 'state of flight'],
  [{ type: 'die', unit: 'Ember', die: 7 }, '7'],
  [{ type: 'teleport' }, 'teleport'],
])('a bad event ends the game there, and is named: %j', (event, cause) => {
  const reading = readGame(withEvent(3, event));
  expect(reading.value.events).toEqual(game.events.slice(0, 3));
  expect(causes(reading)).toContain(cause);
});

test('damage to the scenario is an error, not a shorter game', () => {
  expect(readGame(text.replace('"profile": "tank"', '"profile": "tonk"')).ok).toBe(false);
});

test('fields that this version does not know survive', () => {
  const reading = readGame(withEvent(0, { type: 'note', text: 'Hi', mood: 'calm' }));
  expect(writeGame(reading.value)).toContain('"mood": "calm"');
});

test('a man who stands by an enemy is fighting in a replay, as he is on screen', () => {
  const pileIn = readGame(
    readFileSync(new URL('../../fixtures/games/pile-in.parapet-game.json', import.meta.url), 'utf8'),
  );
  const fighting = summarize(new LiveGame(pileIn.value)).units.filter((unit) => unit.fighting);
  expect(fighting.map(({ id }) => id)).toEqual(['red-raiders-1', 'red-raiders-2', 'blue-rifles-4']);
});
