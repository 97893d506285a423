import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { diceFor } from '@shared/game/dice';
import { askOfMove, judgeMove, moveEvent, unhinderedEnd } from '@shared/game/moves';
import { poseOfUnit } from '@shared/game/state';
import { outOfTurn } from '@shared/game/turnOrder';
import { roundPoint, type Point } from '@shared/geometry/vector';
import type { MoveQuestion, MoveRuling, Order } from '@shared/table/movementTypes';
import { ordersForFlight, ordersToward } from '@shared/paths/ordersThrough';
import { movesByDie } from '@shared/scenario/accessors';
import type { Flight } from '@shared/scenario/types';
import { useRecord } from '../record/store';
import { attempt, type Attempt } from '@renderer/referee/attempt';
import { useFocus } from './focus';

/** A move of the chosen figure that is being plotted, or that the rules have refused. */
export const usePlan = defineStore('gamePlan', () => {
  const record = useRecord();
  const focus = useFocus();
  /** Each step is one click's orders; `null` while nothing is plotted. */
  const steps = shallowRef<readonly (readonly Order[])[] | null>(null);
  /** Whether clicks add to it. A refused move is dropped by the next click instead. */
  const byWaypoints = shallowRef(false);
  const orders = computed(() => steps.value?.flat() ?? []);

  /** Where the orders so far leave the figure. */
  const end = computed(() => unhinderedEnd(record.world, poseOfUnit(focus.figure!.unit), orders.value));

  const judge = (more: readonly Order[] = []): Attempt<MoveRuling> =>
    attempt(() => judgeMove(record.state, record.world, focus.id!, [...orders.value, ...more]));

  const further = (ask: (question: MoveQuestion) => Order[]): Order[] =>
    attempt(() => askOfMove(record.state, record.world, focus.id!, orders.value, ask)).answer ?? [];
  const leg = (to: Point, keepFacing: boolean): Order[] =>
    further((question) => ordersToward(record.world, question, roundPoint(to), keepFacing));
  const level = (flight: Flight): Order[] => further((question) => ordersForFlight(record.world, question, flight));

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
    byWaypoints.value = true;
  }

  function go(): void {
    const event =
      orders.value.length > 0 && judge().answer && moveEvent(record.state, record.world, focus.id!, orders.value);
    cancel();
    if (event) record.record(event);
  }

  /** Adds to the move being plotted. With none, legal orders are carried out at once. */
  function give(ordersFor: () => Order[]): void {
    if (!byWaypoints.value) cancel();
    rollDie();
    const more = ordersFor();
    steps.value = [...(steps.value ?? []), more];
    const ruling = judge().answer;
    // A comrade's help costs him half his points, so it waits for a yes.
    if (!byWaypoints.value && ruling?.legal && !more.some((order) => 'helper' in order)) go();
  }

  function cancel(): void {
    steps.value = null;
    byWaypoints.value = false;
  }

  watch([() => focus.id, () => focus.figure?.status, () => record.rewinds, () => record.step], cancel, {
    flush: 'sync',
  });

  return {
    steps,
    orders,
    end,
    verdict: computed(() => (steps.value ? judge() : null)),
    judge,
    leg,
    level,
    byWaypoints,
    rollDie,
    begin,
    give,
    go,
    cancel,
    stepBack: () => (byWaypoints.value ? (steps.value = steps.value!.slice(0, -1)) : cancel()),
  };
});
