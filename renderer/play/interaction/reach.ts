import { computed, type ComputedRef } from 'vue';
import { drawCells } from '@shared/drawing/cells';
import { mix } from '@shared/drawing/palette';
import { polygon, type Shape } from '@shared/drawing/shapes';
import { wholeMove } from '@shared/game/moves';
import { poseOfUnit } from '@shared/game/state';
import { useAnalysis } from '@renderer/platform/analysis/useAnalysis';
import { useSettings } from '@renderer/platform/settings';
import { useRecord } from '../record/store';
import { useDispute } from './dispute';
import { useFocus } from './focus';
import { usePlan } from './plan';

/** Where the chosen figure can still get in this turn of a game played on screen: to stand, and in the air. */
export function useReach(): { floor: ComputedRef<Shape[]>; air: ComputedRef<Shape[]> } {
  const record = useRecord();
  const focus = useFocus();
  const plan = usePlan();
  const dispute = useDispute();
  const settings = useSettings();
  const area = useAnalysis('turnReach', () => {
    const { figure } = focus;
    if (!figure || !record.onScreen || record.step !== null || dispute.question || focus.wholeSquad) return null;
    const { unit, thisTurn } = figure;
    const may = (name: string): boolean => plan.open.some((action) => action.do === name);
    // Only one who can fly has a reach before his die has fallen.
    if (!may('move') || (may('die') && !record.now.world.figure(unit.id).traits.flies)) return null;
    const question = wholeMove(record.now, { ...plan.order, orders: plan.byWaypoints ? plan.orders : [] });
    return { scenario: record.table, input: { question, from: thisTurn.move?.from ?? poseOfUnit(unit) } };
  });
  const reach = computed(() => (area.busy.value ? undefined : area.result.value));
  return {
    floor: computed(() => {
      const { accent, halo } = settings.palette;
      // A thin blue wash is lost on a painted ground.
      const wash = record.table.table.ground
        ? { fill: mix(accent, halo, 0.55), fillOpacity: 0.55 }
        : { fill: accent, fillOpacity: 0.2 };
      const paints = [undefined, wash];
      return reach.value?.patches.flatMap((patch) => drawCells(patch, paints)) ?? [];
    }),
    air: computed(() => {
      const { accent } = settings.palette;
      // Where there are places to land, only those are shaded.
      const paint = {
        fill: accent,
        fillOpacity: reach.value?.patches.length ? 0 : 0.1,
        stroke: accent,
        width: 1.5,
        dash: [6, 4],
      };
      return reach.value?.flight.length ? [polygon(reach.value.flight, paint)] : [];
    }),
  };
}
