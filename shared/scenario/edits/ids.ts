import { ENTRY_LISTS, ITEM_LISTS } from '../lists';
import type { Scenario } from '../types';

/** A source of ids that no list of the scenario has, nor any earlier call gave: wall-1, wall-2 and so on. */
export function idMaker(scenario: Scenario): (stem: string) => string {
  const taken = new Set([...ITEM_LISTS, ...ENTRY_LISTS].flatMap((list) => scenario[list].map((entry) => entry.id)));
  const counters = new Map<string, number>();
  return (typed) => {
    const stem = typed.replace(/-\d+$/, '') || 'item';
    let number = counters.get(stem) ?? 1;
    while (taken.has(`${stem}-${number}`)) number++;
    counters.set(stem, number + 1);
    return `${stem}-${number}`;
  };
}

export const freshId = (scenario: Scenario, stem: string): string => idMaker(scenario)(stem);
