import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { siegeSample } from '@shared/catalogue/samples/siege';
import { writeScenario } from '@shared/scenario/file';
import { sandboxSwitches } from '../../electron/runtime/arguments';
import { RENDERER_SWITCHES } from '../e2e/support/launch';
import { expect, ROOT, test } from '../e2e/support/test';
import { median, report } from './report';

/** Time for workers and findings to finish before memory is read. */
const SETTLE_MS = 3000;
/** Time for the code cache to be written. */
const CACHE_MS = 300;
const MAP = 'canvas[data-renderer]';
const EMPTY_APP = `
  const { app, BrowserWindow } = require('electron');
  app.whenReady().then(() => new BrowserWindow({ width: 1360, height: 860 }).loadURL('data:text/html,<body>'));`;

function measure({ args, selectors }, settle: number, switches: string[]) {
  const probe = ['--require', join(import.meta.dirname, 'startupProbe.cjs')];
  const env = { ...process.env, PROBE_SELECTORS: JSON.stringify(selectors), PROBE_SETTLE_MS: String(settle) };
  const startedAt = Date.now();
  const { stdout, stderr } = spawnSync(process.env.PARAPET_TEST_ELECTRON, [...probe, ...args, ...switches], {
    env,
    encoding: 'utf8',
    timeout: 120_000,
  });
  expect(stdout, stderr).toMatch(/^probe /m);
  const { usableAt, megabytes } = JSON.parse(/^probe (.*)/m.exec(stdout)[1]);
  return { ms: usableAt - startedAt, MB: megabytes };
}

/** Holds some starts against an empty window's. Only on canvas: without a GPU, WebGL would measure SwiftShader. */
function compare(folder: string, runs: Record<string, object>, { unit, rounds, settle = 0 }) {
  const empty = join(folder, 'empty.cjs');
  writeFileSync(empty, EMPTY_APP);
  const all = [{ args: [empty], selectors: ['body'] }, ...Object.values(runs)];
  const round = (wait: number) =>
    all.map((run, index) =>
      measure(run, wait, [
        ...sandboxSwitches(),
        ...RENDERER_SWITCHES.canvas,
        `--user-data-dir=${join(folder, `${index}`)}`,
      ]),
    );
  // Chromium's code cache takes two starts to fill. Then the runs take turns, so that a busy moment costs all alike.
  [CACHE_MS, CACHE_MS].forEach(round);
  const results = Array.from({ length: rounds }, () => round(settle));
  const [theirs, ...ours] = all.map((_, index) => median(results.map((result) => result[index][unit])));
  for (const [index, work] of Object.keys(runs).entries())
    report({ work, on: 'canvas', ours: ours[index], beside: 'an empty Electron window', theirs, unit, atMost: 2 });
}

test('time to start', ({ folder }) => {
  const sample = join(folder, 'siege.parapet.json');
  writeFileSync(sample, writeScenario(siegeSample('en')));
  const runs = {
    'Start to a usable sample, clicked on the start screen': { args: [ROOT], selectors: ['[data-sample=siege]', MAP] },
    'Start to a usable sample, opened as a file': { args: [ROOT, sample], selectors: [MAP] },
  };
  compare(folder, runs, { unit: 'ms', rounds: 15 });
});

test('memory after a start', ({ folder }) => {
  const large = { args: [ROOT, join(ROOT, 'tests/fixtures/scenes/large.parapet.json')], selectors: [MAP] };
  compare(
    folder,
    { 'Memory with the large scene, all processes': large },
    { unit: 'MB', rounds: 3, settle: SETTLE_MS },
  );
});
