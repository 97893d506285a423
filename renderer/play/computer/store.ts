import { promiseTimeout } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { LiveGame } from '@shared/game/live';
import { openChoices } from '@shared/game/records';
import { computerOf } from '@shared/game/seats';
import type { Action, GameEvent } from '@shared/game/types';
import { computerText, type paceText } from '@shared/locale/computer';
import { say } from '@shared/locale/phrase';
import { afterPlanned, hasComputer, isDueToRest, peopleIn, stintOf, type Stint } from '@shared/players/opponent';
import { createAnalyst } from '@renderer/platform/analysis/client';
import { useMode } from '@renderer/ui/mode';
import { toast } from '@renderer/ui/toasts';
import { byTape } from '../byTape';
import { useRecord } from '../record/store';

const PACE_MS: Record<keyof typeof paceText, number> = { slow: 1500, steady: 600, fast: 150 };
/** These put nothing on the map, so there is nothing to wait for. */
const UNSEEN: readonly Action['do'][] = ['die', 'choose', 'initiative'];

const think = createAnalyst();

/** Plays the computer's sides of the open game: thinks in a worker, and then shows the actions one by one. */
export const useComputer = defineStore('gameComputer', () => {
  const [record, shown] = [useRecord(), useMode()];
  const pace = shallowRef<keyof typeof paceText>('steady');
  const isPaused = shallowRef(false);
  /** The actions that have been thought of. They hold only while the game is `at` the moment that they have led to. */
  const plan = shallowRef<{ at: LiveGame; stint: Stint; actions: Action[]; done: number }>();
  /** In simultaneous play, the moment at which the people said that they had finished. */
  const finishedAt = shallowRef<LiveGame>();
  /** The moment at which a person last gave a side to the computer. */
  const takenAt = shallowRef<LiveGame>();
  /** The last event of each stint that has been played out. One that leaves the turn open would else come again. */
  const played = new WeakSet<GameEvent>();
  let isSkipping = false;

  const current = computed(() => (record.isOpen && plan.value?.at === record.now ? plan.value : undefined));
  const stint = computed((): Stint | undefined => {
    if (!record.isOpen) return undefined;
    if (current.value && current.value.done < current.value.actions.length) return current.value.stint;
    const due = stintOf(record.now, finishedAt.value === record.now, takenAt.value === record.now);
    return due?.then || !played.has(record.game.events.at(-1)!) ? due : undefined;
  });
  /** The computer may end the first turn, after which it would be too late for these. */
  const awaited = computed(() => (stint.value?.then?.do === 'next' ? openChoices(record.now) : []));
  const mayPlay = computed(
    () =>
      !!stint.value &&
      !isPaused.value &&
      awaited.value.length === 0 &&
      record.step === null &&
      shown.mode === 'play' &&
      !byTape.value,
  );

  /** All that the computer does is undone with the order that let it, so undo goes back to a person's turn. */
  function carryOut(count: number): void {
    const { stint: playing, actions, done } = current.value!;
    const start = record.now;
    const after = afterPlanned(start, actions.slice(done, done + count));
    const standsAlone = done === 0 && (finishedAt.value === start || peopleIn(start).length === 0);
    const at = after.asOneOrderSince(standsAlone ? start : start.withEvents(start.record.events.slice(0, -1)));
    const isOver = done + count >= actions.length;
    if (isOver && !playing.then) played.add(at.record.events.at(-1)!);
    // What follows at once, such as a dice-off, is skipped with it.
    isSkipping &&= !isOver || (peopleIn(at).length > 0 && !!playing.then && !!stintOf(at));
    plan.value = { at, stint: playing, actions, done: done + count };
    if (at !== start) record.advance(at);
    if (!isDueToRest(start, at)) return;
    isPaused.value = true;
    toast(say(computerText.rests, { n: start.state.turn }));
  }

  async function takeStep(signal: AbortSignal): Promise<void> {
    const { now } = record;
    if (!current.value || current.value.done >= current.value.actions.length) {
      const { scenario, ...rest } = now.record;
      const due = stint.value!;
      const actions = await think('stint', scenario, { record: rest, stint: due }, signal);
      plan.value = { at: now, stint: due, actions, done: 0 };
      if (actions.length === 0) carryOut(0);
      return;
    }
    const { actions, done } = current.value;
    const unseen = actions.slice(done).findIndex((action) => !UNSEEN.includes(action.do));
    if (done > 0 && !isSkipping) await promiseTimeout(PACE_MS[pace.value]);
    if (!signal.aborted) carryOut(isSkipping || unseen < 0 ? actions.length - done : unseen + 1);
  }

  function fail(error: unknown): void {
    isPaused.value = true;
    toast(computerText.failed, { tone: 'bad' });
    reportError(error);
  }

  function skip(): void {
    isSkipping = true;
    isPaused.value = false;
    if (current.value && current.value.done < current.value.actions.length) carryOut(Infinity);
  }

  /** Takes over "Next turn" if the computer has still to act in this one. While it plays, that skips to the end. */
  function takesOver(): boolean {
    if (stint.value) {
      skip();
      return true;
    }
    if (record.state.side !== null || !hasComputer(record.now) || !stintOf(record.now, true)?.sides.length)
      return false;
    finishedAt.value = record.now;
    isPaused.value = false;
    return true;
  }

  watch(
    () => mayPlay.value && [record.now, plan.value],
    (isOn, _, onCleanup) => {
      if (!isOn) return;
      const controller = new AbortController();
      onCleanup(() => controller.abort());
      takeStep(controller.signal).catch((error: unknown) => controller.signal.aborted || fail(error));
    },
    { immediate: true },
  );
  // After an undo into the computer's turn it waits, or it would at once do again what was undone.
  watch(
    () => record.rewinds,
    () => {
      isSkipping = false;
      finishedAt.value = undefined;
      isPaused.value = record.canRedo && !!stint.value;
    },
  );
  watch(
    () => record.isOpen && record.now,
    (now, before) => {
      if (!now || !before) return;
      // Making a choice that the computer waited for does not reopen the people's turn.
      if (before === finishedAt.value && now.record.events.at(-1)?.type === 'choice') finishedAt.value = now;
      if (now.state === before.state && peopleIn(before).some((side) => computerOf(now, side))) takenAt.value = now;
    },
  );
  watch(stint, (due) => (isPaused.value &&= !!due));

  return { pace, isPaused, current, stint, awaited, skip, takesOver };
});
