import { computed, type ComputedRef } from 'vue';
import { drawCells } from '@shared/drawing/cells';
import type { Shape } from '@shared/drawing/shapes';
import { outOfTurn } from '@shared/game/turnOrder';
import { isImmobile, movesByDie } from '@shared/scenario/accessors';
import { useAnalysis } from '../../analysis/useAnalysis';
import { useSettings } from '../../stores/settings';
import { useRecord } from '../record/store';
import { useFocus } from './focus';
import type turnReachJob from './turnReach.job';

/** Where the chosen figure can get in this turn, while it has yet to move in a game played on screen. */
export function useReach(): ComputedRef<Shape[]> {
  const record = useRecord();
  const focus = useFocus();
  const settings = useSettings();
  const area = useAnalysis<typeof turnReachJob>('turnReach', () => {
    const { figure } = focus;
    if (!figure || !record.onScreen || record.step !== null) return null;
    const { unit, deeds, ran } = figure;
    if (deeds.move || outOfTurn(record.state, unit.id, 'move')) return null;
    const { profile } = record.world.figure(unit.id);
    if (isImmobile(profile) || (profile.kind === 'warrior' && !deeds.die)) return null;
    return {
      scenario: record.table,
      input: { unit: unit.id, die: movesByDie(profile) ? deeds.die : undefined, run: ran },
    };
  });
  return computed(() => {
    const patches = area.busy.value ? undefined : area.result.value;
    const paints = [undefined, { fill: settings.palette.accent, fillOpacity: 0.2 }];
    return patches?.flatMap((patch) => drawCells(patch, paints)) ?? [];
  });
}
