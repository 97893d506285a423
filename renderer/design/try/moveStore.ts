import { defineStore } from 'pinia';
import { computed, shallowRef, watchEffect } from 'vue';
import type { Point } from '@shared/geometry/vector';
import { move } from '@shared/rules/move/move';
import { USUAL_DIE } from '@shared/rules/move/steps';
import type { MoveQuestion, Order } from '@shared/rules/movementTypes';
import { ordersForFlight, ordersToward } from '@shared/rules/waypoints';
import type { Flight } from '@shared/scenario/types';
import { useAnalysis } from '../../analysis/useAnalysis';
import { attempt } from '../../combat/attempt';
import { useDocument } from '../../stores/document';
import { useView } from '../../stores/view';
import { useTools } from '../../tools/toolStore';
import type landingJob from './landing.job';
import type routeJob from './route.job';

export interface Waypoint {
  at: Point;
  keepFacing: boolean;
}

/** The move or the route that is being tried. */
export const useTriedMove = defineStore('triedMove', () => {
  const [document, view, tools] = [useDocument(), useView(), useTools()];
  const unitId = shallowRef<string>();
  const way = shallowRef<'path' | 'route'>('path');
  const die = shallowRef(USUAL_DIE);
  const run = shallowRef(false);
  const breakOff = shallowRef(false);
  /** The orders, grouped by the click that gave them. */
  const clicks = shallowRef<readonly Order[][]>([]);
  const hovered = shallowRef<Waypoint>();
  const destination = shallowRef<{ to: Point; elevation: number }>();
  const shownTurn = shallowRef(0);

  const figure = computed(() =>
    tools.active === 'try-move' ? document.world.figures.get(unitId.value ?? '') : undefined,
  );

  const question = computed<MoveQuestion | undefined>(() => {
    if (!figure.value || way.value !== 'path') return undefined;
    const pace = figure.value.profile.kind === 'infantry' ? { run: run.value, breakOff: breakOff.value } : {};
    return { unit: figure.value.id, orders: clicks.value.flat(), die: die.value, ...pace };
  });

  /** The move as clicked so far. */
  const made = computed(() => {
    const asked = question.value;
    return asked && attempt(() => move(document.world, asked));
  });
  /** The move with a leg to the pointer. */
  const previewed = computed(() => {
    const [asked, next] = [question.value, hovered.value];
    if (!asked || !next) return undefined;
    return attempt(() => {
      const more = ordersToward(document.world, asked, next.at, next.keepFacing);
      return move(document.world, { ...asked, orders: [...asked.orders, ...more] });
    }).answer;
  });
  const shown = computed(() => previewed.value ?? (clicks.value.length > 0 ? made.value?.answer : undefined));

  const journey = useAnalysis<typeof routeJob>('route', () => {
    if (!figure.value || !destination.value || way.value !== 'route') return null;
    return { scenario: document.settled, input: { unit: figure.value.id, die: die.value, ...destination.value } };
  });

  /** Where a dragon's move or route ends. */
  const dragonEnd = computed(() => {
    const last = way.value === 'path' ? shown.value : journey.result.value?.turns.at(-1);
    return figure.value?.profile.kind === 'dragon' && last?.legal ? last.end : undefined;
  });
  const landing = useAnalysis<typeof landingJob>('landing', () =>
    figure.value && dragonEnd.value
      ? { scenario: document.settled, input: { unit: figure.value.id, end: dragonEnd.value } }
      : null,
  );

  watchEffect(() => {
    const ruling =
      way.value === 'path' ? (shown.value ?? made.value?.answer) : journey.result.value?.turns[shownTurn.value];
    // The side view stays open from the moment a unit is picked, so that the map does not shift between clicks.
    view.sideTrack = figure.value
      ? { unit: figure.value.id, points: ruling?.track ?? [], legal: ruling?.legal ?? true }
      : null;
  });

  function restart(): void {
    clicks.value = [];
    destination.value = hovered.value = undefined;
  }

  function pick(id?: string): void {
    restart();
    unitId.value = id;
    run.value = breakOff.value = false;
  }

  function give(orders: (asked: MoveQuestion) => Order[]): void {
    const asked = question.value;
    const more = asked && attempt(() => orders(asked)).answer;
    if (more) clicks.value = [...clicks.value, more];
    hovered.value = undefined;
  }

  function headFor(to: Point, elevation: number): void {
    destination.value = { to, elevation };
    shownTurn.value = 0;
  }

  return {
    ...{ figure, way, die, run, breakOff, clicks, hovered, made, shown, destination, shownTurn, dragonEnd },
    ...{ journey: journey.result, journeyFault: journey.fault, isRouting: journey.busy, landing: landing.result },
    ...{ pick, restart, give, headFor },
    goTo: ({ at, keepFacing }: Waypoint) => give((asked) => ordersToward(document.world, asked, at, keepFacing)),
    fly: (flight: Flight) => give((asked) => ordersForFlight(document.world, asked, flight)),
    takeBack: () => void (clicks.value = clicks.value.slice(0, -1)),
  };
});
