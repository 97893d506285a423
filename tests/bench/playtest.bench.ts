import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SAMPLES } from '@shared/catalogue/samples';
import { writeScenario } from '@shared/scenario/file';
import { ROOT, test } from '../e2e/support/test';
import { report } from './report';

const SKIRMISH = join(ROOT, 'tests/fixtures/playtest/skirmish.parapet.json');
/** Enough that starting the threads and compiling their code take about a tenth of the time. */
const GAMES = 20_000;
const TELL_PEAK = `data:text/javascript,process.on('exit', () => console.error(String(process.resourceUsage().maxRSS)))`;

function run(games: number, workers: number, scenario = SKIRMISH) {
  const command = [join(ROOT, 'out/main/cli.js'), 'playtest', scenario, '--games', games, '--workers', workers];
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['--import', TELL_PEAK, ...command.map(String)]);
  if (status !== 0) throw new Error(String(stderr));
  return { ms: performance.now() - start, mb: Number(String(stderr).trim().split('\n').at(-1)) / 1024 };
}

test('parapet playtest', () => {
  test.setTimeout(600_000);
  const [few, two, one] = [run(GAMES / 10, 2), run(GAMES, 2), run(GAMES, 1)];
  const [work, on] = [`Playtest of ${GAMES} games`, 'a skirmish'];
  report({
    work: `${work}, two workers`,
    on,
    ours: two.ms,
    beside: 'one',
    theirs: one.ms,
    unit: 'ms',
    atMost: 1 / 1.7,
  });
  const beside = 'a tenth of the games';
  report({ work: `${work}: peak memory`, on, ours: two.mb, beside, theirs: few.mb, unit: 'MB', atMost: 1.2 });
});

test('parapet playtest, as long as it is by default', ({ folder }) => {
  test.setTimeout(600_000);
  const siege = join(folder, 'siege.parapet.json');
  writeFileSync(siege, writeScenario(SAMPLES.find(({ id }) => id === 'siege').build('en')));
  const [two, one] = [run(200, 2, siege), run(200, 1, siege)];
  const gain = (one.ms / two.ms).toFixed(2);
  report({
    work: `Playtest of 200 games, two workers (${gain}× faster than one)`,
    on: 'siege',
    ours: two.ms,
    beside: 'the limit',
    theirs: 60_000,
    unit: 'ms',
    atMost: 1,
  });
});
