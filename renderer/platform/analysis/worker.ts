import type { Job } from './job';
import type { Request } from './protocol';
import { createRunner } from './runner';

const modules = Object.entries(import.meta.glob<Job>('../../**/*.job.ts', { import: 'default' }));

async function load(name: string): Promise<Job> {
  const found = modules.find(([path]) => path.endsWith(`/${name}.job.ts`));
  if (!found) throw new Error(`There is no ${name}.job.ts`);
  return found[1]();
}

const take = createRunner(load, (reply) => postMessage(reply));
addEventListener('message', (event: MessageEvent<Request>) => take(event.data));
