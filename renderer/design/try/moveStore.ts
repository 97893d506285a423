import { defineStore } from 'pinia';
import { computed, shallowRef, watchEffect } from 'vue';
import type { Point } from '@shared/geometry/vector';
import { engagedEnemies } from '@shared/table/engagement';
import { move } from '@shared/rules/move';
import { USUAL_DIE } from '@shared/rules/fantasy/steps';
import type { MoveQuestion, MoveRuling, Order } from '@shared/table/movementTypes';
import { ordersForFlight, ordersToward } from '@shared/paths/ordersThrough';
import type { World } from '@shared/table/world';
import { worldOf } from '@shared/rules/ruleSets';
import type { Flight } from '@shared/scenario/types';
import { useAnalysis } from '@renderer/platform/analysis/useAnalysis';
import { attempt } from '@renderer/referee/attempt';
import { useDocument } from '@renderer/document/document';
import { useView } from '@renderer/document/view';
import { useTools } from '../tools/toolStore';
import { withPose } from './withPose';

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

  /** The turns already played out by waypoints. */
  const earlier = shallowRef<readonly { ruling: MoveRuling; clicks: readonly Order[][]; ran: boolean }[]>([]);
  let laterWorld: World | undefined;

  /** The table as this turn finds it. A World is changed in place, so it is boxed anew each time. */
  const table = computed(() => {
    const last = way.value === 'path' ? earlier.value.at(-1) : undefined;
    if (!last || tools.active !== 'try-move') return { world: document.world };
    const scenario = withPose(document.scenario, unitId.value ?? '', last.ruling.end);
    return { world: (laterWorld = laterWorld?.update(scenario) ?? worldOf(scenario)) };
  });

  const figure = computed(() =>
    tools.active === 'try-move' ? table.value.world.figures.get(unitId.value ?? '') : undefined,
  );
  const isFighting = computed(() => !!figure.value && engagedEnemies(table.value.world, figure.value).length > 0);

  const question = computed<MoveQuestion | undefined>(() => {
    if (!figure.value || way.value !== 'path') return undefined;
    const pace = { run: run.value, breakOff: breakOff.value, ranLastTurn: earlier.value.at(-1)?.ran };
    const isInfantry = figure.value.profile.kind === 'infantry';
    return { unit: figure.value.id, orders: clicks.value.flat(), die: die.value, ...(isInfantry && pace) };
  });

  /** The move as clicked so far. */
  const made = computed(() => {
    const asked = question.value;
    return asked && attempt(() => move(table.value.world, asked));
  });
  /** The move with a leg to the pointer. */
  const previewed = computed(() => {
    const [asked, next] = [question.value, hovered.value];
    if (!asked || !next) return undefined;
    return attempt(() => {
      const more = ordersToward(table.value.world, asked, next.at, next.keepFacing);
      return move(table.value.world, { ...asked, orders: [...asked.orders, ...more] });
    }).answer;
  });
  const shown = computed(() => previewed.value ?? (clicks.value.length > 0 ? made.value?.answer : undefined));

  const journey = useAnalysis('route', () => {
    if (!figure.value || !destination.value || way.value !== 'route') return null;
    return { scenario: document.settled, input: { unit: figure.value.id, die: die.value, ...destination.value } };
  });

  /** Where a dragon's move or route ends. */
  const dragonEnd = computed(() => {
    const last = way.value === 'path' ? shown.value : journey.result.value?.turns.at(-1);
    return figure.value?.profile.kind === 'dragon' && last?.legal ? last.end : undefined;
  });
  const landing = useAnalysis('landing', () =>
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
    [clicks.value, earlier.value] = [[], []];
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

  function nextTurn(): void {
    const ruling = made.value?.answer;
    if (!ruling?.legal) return;
    earlier.value = [...earlier.value, { ruling, clicks: clicks.value, ran: run.value }];
    clicks.value = [];
    run.value = breakOff.value = false;
  }

  /** Takes back a click; at the start of a later turn, reopens the turn before. */
  function takeBack(): void {
    const last = earlier.value.at(-1);
    if (clicks.value.length > 0 || !last) return void (clicks.value = clicks.value.slice(0, -1));
    [clicks.value, run.value, earlier.value] = [last.clicks, last.ran, earlier.value.slice(0, -1)];
  }

  function headFor(to: Point, elevation: number): void {
    destination.value = { to, elevation };
    shownTurn.value = 0;
  }

  return {
    ...{ figure, isFighting, way, die, run, breakOff, pick, restart },
    ...{ earlier, clicks, hovered, made, shown, give, nextTurn, takeBack },
    ...{
      destination,
      shownTurn,
      headFor,
      journey: journey.result,
      journeyFault: journey.fault,
      isRouting: journey.busy,
    },
    ...{ dragonEnd, landing: landing.result },
    goTo: ({ at, keepFacing }: Waypoint) => give((asked) => ordersToward(table.value.world, asked, at, keepFacing)),
    fly: (flight: Flight) => give((asked) => ordersForFlight(table.value.world, asked, flight)),
  };
});
