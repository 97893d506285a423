import { QuestionError } from '@shared/table/ruling';
import type { World } from '@shared/table/world';
import { worldOf } from '@shared/rules/ruleSets';
import type { Scenario } from '@shared/scenario/types';
import { applyDelta } from './delta';
import type { Job, Reply, Request, Steps } from './protocol';

/** How long one job runs before the next has its turn, and messages are read. */
const SLICE_MS = 10;

interface Task {
  id: number;
  scenario: Scenario;
  job: Job;
  input: unknown;
  steps?: Steps<unknown>;
}

function* stepsOf(job: Job, world: World, input: unknown): Steps<unknown> {
  const result = job(world, input as never);
  const isSteps = Object.prototype.toString.call(result) === '[object Generator]';
  return isSteps ? yield* result as Steps<unknown> : result;
}

/** Resolves once the messages that are waiting have been read. A timer would be throttled. */
function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** The worker's side: takes requests, and runs their jobs in turns on one World. */
export function createRunner(
  jobs: Readonly<Record<string, Job>>,
  reply: (reply: Reply) => void,
): (request: Request) => void {
  const tasks = new Map<number, Task>();
  let latest: Scenario | undefined;
  let world: World | undefined;
  let isRunning = false;

  function finish(message: Reply): void {
    if (!tasks.has(message.id)) return;
    reply(message);
    tasks.delete(message.id);
  }

  function worldAt(scenario: Scenario): World {
    // An update that throws leaves its World half changed, so it is taken back only on success.
    const before = world;
    world = undefined;
    return (world = before ? before.update(scenario) : worldOf(scenario));
  }

  function runSlice(task: Task): void {
    const { id, job } = task;
    if (!tasks.has(id)) return;
    try {
      const current = worldAt(task.scenario);
      task.steps ??= stepsOf(job, current, task.input);
      const until = performance.now() + SLICE_MS;
      let step = task.steps.next();
      while (!step.done && performance.now() < until) step = task.steps.next();
      if (step.done) finish({ id, kind: 'done', output: step.value });
    } catch (error) {
      if (error instanceof QuestionError) finish({ id, kind: 'refused', field: error.field, says: error.says });
      else finish({ id, kind: 'failed', error });
    }
  }

  async function runAll(): Promise<void> {
    isRunning = true;
    while (tasks.size > 0) {
      for (const task of tasks.values()) {
        await pause();
        runSlice(task);
      }
    }
    isRunning = false;
  }

  return (request) => {
    if (request.kind === 'cancel') return finish({ id: request.id, kind: 'cancelled' });
    latest = applyDelta(latest, request.delta);
    tasks.set(request.id, { id: request.id, scenario: latest, job: jobs[request.name]!, input: request.input });
    if (!isRunning) void runAll();
  };
}
