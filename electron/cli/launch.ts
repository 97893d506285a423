import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runtimeText } from '@shared/locale/runtime';
import { JOB_VARIABLE, sandboxSwitches } from '../runtime/arguments';
import { displayPrograms, hasDisplay, openDisplay } from '../runtime/display';
import { findElectron } from '../runtime/find';
import { CommandFailure } from './command';

/** Every chunk of the build lies in out/main/. */
const PACKAGE_ROOT = join(fileURLToPath(import.meta.url), '../../..');
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

async function runElectron(executable: string, args: string[], env: NodeJS.ProcessEnv): Promise<number> {
  const onWindows = process.platform === 'win32';
  const child = spawn(executable, [PACKAGE_ROOT, ...sandboxSwitches(), '--log-level=3', ...args], {
    // Windows' console garbles Electron's UTF-8, but not Node's.
    stdio: onWindows ? ['ignore', 'pipe', 'pipe', 'ipc'] : 'inherit',
    // Ctrl+C reaches it once, from us; a second signal would cut its shutdown short.
    detached: true,
    // Editors built on Electron leave this variable in their terminals.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined, ...env },
  });
  child.stdout?.setEncoding('utf8').pipe(process.stdout);
  child.stderr?.setEncoding('utf8').pipe(process.stderr);
  // On Windows any signal kills outright, so there it is asked to quit.
  for (const signal of STOP_SIGNALS) process.on(signal, () => (onWindows ? child.send('quit') : child.kill(signal)));
  const [status] = (await once(child, 'close')) as [number | null];
  return status ?? 2;
}

/** Opens the editor and waits until it is closed. */
export function runEditor(args: string[]): Promise<number> {
  if (!hasDisplay()) throw new CommandFailure([runtimeText.noDisplay]);
  return runElectron(findElectron(), args, {});
}

/** Has Electron print, apart from the user's editor and data, and gives its exit status. */
export async function runPrintJob(input: unknown): Promise<number> {
  const executable = findElectron(displayPrograms());
  const display = await openDisplay();
  const data = await mkdtemp(join(tmpdir(), 'parapet-job-'));
  try {
    const env = { ...display.env, [JOB_VARIABLE]: JSON.stringify(input) };
    return await runElectron(executable, [`--user-data-dir=${data}`, '--disable-gpu'], env);
  } finally {
    display.close();
    await rm(data, { recursive: true, force: true, maxRetries: 5 });
  }
}
