import { expect, test } from 'vitest';
import { layOutReport } from '@shared/sheets/report/report';
import { play, raid, skirmish } from '../game/support';
import { EDITION, textOf } from './pages';

function shortGame() {
  const objectives = [
    { id: 'hunt', kind: 'destroy', side: 'red', targets: ['Bob'], secret: true, points: 7, text: 'Hunt Bob down' },
  ];
  const session = play(skirmish({ objectives }));
  session.put('Ann', [30, 40]).next(2);
  session
    .record({ type: 'shot', unit: 'Ann', weapon: 'rifle', target: 'Bob', outcome: 'penetrated', damage: 1 })
    .next(2);
  return session.record({ type: 'end', winner: 'red' }).game;
}

const pagesOf = (game, request) =>
  layOutReport(game, { ...EDITION, secrets: true, ...request }).pages.map(({ draw }) => draw());

test('a battle report has the outcome, and a log for each turn, with a map if anything happened in it', () => {
  const pages = pagesOf(shortGame());
  const text = textOf(...pages);
  expect(text).toContain('Battle report · 10 January 2026 · 3 turns');
  expect(text).toMatch(/Red 7 3 of 3 – Blue 0 2 of 3 Bob/);
  expect(text).toMatch(/Turn 1 — Red 0 · Blue 0.*Turn 2 — Red 7 · Blue 0.*Rifle.*Turn 3/);
  expect(pages.join('').match(/viewBox="0 0 120 80"/g)).toHaveLength(2);
});

test('without secrets it shows neither the objective nor its points', () => {
  expect(textOf(...pagesOf(shortGame()))).toContain('Hunt Bob down');
  expect(textOf(...pagesOf(shortGame(), { secrets: false }))).not.toMatch(/Hunt Bob|Red 7|7 points/);
});

test('a game in which nothing has happened has one turn', () => {
  const text = textOf(...pagesOf(play().game, { language: 'ru' }));
  expect(text).toContain('1 ход · Игра не окончена');
  expect(text).toContain('ничего не записано');
});

test("it tells a mission's events and why it ended, and keeps a secret choice if asked to", () => {
  const session = play(raid(), 'table').do({ do: 'choose', choice: 'exit', zone: 'south' }).put('ann', [60, 40]).next();
  session
    .do({ do: 'next', dice: [1] })
    .next()
    .do({ do: 'next', dice: [1] })
    .put('ann', [60, 75]);
  const pages = pagesOf(session.game);
  const text = textOf(...pages);
  expect(text).toMatch(/Victory: Raiders\. At once.*Exit: South ford.*Ann picks up “Flag”.*Reserves may enter/);
  expect(text).not.toMatch(/Score|Raiders 0/);
  expect(pages.join('').match(/viewBox="0 0 120 80"/g)).toHaveLength(2);
  expect(textOf(...pagesOf(session.game, { secrets: false }))).not.toContain('Exit: South ford');
});
