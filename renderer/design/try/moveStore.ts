import { defineStore } from 'pinia';
import { computed, shallowRef, toRef, watch, watchEffect } from 'vue';
import { isFighting } from '@shared/game/fighting';
import { LiveGame } from '@shared/game/live';
import { askOfMove, judgeMove, type MoveOrder } from '@shared/game/moves';
import { withOnTable } from '@shared/game/placing';
import { actAll } from '@shared/game/referee';
import { createGame } from '@shared/game/state';
import type { Action } from '@shared/game/types';
import type { Point } from '@shared/geometry/vector';
import { ordersForFlight, ordersToward } from '@shared/paths/ordersThrough';
import type { MoveQuestion, MoveRuling, Order } from '@shared/table/movementTypes';
import type { World } from '@shared/table/world';
import type { Flight, Scenario } from '@shared/scenario/types';
import { useAnalysis } from '@renderer/platform/analysis/useAnalysis';
import { attempt } from '@renderer/referee/attempt';
import { useDocument } from '@renderer/document/document';
import { useView } from '@renderer/document/view';
import { useOverlay } from '../overlays/overlayStore';
import { SUBJECTS } from '../overlays/subject';
import { useTools } from '../tools/toolStore';

export interface Waypoint {
  at: Point;
  keepFacing: boolean;
}

/** A throwaway game in which anyone may move, and which has no mission to end it. */
function trialOf(scenario: Scenario): LiveGame {
  const endless = {
    ...scenario,
    turnOrder: 'simultaneous' as const,
    turnLimit: undefined,
    objectives: [],
    triggers: [],
  };
  return new LiveGame(createGame(endless, { tracking: 'table', premeasure: true }, '', 0));
}

/** The move or the route that is being tried. */
export const useTriedMove = defineStore('triedMove', () => {
  const [document, view, tools] = [useDocument(), useView(), useTools()];
  const unitId = shallowRef<string>();
  const way = shallowRef<'path' | 'route'>('path');
  const overlay = useOverlay();
  const die = toRef(overlay, 'die');
  const run = shallowRef(false);
  const breakOff = shallowRef(false);
  /** The orders, grouped by the click that gave them. */
  const clicks = shallowRef<readonly Order[][]>([]);
  const hovered = shallowRef<Waypoint>();
  const destination = shallowRef<{ to: Point; elevation: number }>();
  const shownTurn = shallowRef(0);

  /** The turns already played out by waypoints. */
  const earlier = shallowRef<readonly { order: MoveOrder; ruling: MoveRuling; clicks: readonly Order[][] }[]>([]);

  const trial = computed(() => trialOf(document.scenario));
  /** The game as this turn finds it. */
  const game = computed(() => {
    const unit = unitId.value ?? '';
    if (tools.active !== 'try-move' || !document.world.figures.has(unit)) return undefined;
    const start = withOnTable(trial.value, unit);
    // Nobody is hurt in a trial, so a man always gets away when he breaks off.
    const actions = earlier.value.flatMap(({ order }): Action[] => [
      { ...order, do: 'move', damage: [] },
      { do: 'next' },
    ]);
    const { answer } = attempt(() => actAll(start, way.value === 'path' ? actions : []));
    return answer?.ok ? answer.game : start;
  });
  const figure = computed(() => game.value?.world.figure(unitId.value!));

  const order = computed((): MoveOrder | undefined => {
    if (!figure.value || way.value !== 'path') return undefined;
    return {
      unit: figure.value.id,
      orders: clicks.value.flat(),
      die: die.value,
      run: run.value,
      breakOff: breakOff.value,
    };
  });

  type Plotter = (world: World, question: MoveQuestion) => Order[];
  const legTo =
    ({ at, keepFacing }: Waypoint): Plotter =>
    (world, question) =>
      ordersToward(world, question, at, keepFacing);

  /** The move as clicked so far. */
  const made = computed(() => order.value && attempt(() => judgeMove(game.value!, order.value!)));
  /** The move with a leg to the pointer. */
  const previewed = computed(() => {
    const [soFar, next] = [order.value, hovered.value];
    if (!soFar || !next) return undefined;
    return attempt(() => {
      const more = askOfMove(game.value!, soFar, legTo(next));
      return judgeMove(game.value!, { ...soFar, orders: [...soFar.orders, ...more] });
    }).answer;
  });
  const shown = computed(() => previewed.value ?? (clicks.value.length > 0 ? made.value?.answer : undefined));

  const route = useAnalysis('route', () => {
    if (!figure.value || !destination.value || way.value !== 'route') return null;
    return { scenario: document.settled, input: { unit: figure.value.id, die: die.value, ...destination.value } };
  });

  /** Where a dragon's move or route ends. */
  const dragonEnd = computed(() => {
    const last = way.value === 'path' ? shown.value : route.result.value?.turns.at(-1);
    return figure.value?.traits.flies === 'levels' && last?.legal ? last.end : undefined;
  });
  const landing = useAnalysis('landing', () =>
    figure.value && dragonEnd.value
      ? { scenario: document.settled, input: { unit: figure.value.id, end: dragonEnd.value } }
      : null,
  );

  watchEffect(() => {
    const ruling =
      way.value === 'path' ? (shown.value ?? made.value?.answer) : route.result.value?.turns[shownTurn.value];
    // The side view stays open from the moment a unit is picked, so that the map does not shift between clicks.
    view.sideTrack = figure.value
      ? { unit: figure.value.id, points: ruling?.track ?? [], legal: ruling?.legal ?? true }
      : null;
  });

  // An overlay for another unit would seem to contradict the move.
  watch(figure, (mover) => {
    if (mover && (!overlay.kind || SUBJECTS[overlay.kind].suits(mover))) overlay.unitId = mover.id;
  });

  function restart(): void {
    [clicks.value, earlier.value] = [[], []];
    destination.value = hovered.value = undefined;
  }

  function pick(id?: string): void {
    restart();
    unitId.value = id;
    run.value = breakOff.value = false;
  }

  function give(plot: Plotter): void {
    const more = order.value && attempt(() => askOfMove(game.value!, order.value!, plot)).answer;
    if (more) clicks.value = [...clicks.value, more];
    hovered.value = undefined;
  }

  function nextTurn(): void {
    const ruling = made.value?.answer;
    if (!ruling?.legal) return;
    earlier.value = [...earlier.value, { order: order.value!, ruling, clicks: clicks.value }];
    clicks.value = [];
    run.value = breakOff.value = false;
  }

  /** Takes back a click; at the start of a later turn, reopens the turn before. */
  function takeBack(): void {
    const last = earlier.value.at(-1);
    if (clicks.value.length > 0 || !last) return void (clicks.value = clicks.value.slice(0, -1));
    [clicks.value, earlier.value] = [last.clicks, earlier.value.slice(0, -1)];
    [run.value, breakOff.value] = [!!last.order.run, !!last.order.breakOff];
  }

  function headFor(to: Point, elevation: number): void {
    destination.value = { to, elevation };
    shownTurn.value = 0;
  }

  return {
    ...{ figure, way, die, run, breakOff, pick, restart },
    ...{ earlier, clicks, hovered, made, shown, give, nextTurn, takeBack },
    ...{ destination, shownTurn, headFor, route: route.result, routeFault: route.fault, isRouting: route.busy },
    ...{ dragonEnd, landing: landing.result },
    isFighting: computed(() => !!game.value && isFighting(game.value, unitId.value!)),
    goTo: (waypoint: Waypoint) => give(legTo(waypoint)),
    fly: (flight: Flight) => give((world, question) => ordersForFlight(world, question, flight)),
  };
});
