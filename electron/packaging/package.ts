import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { electronVersionIn, findElectronFolder } from '../runtime/find';
import { run } from '../runtime/programs';
import { name, version } from '../../package.json';

// `npm run package`: the app as a folder and an archive, for this machine, with no download but Electron itself.
// Installers need electron-builder's own tools, and are the release workflow's job.

const [output = 'dist'] = process.argv.slice(2);
const electron = findElectronFolder();
const config = { electronDist: electron, electronVersion: electronVersionIn(electron), 'directories.output': output };
const builder = createRequire(import.meta.url).resolve('electron-builder/cli.js');
const options = Object.entries(config).map(([key, value]) => `--config.${key}=${value}`);

const { status } = spawnSync(process.execPath, [builder, '--dir', '--publish=never', ...options], { stdio: 'inherit' });
if (status !== 0) process.exit(status ?? 1);

if (process.platform === 'linux') {
  const folder = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
  // Electron's demonstration app comes along with a supplied Electron.
  rmSync(join(output, folder, 'resources/default_app.asar'), { force: true });
  const stem = `${name}-${version}-linux-${process.arch}`;
  run('tar', ['-czf', `${stem}.tar.gz`, `--transform=s/^${folder}/${stem}/`, folder], { cwd: output });
  console.log(`Packed ${join(output, stem)}.tar.gz`);
}
