import { expect, test } from 'vitest';
import { rectangle } from '@shared/catalogue/outlines';
import { stockProfile } from '@shared/catalogue/profiles';
import { LiveGame } from '@shared/game/live';
import { Field } from '@shared/players/field';
import { Plan } from '@shared/players/plan';
import { playGame } from '@shared/players/play';
import { TACTICIAN } from '@shared/players/style';
import { createScenario } from '@shared/scenario/create';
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

test('a man who holds a zone joins a melee in it, from wherever he starts', () => {
  const { scenario } = PUZZLES.find(({ name }) => name === 'charge');
  const [man, enemy] = scenario.units;
  const friend = { ...enemy, id: 'friend', side: 'red', at: [enemy.at[0] + 3, enemy.at[1]] };
  const holding = {
    zones: [{ id: 'yard', kind: 'objective', outline: rectangle(20, 20, 70, 60) }],
    triggers: scenario.triggers.map((one, index) =>
      index > 0 ? one : { ...one, if: [...one.if, { kind: 'present', units: { ids: [man.id] }, zone: 'yard' }] },
    ),
  };
  const joins = [25, 28, 31, 34, 37, 40].map((x) => {
    const field = new Field({ ...scenario, ...holding, units: [{ ...man, at: [x, 41] }, enemy, friend] });
    return playGame(field, {}, 1).actions.some((action) => action.do === 'melee' && action.unit === man.id);
  });
  expect(joins).toEqual(joins.map(() => true));
});

test.each(['raider', 'trooper', 'gunner', 'wolf-axeman'])('two armies of the %s do not just face each other', (id) => {
  const sides = ['red', 'blue'];
  const field = new Field(
    createScenario({
      table: { width: 140, depth: 50 },
      turnLimit: 12,
      sides: sides.map((side) => ({ id: side })),
      profiles: [stockProfile(id, 'en')],
      units: sides.flatMap((side, seat) =>
        [0, 1, 2, 3, 4, 5, 6, 7].map((n) => ({ id: side + n, side, profile: id, at: [20 + 100 * seat, 11 + 4 * n] })),
      ),
      objectives: sides.map((side) => ({ id: side, kind: 'destroy', side })),
    }),
  );
  for (const seed of [1, 2, 3]) expect(playGame(field, {}, seed).game.state.table.units.length).toBeLessThan(10);
});

test('a side that wins by waiting keeps its patience', () => {
  const field = new Field({ ...PUZZLES.find(({ name }) => name === 'hold your fire').scenario, turnLimit: 9 });
  const start = new LiveGame({ ...playGame(field, {}, 1).game.record, events: [] });
  const impatientIn = (turn: number) =>
    ['red', 'blue'].filter((side) => {
      const game = start.after({ type: 'turn', turn, side });
      return new Plan({ field, side, game, whim: () => 0 }, TACTICIAN).aims.isImpatient;
    });
  expect([2, 3].map(impatientIn)).toEqual([[], ['red']]);
});

test('the direct player goes straight for the goal, but neither runs nor hides', () => {
  const winnerOf = (name: string) => {
    const { scenario } = PUZZLES.find((puzzle) => puzzle.name === name);
    return playGame(new Field(scenario), { red: 'direct' }, 1).game.state.result.winner;
  };
  expect(['free him first', 'run, walk, run', 'keep out of sight'].map(winnerOf)).toEqual(['red', 'blue', 'blue']);
});
