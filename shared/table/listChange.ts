export interface ListChange<T> {
  removed: T[];
  added: T[];
}

/** What left an immutable list and what joined it, by identity. */
export function listChange<T>(before: readonly T[], after: readonly T[]): ListChange<T> {
  if (before === after) return { removed: [], added: [] };
  // Most edits keep most places, which spares building sets of the whole lists.
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shorter && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  const left = new Set<T>();
  const joined = new Set<T>();
  for (let i = head, end = Math.max(before.length, after.length) - tail; i < end; i++) {
    if (i < shorter - tail && before[i] === after[i]) continue;
    if (i < before.length - tail) left.add(before[i]!);
    if (i < after.length - tail) joined.add(after[i]!);
  }
  return {
    removed: [...left].filter((item) => !joined.has(item)),
    added: [...joined].filter((item) => !left.has(item)),
  };
}
