import type { Patch } from '@shared/scenario/edits';
import type { Objective, Scenario } from '@shared/scenario/types';

/** Makes an objective of some kind: drops what that kind does not use, and takes the likeliest zone. */
export function fieldsFor({ zones }: Scenario, objective: Objective, kind: Objective['kind']): Patch<Objective> {
  const hasPoint = kind === 'reach' || kind === 'carry';
  const hasPlace = hasPoint || kind === 'hold';
  const wanted = kind === 'carry' ? 'exit' : 'objective';
  const likely = zones.findLast((zone) => zone.kind === wanted && (zone.side ?? objective.side) === objective.side);
  return {
    kind,
    targets: kind === 'destroy' ? objective.targets : undefined,
    zone: hasPlace ? (objective.zone ?? (kind === 'reach' ? undefined : likely?.id)) : undefined,
    at: hasPoint ? objective.at : undefined,
    elevation: hasPlace ? objective.elevation : undefined,
  };
}
