import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { siegeSample } from '@shared/catalogue/samples/siege';
import { writeScenario } from '@shared/scenario/file';
import { sandboxSwitches } from '../../electron/runtime/arguments';
import { RENDERER_SWITCHES } from '../e2e/support/launch';
import { expect, ROOT, test } from '../e2e/support/test';
import { median, report } from './report';

const ROUNDS = 3;
/** Time for workers and findings to finish before memory is read. */
const SETTLE_MS = 3000;
const MAP = 'canvas[data-renderer]';
const EMPTY_APP = `
  const { app, BrowserWindow } = require('electron');
  app.whenReady().then(() => new BrowserWindow({ width: 1360, height: 860 }).loadURL('data:text/html,<body>'));`;

function measure({ args, selectors, settle = 0 }, switches: string[]) {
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

// Only on the canvas renderer: without a GPU, WebGL would measure the start of SwiftShader.
test('start and memory beside an empty Electron window', ({ folder }) => {
  const empty = join(folder, 'empty.cjs');
  const sample = join(folder, 'siege.parapet.json');
  writeFileSync(empty, EMPTY_APP);
  writeFileSync(sample, writeScenario(siegeSample('en')));
  const runs = {
    empty: { args: [empty], selectors: ['body'], settle: SETTLE_MS },
    clicked: { args: [ROOT], selectors: ['[data-sample=siege]', MAP] },
    named: { args: [ROOT, sample], selectors: [MAP] },
    large: {
      args: [ROOT, join(ROOT, 'tests/fixtures/scenes/large.parapet.json')],
      selectors: [MAP],
      settle: SETTLE_MS,
    },
  };

  // The runs take turns, so that a busy moment costs all alike. Chromium's code cache takes two starts to fill.
  const [, , ...rounds] = Array.from({ length: ROUNDS + 2 }, () =>
    Object.fromEntries(
      Object.entries(runs).map(([name, run]) => [
        name,
        measure(run, [...sandboxSwitches(), ...RENDERER_SWITCHES.canvas, `--user-data-dir=${join(folder, name)}`]),
      ]),
    ),
  );
  const compare = (work: string, name: string, unit: 'ms' | 'MB') => {
    const [ours, theirs] = [name, 'empty'].map((run) => median(rounds.map((round) => round[run][unit])));
    report({ work, on: 'canvas', ours, beside: 'an empty Electron window', theirs, unit, atMost: 2 });
  };
  compare('Start to a usable sample, clicked on the start screen', 'clicked', 'ms');
  compare('Start to a usable sample, opened as a file', 'named', 'ms');
  compare('Memory with the large scene, all processes', 'large', 'MB');
});
