import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { findElectronFolder } from '../../../electron/runtime/find';
import { ensureSystemPackages } from '../../../electron/runtime/systemPackages';

// Small scripts stand in for the downloader and the package managers, so nothing here leaves the machine.

let root;
vi.mock('node:module', () => ({ createRequire: () => ({ resolve: () => join(root, 'npm/package.json') }) }));

function put(path, text = '') {
  fs.mkdirSync(dirname(join(root, path)), { recursive: true });
  fs.writeFileSync(join(root, path), text, { mode: 0o755 });
}
const ELECTRON =
  { win32: 'electron.exe', darwin: 'Electron.app/Contents/MacOS/Electron' }[process.platform] ?? 'electron';
const program = (name, script) => put(`bin/${name}`, `#!/bin/sh\n${script}\n`);

beforeEach(() => {
  root = fs.mkdtempSync(join(tmpdir(), 'parapet-runtime-'));
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', '');
  vi.stubEnv('XDG_CACHE_HOME', join(root, 'cache'));
  vi.stubEnv('PATH', join(root, 'bin'));
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  put('npm/install.js', 'process.exit(1)');
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  fs.rmSync(root, { recursive: true });
});

test('the override comes first, then a download of before, then the cache', () => {
  for (const folder of ['cache/parapet/electron', 'npm/dist', 'override']) {
    put(`${folder}/${ELECTRON}`);
    if (folder === 'override') vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', join(root, folder));
    expect(findElectronFolder()).toBe(join(root, folder));
  }
});

test('a wrong override is an error, not a reason to use another Electron', () => {
  put(`npm/dist/${ELECTRON}`);
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', join(root, 'nowhere'));
  expect(findElectronFolder).toThrow(join(root, 'nowhere'));
});

test('with no copy, Electron is downloaded', () => {
  put(
    'npm/install.js',
    `fs = require('fs'); fs.mkdirSync(__dirname + '/dist/${dirname(ELECTRON)}', { recursive: true }); fs.writeFileSync(__dirname + '/dist/${ELECTRON}', '')`,
  );
  expect(findElectronFolder()).toBe(join(root, 'npm/dist'));
});

test('a failed download shows its cause', () => {
  put('npm/install.js', 'console.error("self-signed certificate"); process.exit(1)');
  expect(findElectronFolder).toThrow(/cause shown above/);
  expect(console.error).toHaveBeenCalledWith(expect.stringContaining('self-signed certificate'));
});

test.runIf(process.platform === 'linux')(
  'with no download, conda-forge is tried, and a failure leaves no half copy',
  () => {
    expect(findElectronFolder).toThrow(/micromamba/);
    program('micromamba', 'echo no route to the channel >&2; exit 1');
    expect(findElectronFolder).toThrow(/no route to the channel/);
    expect(console.error).toHaveBeenCalledWith(expect.stringContaining('conda-forge'));
    expect(fs.readdirSync(join(root, 'cache/parapet'))).toEqual([]);
  },
);

test.runIf(process.platform === 'linux')(
  'missing system packages are installed by root, and named in one line for anyone else',
  () => {
    program('ldd', 'case "$1" in */electron) echo "libnss3.so => not found";; esac');
    program('apt-cache', '[ "$2" = libasound2t64 ] && echo found');
    program('apt-get', `echo "$@" >> ${root}/calls`);
    const names = 'libgtk-3-0 libnss3 libasound2t64 libgbm1 xvfb';
    const ensure = () => ensureSystemPackages(join(root, 'electron'), { Xvfb: 'xvfb', ldd: 'libc-bin' });

    vi.spyOn(process, 'getuid').mockReturnValue(1000);
    expect(ensure).toThrow(new RegExp(`^sudo apt-get .* install -y ${names}$`, 'm'));
    expect(fs.existsSync(join(root, 'calls'))).toBe(false);

    vi.spyOn(process, 'getuid').mockReturnValue(0);
    ensure();
    expect(fs.readFileSync(join(root, 'calls'), 'utf8')).toMatch(new RegExp(`^install .* ${names}$`, 'm'));
  },
);
