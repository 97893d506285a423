import assert from 'node:assert/strict';
import { stockProfile } from '@shared/catalogue/profiles';
import { rectangle } from '@shared/catalogue/outlines';
import { SAMPLES } from '@shared/catalogue/samples';
import { LiveGame } from '@shared/game/live';
import { act } from '@shared/game/referee';
import { Field } from '@shared/players/field';
import { playGame, playSide } from '@shared/players/play';
import { createScenario } from '@shared/scenario/create';
import { playingSides } from '@shared/scenario/mission';
import { report } from '../report';
import { mctsTurn } from './support/mcts';
import { timed } from './support/timing';

/** BENCH_GAMES changes the number of games behind each row. */
const GAMES = Number(process.env.BENCH_GAMES ?? 100);
const MCTS_GAMES = 40;
/** 200 games a minute on two cores. */
const MS_A_GAME = 600;

const seeds = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
const startOf = ({ game }) => new LiveGame({ ...game.record, events: [] });
const lostBy = (side: string, { state }) => (state.result.winner === null ? 0.5 : Number(state.result.winner !== side));

function reportLosses(work: string, on: string, losses: number[], allowed: number) {
  const ours = (100 * losses.reduce((sum, lost) => sum + lost)) / losses.length;
  report({ work, on, ours, beside: 'the limit', theirs: allowed, unit: '%', atMost: 1 });
}

for (const { id: on, build } of SAMPLES) {
  const scenario = build('en');
  const sides = playingSides(scenario).map(({ id }) => id);
  if (sides.length !== 2) continue;
  const field = new Field(scenario);
  const start = new LiveGame({ ...startOf(playGame(field, { red: 'random', blue: 'random' }, 1)).record });
  const [, cold] = timed(() => [...playSide(field, start, start.state.side ?? sides[0], 'tactician')]);
  report({
    work: "The computer's first turn, with empty tables",
    on,
    ours: cold,
    beside: 'the limit',
    theirs: 1000,
    unit: 'ms',
    atMost: 1,
  });

  // The games against the others also fill the tables, as the first games of any playtest do.
  for (const [rival, allowed] of [
    ['random', 5],
    ['direct', 35],
  ] as const) {
    const losses = seeds(GAMES / 2).flatMap((seed) =>
      sides.map((side, seat) => lostBy(side, playGame(field, { [sides[1 - seat]]: rival }, seed).game)),
    );
    reportLosses(`Games that the tactician loses to \`${rival}\`, from both seats`, on, losses, allowed);
  }

  let [playing, replaying] = [0, 0];
  for (const seed of seeds(GAMES)) {
    const [played, ms] = timed(() => playGame(field, {}, seed));
    const [again, refereeMs] = timed(() =>
      played.actions.reduce((game, action) => act(game, action).game, startOf(played)),
    );
    assert(played.refused === 0 && again.state.result.winner === played.game.state.result.winner);
    [playing, replaying] = [playing + ms, replaying + refereeMs];
  }
  const game = { on, ours: playing / GAMES, unit: 'ms' } as const;
  const aSecond = (1000 / game.ours).toFixed(1);
  report({
    ...game,
    work: `A game of \`${on}\` on one core (${aSecond} a second)`,
    beside: '200 a minute on two',
    theirs: MS_A_GAME,
    atMost: 1,
  });
  report({
    ...game,
    work: 'A played game',
    beside: 'its actions through the referee',
    theirs: replaying / GAMES,
    atMost: 3,
  });
}

/** Three men a side, two walls, and a yard to hold between them. */
const skirmish = createScenario({
  table: { width: 70, depth: 50 },
  turnLimit: 4,
  sides: [{ id: 'red' }, { id: 'blue' }],
  profiles: [stockProfile('trooper', 'en'), stockProfile('raider', 'en')],
  terrain: [
    [22, 10, 22, 24],
    [48, 26, 48, 40],
  ].map(([x0, y0, x1, y1], index) => ({
    ...{ id: `wall-${index}`, kind: 'wall', thickness: 1, top: 8 },
    points: [
      [x0, y0],
      [x1, y1],
    ],
  })),
  units: ['red', 'blue'].flatMap((side, seat) =>
    ['trooper', 'raider', 'trooper'].map((profile, index) => ({
      id: `${side}-${index}`,
      profile,
      side,
      at: [4 + 62 * seat, 15 + 10 * index],
    })),
  ),
  zones: [{ id: 'yard', kind: 'objective', outline: rectangle(28, 18, 42, 32) }],
  objectives: ['red', 'blue'].map((side) => ({ id: `${side}-yard`, kind: 'hold', side, zone: 'yard' })),
});
const field = new Field(skirmish);
const warmUp = seeds(GAMES).map((seed) => playGame(field, {}, seed));
const [turns, thinking] = timed(() =>
  seeds(GAMES).reduce((sum, seed) => sum + 2 * playGame(field, {}, seed).game.state.turn, 0),
);
const aTurn = thinking / turns;
const losses = [];
let [botMs, botTurns] = [0, 0];
for (const seed of seeds(MCTS_GAMES)) {
  const side = seed % 2 ? 'red' : 'blue';
  let game = startOf(warmUp[0]).with({ seed });
  while (!game.state.result) {
    if (game.state.side === side) {
      for (const step of playSide(field, game, side, 'tactician')) game = step.game;
      game = act(game, { do: 'next' }).game ?? game;
    } else {
      const turn = await mctsTurn(field, game, 10 * aTurn);
      [game, botMs, botTurns] = [turn.game, botMs + turn.spent, botTurns + 1];
    }
  }
  losses.push(lostBy(side, game));
}
const times = Math.round(botMs / botTurns / aTurn);
assert(times >= 10);
reportLosses(
  `Games that the tactician loses to boardgame.io's MCTS bot, which thinks ${times} times as long`,
  'a skirmish',
  losses,
  25,
);
