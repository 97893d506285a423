import { useThrottleFn } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, shallowRef, triggerRef, watch } from 'vue';
import { balanceText, changeText, whatIfText, type balanceViewText } from '@shared/locale/balance';
import { say } from '@shared/locale/phrase';
import { unplayableText } from '@shared/locale/playtest';
import { whatIfs, type Change } from '@shared/players/playtest/changes';
import { candidatesFor, improves, ranked, roundsFor, Trial, type Variant } from '@shared/players/playtest/compare';
import { FEWEST_TO_TELL, hasLeader } from '@shared/players/playtest/verdict';
import { EditRefused } from '@shared/scenario/edits';
import type { Scenario } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { ask } from '@renderer/ui/dialogs';
import { toast } from '@renderer/ui/toasts';
import { faultsIn, playUpTo } from './pool';

const REDRAW_MS = 300;
const MOST_OFFERED = 3;
/** A search plays several times this many games in all. */
const MOST_GAMES_A_SUGGESTION = 200;

interface Task {
  controller: AbortController;
  done: number;
  total: number;
}

/** The games played for one version of the scenario, and the changes tried on it. */
interface Study {
  trial: Trial;
  whatIfs: Variant[];
  /** `trying` counts the changes that are still in the running. */
  advice?: { offered: Variant[]; trying: number } | 'even';
}

export const useBalance = defineStore('balance', () => {
  const document = useDocument();
  const games = shallowRef(200);
  const view = shallowRef<keyof typeof balanceViewText>('forecast');
  const onMap = shallowRef({ falls: true, ways: true });
  /** The key of the only force that the map shows. */
  const force = shallowRef<string>();
  // These two change in place as games come in, and are then triggered.
  const study = shallowRef<Study>();
  const task = shallowRef<Task>();

  /** Undoing an edit, or applying a change that was tried, finds its games already played. */
  const studies = new WeakMap<Scenario, Study>();
  function studyOf(scenario: Scenario, trial = new Trial(scenario)): Study {
    if (!studies.has(scenario)) studies.set(scenario, { trial, whatIfs: [] });
    return studies.get(scenario)!;
  }

  const redraw = (): void => [study, task].forEach((changed) => triggerRef(changed));
  const redrawSoon = useThrottleFn(redraw, REDRAW_MS, true);

  function stop(): void {
    task.value?.controller.abort();
    task.value = undefined;
  }

  type Play = (trials: Trial[], games: number) => Promise<void>;

  /** Runs some work on the present scenario, in place of any other. It puts the games that it means to play in `total`. */
  async function begin(work: (present: Study, play: Play, task: Task) => Promise<void>): Promise<void> {
    stop();
    const own: Task = { controller: new AbortController(), done: 0, total: games.value };
    const { signal } = own.controller;
    task.value = own;
    const present = studyOf(document.settled);
    study.value = present;
    const count = (): void => {
      own.done++;
      void redrawSoon();
    };
    try {
      // The panel says why, but it learns of an edit a moment late.
      if ((await faultsIn(present.trial.scenario, signal)).length > 0) return;
      await work(present, (trials, upTo) => playUpTo(trials, upTo, signal, count), own);
    } catch (error) {
      if (signal.aborted) return;
      toast(balanceText.failed, { tone: 'bad' });
      reportError(error);
    } finally {
      if (task.value === own) stop();
      redraw();
    }
  }

  const lacking = (trial: Trial, upTo: number): number => Math.max(0, upTo - trial.games);

  function run(): Promise<void> {
    if (view.value === 'forecast') view.value = 'games';
    return begin(({ trial }, play) => play([trial], trial.games + games.value));
  }

  function tryChange({ label, make }: Change): void {
    let scenario: Scenario;
    try {
      scenario = make();
    } catch (error) {
      if (error instanceof EditRefused) return toast(error.reason, { tone: 'warn' });
      throw error;
    }
    void begin(async (present, play, own) => {
      const details = await faultsIn(scenario, own.controller.signal);
      if (details.length > 0) return void ask({ title: label, message: unplayableText.title, details });
      const isSame = (other: Variant): boolean => JSON.stringify(other.label) === JSON.stringify(label);
      const variant = present.whatIfs.find(isSame) ?? { label, trial: studyOf(scenario).trial };
      present.whatIfs = [variant, ...present.whatIfs.filter((other) => !isSame(other))];
      const upTo = present.trial.games >= FEWEST_TO_TELL ? present.trial.games : games.value;
      own.total = lacking(present.trial, upTo) + lacking(variant.trial, upTo);
      redraw();
      await play([present.trial, variant.trial], upTo);
    });
  }

  const suggest = (): Promise<void> =>
    begin(async (present, play, own) => {
      const { trial: base } = present;
      own.total = lacking(base, games.value);
      await play([base], games.value);
      if (!hasLeader(base)) return void (present.advice = 'even');

      let field: Variant[] = [];
      for (const variant of candidatesFor(base))
        if ((await faultsIn(variant.trial.scenario, own.controller.signal)).length === 0) field.push(variant);
      const rounds = roundsFor(Math.min(games.value, MOST_GAMES_A_SUGGESTION), field.length);
      rounds.forEach((round, n) => (own.total += round.entrants * (round.games - (rounds[n - 1]?.games ?? 0))));
      const advice = { offered: [] as Variant[], trying: 0 };
      present.advice = advice;
      try {
        for (const { games: upTo, entrants } of rounds) {
          field = field.slice(0, entrants);
          advice.trying = field.length;
          redraw();
          await play(
            field.map(({ trial }) => trial),
            upTo,
          );
          field = ranked(field, base);
          advice.offered = field.slice(0, MOST_OFFERED).filter((variant) => improves(variant, base));
        }
      } finally {
        advice.trying = 0;
        // A search that was cut short has not shown that nothing helps.
        if (own.done < own.total && advice.offered.length === 0 && present.advice === advice) delete present.advice;
      }
    });

  /** One undoable edit, after which the games that were played for it are the result. */
  function apply({ label, trial }: Variant): void {
    stop();
    studyOf(trial.scenario, trial);
    document.edit(() => trial.scenario);
    toast(say(whatIfText.applied, { change: label }), { tone: 'good' });
  }

  const changes = computed((): Change[] => {
    const { previous } = document;
    const lastEdit = previous && { label: say(changeText.lastEdit), make: () => previous };
    return [...(lastEdit ? [lastEdit] : []), ...whatIfs(document.settled)];
  });

  watch(
    () => document.settled,
    (scenario) => {
      const known = studies.get(scenario);
      if (!known?.trial.games || known === study.value) return;
      stop();
      study.value = known;
    },
  );
  watch(
    () => document.loads,
    () => {
      stop();
      study.value = force.value = undefined;
      view.value = 'forecast';
    },
  );

  return {
    games,
    view,
    onMap,
    force,
    study,
    task,
    changes,
    isOld: computed(() => !!study.value && study.value.trial.scenario !== document.settled),
    run,
    stop,
    tryChange,
    suggest,
    apply,
  };
});
