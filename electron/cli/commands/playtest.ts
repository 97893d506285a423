import { mkdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { InvalidArgumentError } from 'commander';
import Tinypool from 'tinypool';
import { GAME_SUFFIX, PLAYER_NAMES, type PlayerName } from '@shared/game/constants';
import { gameSchema } from '@shared/game/schema';
import { checkText } from '@shared/locale/cli';
import { say } from '@shared/locale/phrase';
import { playtestCommandText as text, unplayableText } from '@shared/locale/playtest';
import { whyUnplayable } from '@shared/players/playtest/limits';
import { reportLines, reportOf } from '@shared/players/playtest/report';
import { playInOrder, Tally, type Lane } from '@shared/players/playtest/tally';
import { writeProblem } from '../../disk/problems';
import { writeUserFile } from '../../disk/write';
import { CommandFailure, orFail, printable, type CommandContext, type CommandDefinition } from '../command';
import type { PlaytestTerms, WorkerAnswer } from '../playtestWorker';
import { loadScenario } from '../scenarioFile';
import { wholeNumber } from '../wholeNumber';

const MOST_GAMES = 10_000_000;
const MOST_WORKERS = 256;
/** A worker has its next game in hand, so that it never waits for the main thread. */
const GAMES_IN_HAND = 2;
/** Each worker compiles the rules for itself. With a third of V8's usual inlining, 200 games end a sixth sooner. */
const LESS_INLINING = '--max-inlined-bytecode-size-cumulative=300';
const PROGRESS_MS = 200;
const INTERRUPTED = 130;

type Seating = [side: string, player: PlayerName][];

interface Flags {
  games: number;
  seed: number;
  player?: Seating;
  workers?: number;
  save?: string;
  json?: true;
}

async function makeFolder(name: string): Promise<void> {
  await mkdir(name, { recursive: true }).catch((error: NodeJS.ErrnoException) => {
    const meetsFile = error.code === 'EEXIST' || error.code === 'ENOTDIR';
    throw new CommandFailure([meetsFile ? say(text.notFolder, { name }) : writeProblem(error, name)]);
  });
}

/** Fills the tally, until it has all its games or Ctrl+C is pressed. */
async function playAll(tally: Tally, { games, seed, player = [], workers, save }: Flags): Promise<void> {
  const threads = Math.min(games, workers ?? availableParallelism());
  setFlagsFromString(LESS_INLINING);
  const pool = new Tinypool({
    filename: new URL('./playtestWorker.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: GAMES_IN_HAND,
    workerData: {
      scenario: tally.scenario,
      players: Object.fromEntries(player),
      seed,
      started: save && new Date().toISOString(),
    } satisfies PlaytestTerms,
  });
  let isOver = false;
  const lane: Lane = async (index) => {
    const { outcome, file } = (await pool.run(index)) as WorkerAnswer;
    const name = `playtest-${seed}-${String(index + 1).padStart(String(games).length, '0')}${GAME_SUFFIX}`;
    if (file) orFail(await writeUserFile(join(save!, name), file));
    // A pool that is given more work starts its threads again.
    if (isOver) throw new Error('The playtest is over.');
    return outcome;
  };
  const lanes = Array.from({ length: threads * GAMES_IN_HAND }, () => lane);
  const interrupted = new Promise((resolve) => process.once('SIGINT', resolve));
  try {
    await Promise.race([playInOrder(lanes, [0, games], (outcome) => tally.add(outcome)), interrupted]);
  } finally {
    isOver = true;
    await pool.destroy();
  }
}

/** Keeps one line of a terminal up to date while some work goes on. */
async function withProgress(line: () => string, work: Promise<void>): Promise<void> {
  if (!process.stderr.isTTY) return work;
  const show = (words: string): boolean => process.stderr.write(`\r${words}\x1b[K`);
  const timer = setInterval(() => show(line()), PROGRESS_MS);
  await work.finally(() => {
    clearInterval(timer);
    show('');
  });
}

async function playtest(path: string, flags: Flags, { language, t }: CommandContext): Promise<void> {
  const { games, seed, player = [], save, json } = flags;
  const tally = new Tally(await loadScenario(path, t));
  const faults = whyUnplayable(tally.scenario);
  if (faults.length > 0) throw new CommandFailure([unplayableText.title, ...faults]);
  const strangers = player.filter(([side]) => !tally.sides.includes(side));
  if (strangers.length > 0)
    throw new CommandFailure(strangers.map(([side]) => say(text.badSide, { side, sides: tally.sides.join(', ') })));
  if (save !== undefined) await makeFolder(save);

  await withProgress(() => t(text.progress, { done: tally.games, games }), playAll(tally, flags));
  if (tally.games < games) {
    console.error(t(text.interrupted, { done: tally.games, games }));
    process.exitCode = INTERRUPTED;
  }
  if (json) console.log(JSON.stringify(reportOf(tally, seed, language), null, 2));
  else console.log(reportLines(tally, seed, language).map(printable).join('\n'));
}

const define: CommandDefinition = (command, context) => {
  const { t } = context;
  function readPlayer(words: string, before: Seating = []): Seating {
    const [, side, typed] = /^(.+)=(.*)$/.exec(words) ?? [];
    const name = PLAYER_NAMES.find((one) => one === typed);
    if (!name) throw new InvalidArgumentError(t(text.badPlayer, { names: PLAYER_NAMES.join(', ') }));
    return [...before, [side!, name]];
  }
  command
    .description(t(text.about))
    .argument('<scenario>', t(checkText.file))
    .option('--games <number>', t(text.games), wholeNumber(t, 1, MOST_GAMES), 200)
    .option('--seed <number>', t(text.seed), wholeNumber(t, 0, gameSchema.shape.seed.maxValue!), 1)
    .option('--player <side=name>', t(text.player), readPlayer)
    .option('--workers <number>', t(text.workers), wholeNumber(t, 1, MOST_WORKERS))
    .option('--save <folder>', t(text.save))
    .option('--json', t(text.json))
    .addHelpText('after', `\n${t(text.details)}`)
    .action((path: string, flags: Flags) => playtest(path, flags, context));
};

export default define;
