import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scenarioFile } from './support/document';
import { expect, ROOT, test } from './support/test';
import { wings } from '../unit/wings';

// With no Electron to be found: these commands run on plain Node.
const env = { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: '/nowhere' };
const parapet = (args: string[], input: string | Buffer = '') =>
  spawnSync(process.execPath, [join(ROOT, 'out/main/cli.js'), ...args], { input, env, encoding: 'utf8' });

/** The wall's near face is at y = 31. */
const withDragon = (folder: string, y: number) =>
  scenarioFile(folder, `Дракон ${y}`, {
    sides: [{ id: 'red' }],
    profiles: [{ id: 'dragon', kind: 'dragon', height: 7.5, baseRadius: 2.5, parts: [wings] }],
    units: [{ id: 'ember', name: 'Ember\u001b[2J', profile: 'dragon', side: 'red', at: [60, y] }],
  });

test('check exits with 0 on warnings, 1 on an error and 2 on an unreadable file', ({ folder }) => {
  const blocked = parapet(['check', withDragon(folder, 36), '--json']);
  expect(blocked.status).toBe(0);
  expect(JSON.parse(blocked.stdout)).toContainEqual({
    severity: 'warning',
    rule: 'takeoff.sweep',
    subjects: expect.arrayContaining(['ember']),
    message: expect.stringContaining('4 cm'),
  });

  const inWall = parapet(['--lang', 'ru', 'check', withDragon(folder, 30)]);
  expect([inWall.status, inWall.stdout]).toEqual([1, expect.stringMatching(/^ошибка: .*[а-я]/m)]);
  expect(inWall.stdout).not.toContain('\u001b');

  const broken = parapet(['check', scenarioFile(folder, 'Broken', { table: { width: -1 } }), '--json']);
  expect([broken.status, broken.stdout]).toEqual([2, '']);
  expect(broken.stderr).toMatch(/Broken.*\n.*width.*\n.*depth/);
  expect(parapet(['check', join(folder, 'none.json')])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no such file'),
  });
});

test('a misspelt field is pointed out on standard error, and a comment is not', ({ folder }) => {
  const file = scenarioFile(folder, 'Slip', { breifing: 'Hold the gate.' });
  writeFileSync(file, `// ours\n${readFileSync(file, 'utf8')}`);
  for (const command of ['check', 'ask']) {
    expect(parapet([command, file], '[]')).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^Line \d+, breifing: .*“briefing” was meant\.\n$/),
    });
  }
});

test('ask answers each question in its place', ({ folder }) => {
  const file = withDragon(folder, 36);
  const takeoff = { ask: 'takeoff', unit: 'ember' };
  const answered = parapet(['ask', file], Buffer.from(`\ufeff${JSON.stringify([takeoff])}`, 'utf16le'));
  expect(answered.status).toBe(0);
  expect(JSON.parse(answered.stdout)).toMatchObject([{ legal: false, rule: 'takeoff.sweep', blockers: ['wall'] }]);

  const mixed = parapet(['ask', file], JSON.stringify([{ ...takeoff, unit: 'nobody' }, takeoff]));
  expect(mixed.status).toBe(2);
  expect(JSON.parse(mixed.stdout)).toMatchObject([{ error: expect.stringContaining('nobody') }, { legal: false }]);

  for (const input of ['', '{}', '[{']) {
    const refused = parapet(['ask', file], input);
    expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining('JSON list of questions')]);
  }
});

test('there is help in both languages, and misuse exits with 2', () => {
  expect(parapet(['--help']).stdout).toMatch(/^ +check [^]*^ +ask [^]*^ +replay /m);
  expect(parapet(['check', '--help', '--lang', 'ru']).stdout).toMatch(/^Вызов: parapet check/);
  for (const args of [['check'], ['check', 'a', '--jsno'], ['--lang', 'de'], ['chekc', 'a.json']]) {
    expect(parapet(args).status, args.join(' ')).toBe(2);
  }
  expect(parapet(['chekc', 'a.json', '--json']).stderr).toContain(
    'The commands are check, ask, print, import, play, playtest, replay.',
  );
  expect(parapet(['none.json']).stderr).toContain('no such file');
  expect(parapet(['print', '--help', '--lang', 'ru']).stdout).toMatch(
    /значения: A4, A3, Letter;\s+по\s+умолчанию:\s+A4/,
  );
});
