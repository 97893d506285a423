import type { Option } from '@renderer/ui/kit/option';

/** Sides, zones or squads as the choices of a select. */
export const namedOptions = (entries: readonly { id: string; name?: string }[]): Option<string>[] =>
  entries.map(({ id, name }) => ({ value: id, label: name || id }));
