import { defineStore } from 'pinia';
import { shallowRef, watch } from 'vue';
import { withPicked, type Picked, type Step } from '@shared/catalogue/missionTemplates';
import type { Scenario } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { language } from '@renderer/ui/i18n';
import { useTools } from '../tools/toolStore';

export interface Request {
  step: Step;
  take(picks: Picked[]): void;
  /** What has been picked so far: the scenario with the new things in it, and the ids to light up. */
  shown?(): { draft?: Scenario; ids: readonly string[] };
}

const TOOL = 'place';

/** What Story is waiting for the user to click on the map. Escape or another tool ends it. */
export const usePicking = defineStore('picking', () => {
  const [document, tools] = [useDocument(), useTools()];
  const request = shallowRef<Request>();

  function ask(next: Request): void {
    request.value = next;
    tools.pick(TOOL);
  }

  function stop(): void {
    if (tools.active === TOOL) tools.pick();
  }

  /** Puts what was picked to use, in the same undo step that makes any new zone or marker of it. */
  function use(picks: Picked[], change: (scenario: Scenario, ids: string[]) => Scenario): void {
    const { step } = request.value!;
    document.edit((scenario) => change(...withPicked(scenario, picks, step, language.value)));
    if (!step.many) stop();
  }

  const askFor = (step: Step, change: (scenario: Scenario, id: string) => Scenario): void =>
    ask({ step, take: (picks) => use(picks, (scenario, [id]) => change(scenario, id!)) });

  watch(
    () => tools.active,
    (active) => active === TOOL || (request.value = undefined),
    { flush: 'sync' },
  );

  return { request, ask, askFor, use, stop };
});
