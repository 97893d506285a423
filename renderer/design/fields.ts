import { nameOf } from '@shared/scenario/accessors';
import { updateItems, type Item, type Patch } from '@shared/scenario/edits';
import { LIMITS } from '@shared/formats/limits';
import { useDocument } from '@renderer/document/document';
import type { Option } from '@renderer/ui/kit/option';

/** The props of a number field for each kind of length. */
export const PLACE = { unit: 'cm', min: -LIMITS.length, max: LIMITS.length, step: 0.5 };
export const HEIGHT = { ...PLACE, min: 0 };
export const SIZE = { ...PLACE, min: 0.1 };
export const ANGLE = { unit: '°', min: -360, max: 360, step: 5 };

/** The props of a field that shows one value of several things. */
export function shared<Thing, Value>(
  things: readonly Thing[],
  read: (thing: Thing) => Value,
): { modelValue: Value | undefined; mixed: boolean } {
  const values = new Set(things.map(read));
  return { modelValue: values.size === 1 ? [...values][0] : undefined, mixed: values.size > 1 };
}

/** Changes those of some things that are not locked. */
export function patch(things: readonly Item[], change: Patch<Item> | ((thing: Item) => Patch<Item>)): void {
  const ids = things.flatMap(({ id, locked }) => (locked ? [] : id));
  useDocument().edit((scenario) => updateItems(scenario, ids, change));
}

export const namedOptions = (entries: readonly { id: string; name?: string }[]): Option<string>[] =>
  entries.map((entry) => ({ value: entry.id, label: nameOf(entry) }));
