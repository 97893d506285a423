import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { runtimeText } from '@shared/locale/runtime';
import { canUseCondaForge, layOutFromCondaForge } from './condaForge';
import { announce, run, words } from './programs';
import { ensureSystemPackages } from './systemPackages';

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};
const DOWNLOAD_LIMIT_MS = 20 * 60_000;

const executableIn = (folder: string): string => join(folder, EXECUTABLES[process.platform] ?? 'electron');
const holdsElectron = (folder: string): boolean => existsSync(executableIn(folder));

export const electronVersionIn = (folder: string): string =>
  readFileSync(join(folder, 'version'), 'utf8').trim().replace(/^v/, '');

function npmPackageFolder(): string | undefined {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    return undefined;
  }
}

/** By the first route that works: the override, an earlier copy, Electron's own download, conda-forge. */
export function findElectronFolder(): string {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) {
    if (holdsElectron(override)) return resolve(override);
    throw new Error(words(runtimeText.badOverride, { path: executableIn(override) }));
  }

  const npmPackage = npmPackageFolder();
  const downloaded = npmPackage && join(npmPackage, 'dist');
  const cached = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'parapet', 'electron');
  const earlier = [downloaded, cached].find((folder) => folder && holdsElectron(folder));
  if (earlier) return earlier;

  if (downloaded) {
    announce(runtimeText.downloading);
    try {
      run(process.execPath, [join(npmPackage, 'install.js')], { timeout: DOWNLOAD_LIMIT_MS });
    } catch (error) {
      console.error((error as Error).message);
    }
    if (holdsElectron(downloaded)) return downloaded;
  }

  if (!canUseCondaForge()) throw new Error(words(runtimeText.notFound));
  announce(runtimeText.tryingConda);
  layOutFromCondaForge(cached);
  announce(runtimeText.laidOut, { version: electronVersionIn(cached), path: cached });
  return cached;
}

/** The path of an Electron that is ready to run. `programs` are others that are needed, with their Debian packages. */
export function findElectron(programs: Readonly<Record<string, string>> = {}): string {
  const executable = executableIn(findElectronFolder());
  ensureSystemPackages(executable, programs);
  return executable;
}
