type KeysOf<Union> = Union extends unknown ? keyof Union : never;
type FieldOf<Union, Key> = Union extends unknown ? (Key extends keyof Union ? Union[Key] : never) : never;

/** New values for some fields, of any member of a union. `undefined` deletes a field. */
export type Patch<Value> = { [Key in KeysOf<Value>]?: FieldOf<Value, Key> };

/** A copy with the patch applied and unknown fields kept; the same object if nothing changes. */
export function patched<Value extends object>(value: Value, patch: object): Value {
  const old = value as Record<string, unknown>;
  if (Object.entries(patch).every(([name, field]) => old[name] === field)) return value;
  return Object.fromEntries(Object.entries({ ...value, ...patch }).filter(([, field]) => field !== undefined)) as Value;
}

/** Maps a list, dropping entries that map to `undefined`; the same list if nothing changes. */
export function revised<Entry>(list: Entry[], revise: (entry: Entry) => Entry | undefined): Entry[] {
  const next = list.map(revise);
  return next.every((entry, index) => entry === list[index]) ? list : next.filter((entry) => entry !== undefined);
}
