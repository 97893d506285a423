import { shallowReactive } from 'vue';
import type { Objective, Zone } from '@shared/scenario/types';
import type { OutlineForm } from '../tools/outlineTool';
import { useTools } from '../tools/toolStore';

interface Marking {
  kind: Zone['kind'];
  side?: string;
  form: OutlineForm;
  /** The objective that the next zone or place is for. */
  objective?: string;
}

/** What the zone tool will draw next. */
export const marking = shallowReactive<Marking>({ kind: 'deployment', form: 'rectangle' });

export function markKind(kind: Zone['kind'], side: string | undefined): void {
  Object.assign(marking, { kind, side, form: kind === 'objective' ? 'round' : 'rectangle' });
}

export function drawZoneFor({ id, kind, side }: Objective): void {
  if (kind === 'carry') markKind('exit', side);
  else markKind('objective', undefined);
  marking.objective = id;
  useTools().pick('zone');
}

export function pickPlaceFor({ id }: Objective): void {
  marking.objective = id;
  useTools().pick('place');
}

/** The objective that asked for a tool, once: a tool picked from the rail later serves none. */
export function takeObjective(): string | undefined {
  const { objective } = marking;
  marking.objective = undefined;
  return objective;
}
