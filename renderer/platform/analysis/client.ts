import { QuestionError } from '@shared/table/ruling';
import type { Scenario } from '@shared/scenario/types';
import { deltaBetween } from './delta';
import type { InputOf, JobName, OutputOf, Reply, Request } from './protocol';

/** A cancelled job that never yields gets this long; then the worker is replaced. */
const PATIENCE_MS = 2000;
/** An idle worker is let go, with its memory. */
const IDLE_MS = 60_000;

interface Call {
  name: string;
  scenario: Scenario;
  input: unknown;
  resolve(output: unknown): void;
  reject(reason: unknown): void;
}

/** Runs a job in a worker. It rejects with a `QuestionError` as the rules do, or with the signal's reason. */
export type Analyse = <Name extends JobName>(
  name: Name,
  scenario: Scenario,
  input: InputOf<Name>,
  signal?: AbortSignal,
) => Promise<OutputOf<Name>>;

let createWorker: () => Worker;

export function setWorker(create: () => Worker): void {
  createWorker = create;
}

/** A worker of its own, for long work that must not hold up the rest. It starts with its first job. */
export function createAnalyst(): Analyse {
  const calls = new Map<number, Call>();
  /** The timers of cancelled calls that the worker has not let go of yet. */
  const overdue = new Map<number, ReturnType<typeof setTimeout>>();
  let worker: Worker | undefined;
  let sent: Scenario | undefined;
  let idleTimer: ReturnType<typeof setTimeout> | undefined;
  let lastId = 0;

  function stop(): void {
    worker?.terminate();
    worker = sent = undefined;
    overdue.forEach((timer) => clearTimeout(timer));
    overdue.clear();
  }

  function receive(reply: Reply): void {
    const call = calls.get(reply.id);
    calls.delete(reply.id);
    clearTimeout(overdue.get(reply.id));
    overdue.delete(reply.id);
    clearTimeout(idleTimer);
    if (calls.size === 0) idleTimer = setTimeout(stop, IDLE_MS);
    if (reply.kind === 'done') call?.resolve(reply.output);
    if (reply.kind === 'refused') call?.reject(new QuestionError(reply.field, reply.says));
    if (reply.kind === 'failed') call?.reject(reply.error);
  }

  function start(): Worker {
    const started = createWorker();
    started.onmessage = (event: MessageEvent<Reply>) => receive(event.data);
    started.onerror = (event) => {
      stop();
      calls.forEach((call) => call.reject(new Error(`The analysis worker stopped: ${event.message}`)));
      calls.clear();
    };
    return started;
  }

  function send(id: number, { name, scenario, input }: Call): void {
    clearTimeout(idleTimer);
    worker ??= start();
    worker.postMessage({ kind: 'run', id, name, input, delta: deltaBetween(sent, scenario) } satisfies Request);
    sent = scenario;
  }

  function restart(): void {
    stop();
    calls.forEach((call, id) => send(id, call));
  }

  return (name, scenario, input, signal) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const id = ++lastId;
      const call: Call = { name, scenario, input, resolve, reject };
      send(id, call);
      calls.set(id, call);
      signal?.addEventListener('abort', () => {
        if (!calls.delete(id)) return;
        worker?.postMessage({ kind: 'cancel', id } satisfies Request);
        overdue.set(id, setTimeout(restart, PATIENCE_MS));
        reject(signal.reason);
      });
    });
}

/** The worker that the findings, the overlays and the routes share. */
export const analyse = createAnalyst();
