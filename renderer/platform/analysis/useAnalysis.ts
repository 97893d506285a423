import { onScopeDispose, shallowRef, watch, type ShallowRef } from 'vue';
import { analysisText } from '@shared/locale/analysis';
import { say, type Phrase } from '@shared/locale/phrase';
import { QuestionError } from '@shared/table/ruling';
import type { Scenario } from '@shared/scenario/types';
import { analyse } from './client';
import type { InputOf, JobName, OutputOf } from './protocol';

/** A job that has been overtaken may still finish within this time, so that quick ones follow a drag. */
const GRACE_MS = 250;

export interface Analysis<Output> {
  /** The latest answer. While `busy`, it is for an earlier question. */
  result: Readonly<ShallowRef<Output | undefined>>;
  /** Why there is no answer. */
  fault: Readonly<ShallowRef<Phrase | undefined>>;
  busy: Readonly<ShallowRef<boolean>>;
}

/** Keeps a job's answer up to date with whatever `ask` reads; null asks nothing. It stops with its scope. */
export function useAnalysis<Name extends JobName>(
  name: Name,
  ask: () => { scenario: Scenario; input: InputOf<Name> } | null,
): Analysis<OutputOf<Name>> {
  const result = shallowRef<OutputOf<Name>>();
  const fault = shallowRef<Phrase>();
  const busy = shallowRef(false);
  let waiting: ReturnType<typeof ask> = null;
  let running: { controller: AbortController; since: number } | undefined;

  async function runWaiting(): Promise<void> {
    while (waiting) {
      const { scenario, input } = waiting;
      const controller = new AbortController();
      waiting = null;
      running = { controller, since: performance.now() };
      try {
        const output = await analyse<Name>(name, scenario, input, controller.signal);
        if (!controller.signal.aborted) [result.value, fault.value] = [output, undefined];
      } catch (error) {
        if (controller.signal.aborted) continue;
        result.value = undefined;
        fault.value = error instanceof QuestionError ? error.says : say(analysisText.failed);
        if (!(error instanceof QuestionError)) reportError(error);
      }
    }
    running = undefined;
    busy.value = false;
  }

  function follow(question: ReturnType<typeof ask>): void {
    const isFirstToWait = waiting === null;
    waiting = question;
    busy.value = question !== null;
    if (!question) {
      running?.controller.abort();
      result.value = fault.value = undefined;
    } else if (!running) void runWaiting();
    else if (isFirstToWait) {
      const { controller, since } = running;
      setTimeout(() => controller.abort(), since + GRACE_MS - performance.now());
    }
  }

  watch(ask, follow, { immediate: true });
  onScopeDispose(() => follow(null));
  return { result, fault, busy };
}
