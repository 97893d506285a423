import { watchDebounced } from '@vueuse/core';
import { computed, shallowRef, type Ref } from 'vue';
import type { Finding } from '@shared/checks/findings';
import type { Scenario } from '@shared/scenario/types';
import { useAnalysis } from '@renderer/platform/analysis/useAnalysis';
import { useDocument } from '@renderer/document/document';
import type job from './checks.job';

/** Typing and nudging make many edits in a row, and only the last is worth a search. */
const PAUSE_MS = 400;

/** The checks that need routes and sight, from the worker. Until it answers again, its last answer stays. */
export default function slowFindings(): Readonly<Ref<readonly Finding[]>> {
  const document = useDocument();
  const current = (): { scenario: Scenario; load: number } => ({ scenario: document.settled, load: document.loads });
  const paused = shallowRef(current());
  watchDebounced(current, (now) => (paused.value = now), { debounce: PAUSE_MS });
  const { result } = useAnalysis<typeof job>('checks', () => {
    const { scenario, load } = paused.value;
    const hasWork = scenario.units.length + scenario.objectives.length > 0;
    return hasWork && load === document.loads ? { scenario, input: null } : null;
  });
  return computed(() => result.value ?? []);
}
