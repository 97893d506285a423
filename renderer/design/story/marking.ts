import { shallowReactive } from 'vue';
import type { Zone } from '@shared/scenario/types';
import type { OutlineForm } from '../tools/outlineTool';

interface Marking {
  kind: Zone['kind'];
  side?: string;
  form: OutlineForm;
}

/** What the zone tool will draw next. */
export const marking = shallowReactive<Marking>({ kind: 'deployment', form: 'rectangle' });

export function markKind(kind: Zone['kind'], side: string | undefined): void {
  Object.assign(marking, { kind, side, form: kind === 'objective' ? 'round' : 'rectangle' });
}
