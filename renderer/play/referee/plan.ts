import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { diceFor } from '@shared/game/dice';
import { judgeMove, legTo, moveEvent, unhinderedEnd } from '@shared/game/moves';
import { poseOfUnit } from '@shared/game/state';
import { outOfTurn } from '@shared/game/turnOrder';
import { roundPoint, type Point } from '@shared/geometry/vector';
import type { MoveRuling, Order } from '@shared/rules/movementTypes';
import { movesByDie } from '@shared/scenario/accessors';
import { useRecord } from '../record/store';
import { attempt, type Attempt } from './attempt';
import { useFocus } from './focus';

/** A move of the chosen figure that is being plotted, or that the rules have refused. */
export const usePlan = defineStore('gamePlan', () => {
  const record = useRecord();
  const focus = useFocus();
  /** Each step is one click's orders; `null` while nothing is plotted. */
  const steps = shallowRef<readonly (readonly Order[])[] | null>(null);
  const orders = computed(() => steps.value?.flat() ?? []);

  /** Where the orders so far leave the figure. */
  const end = computed(() => unhinderedEnd(record.world, poseOfUnit(focus.figure!.unit), orders.value));

  const judge = (more: readonly Order[] = []): Attempt<MoveRuling> =>
    attempt(() => judgeMove(record.state, record.world, focus.id!, [...orders.value, ...more]));

  const leg = (to: Point, guarded = false): Order[] =>
    legTo(record.world.figure(focus.id!).profile, end.value, roundPoint(to), guarded);

  /** Rolls the manoeuvre die, unless the players have entered their own. */
  function rollDie(): void {
    const { state, game } = record;
    const { unit, deeds } = focus.figure!;
    if (deeds.die || !movesByDie(record.world.figure(unit.id).profile) || outOfTurn(state, unit.id, 'move')) return;
    record.record({ type: 'die', unit: unit.id, die: diceFor(game.seed, state.turn, unit.id, 'manoeuvre')() });
  }

  function begin(): void {
    rollDie();
    steps.value ??= [];
  }

  function go(): void {
    const event = orders.value.length > 0 && judge().value && moveEvent(record.state, record.world, focus.id!, orders.value);
    steps.value = null;
    if (event) record.record(event);
  }

  /** Adds to the move being plotted. With none, legal orders are carried out at once. */
  function give(more: readonly Order[]): void {
    if (more.length === 0) return;
    const isPlotting = steps.value !== null;
    begin();
    steps.value = [...steps.value!, more];
    if (!isPlotting && judge().value?.legal) go();
  }

  const cancel = (): void => void (steps.value = null);
  watch([() => focus.id, () => focus.figure?.status, () => record.rewinds, () => record.step], cancel, { flush: 'sync' });

  return {
    steps,
    orders,
    end,
    answer: computed(() => (steps.value ? judge() : null)),
    judge,
    leg,
    rollDie,
    begin,
    give,
    go,
    cancel,
    stepBack: () => (steps.value = steps.value?.slice(0, -1) ?? null),
  };
});
