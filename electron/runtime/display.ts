import { spawn } from 'node:child_process';
import type { Readable } from 'node:stream';

export interface Display {
  /** What to add to the environment of a program that is to use it. */
  readonly env: Readonly<Record<string, string>>;
  close(): void;
}

export const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** What `openDisplay` will need, with its Debian package. */
export const displayPrograms = (): Record<string, string> => (hasDisplay() ? {} : { Xvfb: 'xvfb' });

/** The user's display or, on Linux with none, a new Xvfb. */
export async function openDisplay(): Promise<Display> {
  if (hasDisplay()) return { env: {}, close: () => undefined };
  // Xvfb picks a free number and writes it to descriptor 3 once it is listening.
  const server = spawn('Xvfb', ['-displayfd', '3', '-screen', '0', '2560x1600x24', '-nolisten', 'tcp', '-noreset'], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
    // Ctrl+C must not take the display away from a program that is still tidying up.
    detached: true,
  });
  const close = (): void => void server.kill();
  process.once('exit', close);
  const number = await new Promise<string>((resolve, reject) => {
    (server.stdio[3] as Readable).once('data', (data: Buffer) => resolve(data.toString().trim()));
    server.once('error', reject);
    server.once('exit', (status) => reject(new Error(`Xvfb stopped with status ${status}.`)));
  });
  return { env: { DISPLAY: `:${number}` }, close };
}
