import { dirname, join } from 'node:path';
import { runtimeText } from '@shared/locale/runtime';
import { announce, isOnPath, run, tryRun, words } from './programs';

/** Debian's names. Together they bring in every library that Electron links to. */
const ELECTRON_PACKAGES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'];

const lacks = (binary: string, library = ''): boolean =>
  (tryRun('ldd', [binary]) ?? '').split('\n').some((line) => line.includes(library) && line.includes('=> not found'));

const mayInstall = (): boolean => process.getuid?.() === 0 && isOnPath('apt-get');

/** Only root can; a failure shows up in the step that needs the lists. */
export function refreshPackageLists(): void {
  if (mayInstall()) tryRun('apt-get', ['update', '-qq']);
}

/** Since 2024 some libraries go by a name that ends in t64. */
const localName = (name: string): string =>
  name.startsWith('lib') && tryRun('apt-cache', ['show', `${name}t64`]) ? `${name}t64` : name;

/** Installs them as root; anyone else gets the line to paste. */
function install(packages: readonly string[]): void {
  if (packages.length === 0) return;
  refreshPackageLists();
  const names = packages.map(localName);
  if (!mayInstall()) throw new Error(words(runtimeText.missingPackages, { names: names.join(' ') }));
  announce(runtimeText.installing, { names: names.join(' ') });
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...names], {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

/** On Linux, makes sure of Electron's libraries and of some programs, each given with its Debian package. */
export function ensureSystemPackages(electron: string, programs: Readonly<Record<string, string>>): void {
  if (process.platform !== 'linux') return;
  const forElectron = lacks(electron) ? ELECTRON_PACKAGES : [];
  // Only the ANGLE that the conda-forge route borrows from Debian links to this one.
  const forWebgl = lacks(join(dirname(electron), 'libGLESv2.so'), 'libXNVCtrl') ? ['libxnvctrl0'] : [];
  const forPrograms = Object.entries(programs).flatMap(([program, name]) => (isOnPath(program) ? [] : [name]));
  install([...new Set([...forElectron, ...forWebgl, ...forPrograms])]);
}
