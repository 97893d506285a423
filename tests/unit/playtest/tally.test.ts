import { describe, expect, test } from 'vitest';
import { readGame, writeGame } from '@shared/game/file';
import { replay } from '@shared/game/reducer';
import { translate } from '@shared/locale/translate';
import { ignoredIn, whyUnplayable } from '@shared/players/playtest/limits';
import { GAMES_WITH_WAYS, outcomeOf, seedOfGame } from '@shared/players/playtest/outcome';
import { cautionsOf, reportLines, reportOf } from '@shared/players/playtest/report';
import { playInOrder, Tally } from '@shared/players/playtest/tally';
import { verdictOf, wilson } from '@shared/players/playtest/verdict';
import { valueOf } from '../scenario/support';
import { outcome, outcomesOf, played, skirmish, told, trialOf } from './support';

const scenario = skirmish();
const outcomes = outcomesOf(scenario, 30);

describe('a tally', () => {
  test('is the same in whatever order the games come', () => {
    const [one, other] = [outcomes, outcomes.toReversed()].map((list) => trialOf(scenario, list));
    expect(other).toEqual(one);
    expect([other.typical(), other.bestOf('blue')]).toEqual([one.typical(), one.bestOf('blue')]);
  });

  test('gets the same game from a fresh worker as from one that has played others', () => {
    expect([7, 29].map((index) => outcomeOf(played(skirmish(), index), index))).toEqual([outcomes[7], outcomes[29]]);
  });

  test('counts what the saved games replay to', () => {
    const states = outcomes.map(({ index }) =>
      replay(valueOf(readGame(writeGame(played(scenario, index).game.record)))),
    );
    const count = (fits) => states.filter(fits).length;
    const dead = (side) =>
      states.flatMap(({ units }) => [...units.values()]).filter((u) => u.unit.side === side && u.status !== 'table');
    const trial = trialOf(scenario, outcomes);
    expect(reportOf(trial, 1, 'en')).toMatchObject({
      games: 30,
      wins: { red: count((s) => s.result.winner === 'red'), blue: count((s) => s.result.winner === 'blue') },
      draws: count((s) => s.result.winner === null),
      meanTurns: states.reduce((sum, { turn }) => sum + turn, 0) / 30,
      meanLosses: { red: dead('red').length / 30, blue: dead('blue').length / 30 },
      fired: {
        'red-wins': count((s) => s.fired.includes('red-wins')),
        'blue-well': count((s) => s.progress.get('blue-well')?.points > 0),
      },
      refused: 0,
    });
    expect(dead('blue').length).toBeGreaterThan(0);
    expect(['red-1', 'red-2', 'red-3'].reduce((sum, id) => sum + trial.kills.of(id), 0)).toBe(dead('blue').length);
  });

  test('does not grow with more games of the same kinds', () => {
    const tally = new Tally(scenario);
    const sizeAfter = (from, to) => {
      for (let index = from; index < to; index++)
        tally.add({ ...outcomes[index % 30], index, ...(index >= 30 && { ways: [] }) });
      return [tally.endings.size, tally.falls.size, tally.ways.length];
    };
    expect(sizeAfter(0, 30)).toEqual(sizeAfter(30, 3000));
    expect(outcomeOf(played(scenario, 0), GAMES_WITH_WAYS).ways).toEqual([]);
    expect(outcomes[0].ways.length).toBeGreaterThan(0);
  });

  test('finds a typical game and the best of each side', () => {
    const games = [
      outcome(0, 'blue', { turns: 3 }),
      outcome(1, 'red', { turns: 1 }),
      outcome(2, 'red', { turns: 4 }),
      outcome(3, 'red', { turns: 3 }),
      outcome(4, 'blue', { turns: 2 }),
    ];
    const trial = trialOf(scenario, games);
    expect([trial.typical(), trial.bestOf('red'), trial.bestOf('blue')]).toEqual([3, 1, 4]);
  });

  test('stops a game with no turn limit after 20 turns', () => {
    const endless = skirmish({ turnLimit: undefined, triggers: [], units: scenario.units.slice(0, 1) });
    const tally = trialOf(endless, outcomesOf(endless, 1));
    expect(reportOf(tally, 1, 'en')).toMatchObject({ stopped: 1, meanTurns: 20 });
    expect(reportLines(tally, 1, 'ru').join('\n')).toContain('после 20 ходов остановлена 1 партия');
  });
});

