import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { recordedGame, scenarioOf } from './support/game';
import { ROOT, expect, test } from './support/test';

const replay = (...args: string[]) =>
  spawnSync(process.execPath, [join(ROOT, 'out/main/cli.js'), 'replay', ...args], { encoding: 'utf8' });

test('replay prints the log and the final state in words', () => {
  const { status, stdout } = replay(recordedGame('siege'), '--log', '--lang', 'ru');
  expect(status).toBe(0);
  expect(stdout).toContain('1. Положение уточнено: Ember.');
  expect(stdout).toContain('Ход 6 из 6 · Победа: Horde');
});

test('replay tells a damaged game from a file that is no game', ({ folder }) => {
  const whole = readFileSync(recordedGame('battle'), 'utf8');
  const path = join(folder, 'cut.parapet-game.json');
  writeFileSync(path, whole.slice(0, whole.indexOf('"turn": 3,')));
  const damaged = replay(path, '--json', '--lang', 'en');
  expect([damaged.status, JSON.parse(damaged.stdout).turn]).toEqual([1, 2]);
  expect(damaged.stderr).toContain('dropped');

  const foreign = replay(scenarioOf('siege', folder), '--lang', 'en');
  expect([foreign.status, foreign.stdout]).toEqual([2, '']);
  expect(foreign.stderr).toContain('scenario');
});

test('play answers each action, and saves a game that replays to the same state', ({ folder }) => {
  const [scenario, saved] = [scenarioOf('battle', folder), join(folder, 'played.parapet-game.json')];
  const play = (actions: unknown, ...flags: string[]) =>
    spawnSync(process.execPath, [join(ROOT, 'out/main/cli.js'), 'play', scenario, ...flags], {
      input: JSON.stringify(actions),
      encoding: 'utf8',
    });
  const early = { do: 'move', unit: 'Bob', orders: [{ to: [68, 40] }] };
  const played = play([early, { do: 'next' }, early], '--seed', '5', '-o', saved);
  const { answers, state } = JSON.parse(played.stdout);
  expect([played.status, answers]).toMatchObject([0, [{ ok: false, rule: 'turn.order' }, { ok: true }, { ok: true }]]);
  expect(JSON.parse(replay(saved, '--json').stdout)).toEqual(state);
  expect(JSON.parse(play([early], '--tracking', 'table').stdout).answers).toEqual([{ ok: true }]);
  const failures = [play([{ do: 'dance' }]), play({}), play([], '--seed', 'x'), play([], '-o', scenario)];
  expect(failures.map(({ status }) => status)).toEqual([2, 2, 2, 2]);
});
