import { app } from 'electron';
import { writesFinished } from '../disk/write';
import { byFileName } from '../plugins';

/** Work that a command has Electron do with no editor: the default export of a `NAME.job.ts`. Gives the exit status. */
export type Job = (input: unknown) => Promise<number>;

const jobs = byFileName(import.meta.glob<Job>('./**/*.job.ts', { import: 'default' }));

/** Runs the job that `runElectronJob` asked for, and exits. */
export async function runJob(request: string): Promise<void> {
  let status = 2;
  try {
    const { name, input } = JSON.parse(request) as { name: string; input: unknown };
    const job = await jobs.get(name)?.();
    if (!job) throw new Error(`There is no job called ${name}.`);
    status = await job(input);
    await writesFinished();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
  }
  app.exit(status);
}