test('lanes that finish out of order are counted in order, and a failure ends them all', async () => {
  const counted = [];
  const lane = (ticks) => async (index) => {
    for (let tick = 0; tick < ticks; tick++) await null;
    if (index === 40) throw new Error('broken');
    return outcome(index, null);
  };
  await playInOrder([lane(9), lane(1)], [5, 20], ({ index }) => counted.push(index));
  expect(counted).toEqual(Array.from({ length: 15 }, (_, n) => n + 5));
  await expect(playInOrder([lane(9), lane(1)], [20, 99], ({ index }) => counted.push(index))).rejects.toThrow('broken');
  expect(counted.at(-1)).toBeLessThan(40);
});

test('neighbouring playtests share no seeds', () => {
  const seeds = [0, 1, 2, 0xffffffff].flatMap((seed) => Array.from({ length: 500 }, (_, n) => seedOfGame(seed, n)));
  expect(new Set(seeds).size).toBe(2000);
  expect(seeds.every((seed) => seed === seed >>> 0)).toBe(true);
});

test.each([
  [50, 100, 0.4038, 0.5962],
  [0, 20, 0, 0.1611],
  [20, 20, 0.8389, 1],
  [81, 263, 0.2553, 0.3662],
])('the Wilson interval of %i in %i', (wins, games, low, high) => {
  expect(wilson(wins / games, games)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

test.each([
  ['tooFew', 'r'.repeat(19)],
  ['tooFew', 'rb'.repeat(20)],
  ['even', 'rb'.repeat(100)],
  ['edge', 'rrrbb'.repeat(40)],
  ['lopsided', 'bbbr'.repeat(20)],
  ['drawn', 'rb------'.repeat(25)],
])('the verdict can be %s', (kind, letters) => expect(verdictOf(told(letters)).kind).toBe(kind));

test.each([
  ['only one side', { sides: [scenario.sides[0], { ...scenario.sides[1], neutral: true }] }],
  ['no units', { units: [] }],
  ['no way to end', { turnLimit: undefined, objectives: [], triggers: [{ ...scenario.triggers[0], when: 'umpire' }] }],
  ['cannot stand', { units: [{ ...scenario.units[0], at: [-9, 5] }] }],
])('a scenario is unplayable with %s', (words, changes) => {
  expect(translate(whyUnplayable(skirmish(changes))[0], 'en')).toContain(words);
});

test('men of one name who cannot stand are told apart by their places', () => {
  const [first] = scenario.units;
  const units = [20, 21].map((x) => ({ ...first, id: `man-${x}`, at: [x, 5] }));
  const faults = whyUnplayable(skirmish({ units })).map((one) => translate(one, 'en'));
  expect(faults.slice(1)).toEqual([expect.stringContaining('(20, 5)'), expect.stringContaining('(21, 5)')]);
});

test('a side with no units, or a reserve on a taken place, is no bar to play', () => {
  const [first] = scenario.units;
  expect(whyUnplayable(skirmish({ units: [first, { ...first, id: 'later', arrives: 2 }] }))).toEqual([]);
});

test('the figures come with a caution about a side with no units', () => {
  const cautions = (changes) => cautionsOf(told('rr', skirmish(changes))).map((one) => translate(one, 'en'));
  expect(cautions({ units: scenario.units.slice(0, 1) })[0]).toContain('“Blue” has no units');
  expect(cautions({})).toEqual([]);
});

test('what only people can apply is listed', () => {
  const wordy = skirmish({
    specialRules: 'Fog.',
    profiles: [{ ...scenario.profiles[0], card: { abilities: 'Berserk' } }],
    units: [{ ...scenario.units[0], reserve: true }],
    objectives: [{ id: 'honour', kind: 'text', side: 'red', text: 'Fight well' }],
    triggers: [
      { id: 'call', when: 'umpire', if: [], then: [{ kind: 'arrive' }] },
      { id: 'blank', if: [], then: [{ kind: 'win', side: '' }] },
      { id: 'rain', if: [], then: [{ kind: 'say', text: 'It rains' }] },
    ],
  });
  expect(ignoredIn(scenario)).toEqual([]);
  expect(ignoredIn(wordy).map(({ kind, id = '' }) => `${kind} ${id}`)).toEqual([
    ...['specialRules ', 'abilities man', 'umpire call', 'unfinished blank'],
    ...['reminder rain', 'umpire honour', 'reserves red'],
  ]);
});
