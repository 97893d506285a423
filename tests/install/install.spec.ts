import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scenarioFile } from '../e2e/support/document';
import { expect, ROOT, test } from '../e2e/support/test';

const npm = (args: string[], cwd: string) => execFileSync('npm', args, { cwd, stdio: 'pipe' });

const SOURCES = {
  'the tarball of npm pack'(folder: string) {
    npm(['pack', '--pack-destination', folder], ROOT);
    return join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.tgz')),
    );
  },
  // This installs the last commit, not the working folder.
  'a git URL': () => `git+${pathToFileURL(ROOT)}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, parapet checks a file and opens it in the editor`, async ({ folder }) => {
    const project = join(folder, 'пустая папка');
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{}');
    npm(['install', '--no-audit', '--no-fund', source(folder)], project);
    expect(existsSync(join(project, 'node_modules/electron/install.js'))).toBe(true);

    const bin = join(project, 'node_modules/.bin/parapet');
    const file = scenarioFile(project, 'Стена');
    const checked = spawnSync(bin, ['check', file, '--json'], { cwd: project, encoding: 'utf8' });
    expect([checked.status, JSON.parse(checked.stdout)]).toEqual([0, []]);

    const env = {
      ...process.env,
      XDG_CONFIG_HOME: folder,
      ELECTRON_OVERRIDE_DIST_PATH: dirname(process.env.PARAPET_TEST_ELECTRON),
    };
    const editor = spawn(bin, ['Стена.parapet.json'], { cwd: project, env, stdio: 'ignore' });
    const ended = once(editor, 'exit');
    // A file becomes a recent one only when the page has loaded it.
    const settings = join(folder, 'Parapet/settings.json');
    try {
      await expect
        .poll(() => existsSync(settings) && JSON.parse(readFileSync(settings, 'utf8')).recent)
        .toEqual([file]);
    } finally {
      editor.kill();
      await ended;
    }
  });
}
