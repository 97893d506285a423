import { defineStore } from 'pinia';
import { computed, markRaw, shallowRef, watch } from 'vue';
import { isByDice, shotsLeft, shotToRoll } from '@shared/game/combat';
import { isAttack, isYes, judge, logRuling, type Dispute } from '@shared/game/disputes';
import { closeCall, unconfirmedIn } from '@shared/game/doubt';
import { boutsIn, ordersFor, spentByAsking } from '@shared/game/settling';
import { slowedBy } from '@shared/game/markers';
import type { Action, GameEvent, GameState } from '@shared/game/types';
import { doubtText } from '@shared/locale/disputes';
import { say, type Phrase } from '@shared/locale/phrase';
import type { Ruling } from '@shared/table/ruling';
import { useAnalysis } from '@renderer/platform/analysis/useAnalysis';
import { useRotationCheck } from '@renderer/referee/takeoff/useRotationCheck';
import { useRecord } from '../record/store';
import { perform } from '../record/perform';
import { attempt, type Attempt } from '@renderer/referee/attempt';
import { useFocus } from './focus';

/** The dispute on screen. Its verdict follows the map, so correcting a figure's place corrects the answer. */
export const useDispute = defineStore('gameDispute', () => {
  const record = useRecord();
  const focus = useFocus();
  const question = shallowRef<Dispute | null>(null);
  const overruled = shallowRef(false);
  /** The players have typed in what the tape shows, so the map is no longer in doubt. */
  const measured = shallowRef(false);
  /** What came of it, once that is on record. */
  const outcome = shallowRef<{ events: GameEvent[]; before: GameState; why?: Phrase } | null>(null);
  let logged: boolean | 'close' | undefined;

  /** The question, while all that it names is on the table. */
  const live = computed(() => {
    const asked = question.value;
    if (!asked || !record.isOpen) return null;
    const ids = 'target' in asked ? [asked.unit, asked.target] : [asked.unit];
    const { figures, solids } = record.now.world;
    return ids.every((id) => figures.has(id) || solids.has(id)) ? asked : null;
  });
  const ranLastTurn = computed(() => !!live.value && record.state.units.get(live.value.unit)!.ranLastTurn);
  const slowed = computed(() => (live.value ? slowedBy(record.state, live.value.unit) : 0));

  const search = useAnalysis('wayThere', () =>
    live.value?.ask === 'move'
      ? { scenario: record.table, input: { ...live.value, ranLastTurn: ranLastTurn.value, slowed: slowed.value } }
      : null,
  );
  // While a search runs, its result is still that of the question before.
  const way = computed(() => (search.busy.value ? undefined : search.result.value));

  const rotation = useRotationCheck(() =>
    live.value?.ask === 'takeoff' ? { world: record.now.world, dragons: [live.value.unit] } : undefined,
  );

  const asking = computed((): Attempt<Ruling | undefined> => {
    const asked = live.value;
    // The men of a settled order need not be judged again.
    if (!asked || (outcome.value && asked.ask !== 'shot')) return { answer: undefined };
    if (asked.ask === 'move') return search.fault.value ? { fault: search.fault.value } : { answer: way.value?.ruling };
    return attempt(() => judge(record.now, asked));
  });
  const verdict = computed(() => asking.value.answer);
  const saysYes = computed(() => !!verdict.value && isYes(verdict.value));
  const isOnTrust = computed(() => !record.isOpen || record.onScreen || measured.value || overruled.value);
  const toMeasure = computed(() =>
    verdict.value && !isOnTrust.value ? closeCall(record.now.world, live.value!, verdict.value) : null,
  );
  const isByTape = computed(() => !!live.value && 'distance' in live.value && live.value.distance !== undefined);

  /** The verdict's numbers, if it is on a shot by dice. One that the umpire allows has them too. */
  const shot = computed(() => {
    const [asked, ruling] = [live.value, verdict.value];
    if (asked?.ask !== 'shot' || !ruling || !isByDice(ruling)) return undefined;
    return overruled.value ? attempt(() => shotToRoll(record.now, { ...asked, overrule: true }).ruling).answer : ruling;
  });

  /** The answer that stands, the umpire's word included. */
  const allowed = computed(() => (overruled.value ? !saysYes.value : !!verdict.value?.legal));
  const bouts = computed(() => {
    const [asked, ruling] = [live.value, verdict.value];
    if (!asked || !ruling || !allowed.value || !isAttack(asked)) return [];
    return attempt(() => boutsIn(record.now, asked, ruling, overruled.value)).answer ?? [];
  });
  const orders = (dice?: number[]): Action[] =>
    live.value && isAttack(live.value) ? ordersFor(record.now, live.value, overruled.value, dice) : [];

  /** A shot is settled and the weapon has more, so a click on another enemy names the next one's target. */
  const hasShotsLeft = computed(() => {
    const asked = question.value;
    if (asked?.ask !== 'shot' || !outcome.value || !record.isOpen) return false;
    const isThere = record.state.units.get(asked.unit)!.status === 'table';
    return isThere && shotsLeft(record.now, asked.unit, asked.weapon, asked.moved) > 0;
  });

  /** Whether the verdict on screen, which is not yet settled, depends on where a figure is. */
  const concerns = (id: string): boolean =>
    !outcome.value &&
    !!live.value &&
    (live.value.unit === id ||
      !!verdict.value?.dependsOn.includes(id) ||
      ('target' in live.value && live.value.target === id));

  function ask(next: Dispute | null): void {
    question.value = next;
    overruled.value = measured.value = false;
    outcome.value = null;
    logged = undefined;
    focus.aim = null;
    const ruling = verdict.value;
    const spent = next && ruling ? spentByAsking(record.now, next, ruling) : [];
    if (spent.length > 0) settle(spent, ruling!.says);
  }

  function amend(changes: Partial<Dispute>): void {
    question.value = { ...question.value, ...changes } as Dispute;
    overruled.value = false;
    outcome.value = null;
    // What the tape says, or another way of moving, goes into the log even if the answer is the same.
    if (['distance', 'cover', 'tops', 'level', 'run'].some((key) => key in changes)) logged = undefined;
  }

  function overrule(): void {
    overruled.value = !overruled.value;
    perform(logRuling(live.value!, { ...verdict.value!, legal: saysYes.value }, overruled.value));
  }

  function settle(actions: Action[], why?: Phrase): void {
    const before = record.state;
    const events = perform(...actions);
    if (events.length > 0) outcome.value = { events, before, why };
  }

  // A verdict goes into the log when it is given, and again if a correction turns it round or ends the doubt.
  watch(verdict, (ruling) => {
    if (!ruling || record.onScreen || outcome.value) return;
    const isClose = !measured.value && closeCall(record.now.world, live.value!, ruling) !== null;
    const answer = isClose ? 'close' : saysYes.value;
    if (answer === logged) return;
    logged = answer;
    overruled.value = false;
    const says = isClose ? say(doubtText.onlyByMap, { verdict: ruling.says }) : ruling.says;
    perform(logRuling(live.value!, { ...ruling, says }));
  });
  watch([() => focus.id, () => record.rewinds, () => record.step], () => ask(null), { flush: 'sync' });

  return {
    question,
    live,
    verdict,
    way,
    shot,
    rotation: markRaw(rotation),
    fault: computed(() => asking.value.fault),
    allowed,
    bouts,
    orders,
    saysYes,
    overruled,
    measured,
    outcome,
    hasShotsLeft,
    toMeasure,
    unconfirmed: computed(() =>
      verdict.value && !isOnTrust.value && !isByTape.value ? unconfirmedIn(record.state, verdict.value) : [],
    ),
    ask,
    concerns,
    amend,
    overrule,
    settle,
  };
});
