import { expect, test } from 'vitest';
import { Field } from '@shared/players/field';
import { playGame } from '@shared/players/play';
import { PUZZLES, renamed, turned } from './puzzles';

/** RUNS multiplies the games, for a longer hunt. */
const RUNS = Number(process.env.RUNS ?? 1);

function expectShare(scenario, side: string, share: number) {
  const field = new Field(scenario);
  const games = RUNS * (share % 1 ? 80 : scenario.units.some(({ profile }) => /dragon|warrior/.test(profile)) ? 4 : 1);
  const played = Array.from({ length: games }, (_, seed) => playGame(field, {}, seed));
  const won = played.filter(({ game }) => game.state.result.winner === side).length / games;
  expect(played.filter(({ refused }) => refused > 0)).toEqual([]);
  expect(Math.abs(won - share)).toBeLessThanOrEqual(3 * Math.sqrt((share * (1 - share)) / games));
}

test.each(PUZZLES)(
  'the tactician solves “$name”, and the same turned round for the other side',
  ({ scenario, share }) => {
    expectShare(scenario, 'red', share);
    expectShare(renamed(turned(scenario)), 'blue', share);
  },
);

test('the direct player goes straight for the goal, but neither runs nor hides', () => {
  const winnerOf = (name: string) => {
    const { scenario } = PUZZLES.find((puzzle) => puzzle.name === name);
    return playGame(new Field(scenario), { red: 'direct' }, 1).game.state.result.winner;
  };
  expect(['free him first', 'run, walk, run', 'keep out of sight'].map(winnerOf)).toEqual(['red', 'blue', 'blue']);
});
