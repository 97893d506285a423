import { app } from 'electron';
import { writesFinished } from '../disk/write';

/** Work that a command has Electron do with no editor. Gives the exit status. */
export type Job = (input: unknown) => Promise<number>;

const JOBS = new Map<string, () => Promise<{ default: Job }>>([['print', () => import('./print/print.job')]]);

/** Runs the job that `runElectronJob` asked for, and exits. */
export async function runJob(request: string): Promise<void> {
  let status = 2;
  try {
    const { name, input } = JSON.parse(request) as { name: string; input: unknown };
    const job = await JOBS.get(name)?.();
    if (!job) throw new Error(`There is no job called ${name}.`);
    status = await job.default(input);
    await writesFinished();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
  }
  app.exit(status);
}
