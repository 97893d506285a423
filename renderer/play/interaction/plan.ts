import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { askOfMove, judgeMove, unhinderedEnd, type MoveOrder } from '@shared/game/moves';
import { poseOfUnit } from '@shared/game/state';
import { movesTogether, type SquadMove } from '@shared/game/squads';
import { actionsOf } from '@shared/game/referee';
import { add, distance, roundPoint, type Point } from '@shared/geometry/vector';
import type { MoveQuestion, MoveRuling, Order } from '@shared/table/movementTypes';
import type { World } from '@shared/table/world';
import { ordersForFlight, ordersToward } from '@shared/paths/ordersThrough';
import type { Flight } from '@shared/scenario/types';
import { useRecord } from '../record/store';
import { perform } from '../record/perform';
import { useAnalysis } from '@renderer/platform/analysis/useAnalysis';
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
  /** He is to run. Nothing is on record until he moves. */
  const run = shallowRef(false);
  const order = computed((): MoveOrder => ({ unit: focus.id!, orders: orders.value, run: run.value }));
  const open = computed(() => (focus.figure ? (attempt(() => actionsOf(record.now, focus.id!)).answer ?? []) : []));

  /** Where the orders so far leave the figure. */
  const end = computed(() => unhinderedEnd(record.now.world, poseOfUnit(focus.figure!.unit), orders.value));

  const judge = (more: readonly Order[] = []): Attempt<MoveRuling> =>
    attempt(() => judgeMove(record.now, { ...order.value, orders: [...orders.value, ...more] }));

  const further = (ask: (world: World, question: MoveQuestion) => Order[]): Order[] =>
    attempt(() => askOfMove(record.now, order.value, ask)).answer ?? [];
  const leg = (to: Point, keepFacing: boolean): Order[] =>
    further((world, question) => ordersToward(world, question, roundPoint(to), keepFacing));
  const level = (flight: Flight): Order[] => further((world, question) => ordersForFlight(world, question, flight));

  /** Rolls the manoeuvre die, unless the players have entered their own. */
  const rollDie = (): void => void perform(...open.value.filter((action) => action.do === 'die'));

  function begin(): void {
    rollDie();
    steps.value ??= [];
    byWaypoints.value = true;
  }

  function go(overrule = false): void {
    const move = order.value;
    cancel();
    if (move.orders.length > 0) perform({ do: 'move', ...move, overrule });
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

  /** How far the squad has been dragged, once the pointer rests there. */
  const restsAt = shallowRef<Point | null>(null);
  const search = useAnalysis('squad', () => {
    if (!restsAt.value || !focus.figure) return null;
    const { scenario, ...game } = record.game;
    return { scenario, input: { record: game, men: focus.party(focus.id!, true), by: restsAt.value, run: run.value } };
  });

  function squadMove(by: Point, straightOnly = false): SquadMove {
    const isFound = restsAt.value && distance(restsAt.value, by) === 0 && !search.busy.value;
    const seek = (): SquadMove =>
      movesTogether(record.now, focus.party(focus.id!, true), by, { run: run.value, straightOnly });
    return (isFound ? search.result.value : undefined) ?? attempt(seek).answer ?? { actions: [], moves: [] };
  }

  /** Each man goes as far that way as he can. If none can, the chosen man's refusal says why. */
  function moveSquad(by: Point): void {
    const { actions, moves } = squadMove(by);
    if (moves.length > 0) perform(...actions);
    else give(() => leg(add(focus.figure!.unit.at, by), false));
  }

  function cancel(): void {
    steps.value = null;
    byWaypoints.value = false;
  }

  watch([() => focus.id, () => focus.figure?.status, () => record.rewinds, () => record.step], cancel, {
    flush: 'sync',
  });

  watch([() => focus.id, () => record.rewinds], () => (run.value = false), { flush: 'sync' });

  return {
    steps,
    orders,
    order,
    run,
    open,
    end,
    verdict: computed(() => (steps.value ? judge() : null)),
    judge,
    leg,
    level,
    byWaypoints,
    rollDie,
    begin,
    give,
    restsAt,
    squadMove,
    moveSquad,
    go,
    cancel,
    stepBack: () => (byWaypoints.value ? (steps.value = steps.value!.slice(0, -1)) : cancel()),
  };
});
