// Finding things by id without searching a whole list, which a drag would do in every frame.

interface Named {
  id: string;
}

const known = new WeakMap<readonly Named[], Map<string, number>>();

/** The index of each id in a list. */
function placesIn(list: readonly Named[]): ReadonlyMap<string, number> {
  // A list that is still being built may have grown.
  if (known.get(list)?.size !== list.length) known.set(list, new Map(list.map(({ id }, index) => [id, index])));
  return known.get(list)!;
}

/** Hands the places on to a new version of a list, which has the same ids in the same order. */
export function keepPlaces(before: readonly Named[], after: readonly Named[]): void {
  if (known.has(before)) known.set(after, known.get(before)!);
}

/** The indices of some ids in a list, in its order. */
export function placesOf(list: readonly Named[], ids: ReadonlySet<string>): number[] {
  if (ids.size === 0) return [];
  const places = placesIn(list);
  return [...ids].flatMap((id) => places.get(id) ?? []).sort((a, b) => a - b);
}

export const among = <T extends Named>(list: readonly T[], ids: ReadonlySet<string>): T[] =>
  placesOf(list, ids).map((index) => list[index]!);

export const withId = <T extends Named>(list: readonly T[], id: string): T | undefined =>
  list[placesIn(list).get(id) ?? -1];
