import { watchDebounced } from '@vueuse/core';
import { computed, shallowRef, type ComputedRef } from 'vue';
import { Findings, type Finding } from '@shared/checks/findings';
import { shortPieces } from '@shared/checks/pieceCounts';
import { quickChecks } from '@shared/checks/quick';
import type { Scenario } from '@shared/scenario/types';
import { useAnalysis } from '@renderer/platform/analysis/useAnalysis';
import { useDocument } from '@renderer/document/document';
import { language } from '@renderer/ui/i18n';
import { useBox } from '../box/store';

type LiveFindings = ComputedRef<readonly Finding[]>;

/** Typing and nudging make many edits in a row, and only the last is worth a search. */
const PAUSE_MS = 400;

function quickFindings(): LiveFindings {
  const [document, store] = [useDocument(), useBox()];
  return computed(() => [
    ...quickChecks(document.settled),
    ...shortPieces(document.settled, store.box, language.value),
  ]);
}

/** The checks that need routes and sight, from the worker. Until it answers again, its last answer stays. */
function slowFindings(): LiveFindings {
  const document = useDocument();
  const current = (): { scenario: Scenario; load: number } => ({ scenario: document.settled, load: document.loads });
  const paused = shallowRef(current());
  watchDebounced(current, (now) => (paused.value = now), { debounce: PAUSE_MS });
  const { result } = useAnalysis('checks', () => {
    const { scenario, load } = paused.value;
    const hasWork = scenario.units.length + scenario.objectives.length + scenario.triggers.length > 0;
    return hasWork && load === document.loads ? { scenario, input: undefined } : null;
  });
  return computed(() => result.value ?? []);
}

function ruleFindings(): LiveFindings {
  const document = useDocument();
  const findings = new Findings();
  return computed(() => findings.refresh(document.world));
}

/** Each starts a list of findings that follows the open scenario. */
export const FINDING_SOURCES = [quickFindings, slowFindings, ruleFindings];
