import type { Language } from '@shared/locale/phrase';
import { toolText } from '@shared/locale/tools';
import type { Scenario, Side } from '@shared/scenario/types';

// Kept, so that a draft names the same objects from one frame to the next.
const stockSides: Partial<Record<Language, Side[]>> = {};

/** The scenario's sides, made up to two with stock ones. */
export function sideChoices({ sides }: Scenario, language: Language): Side[] {
  const stock = (stockSides[language] ??= (['red', 'blue'] as const).map((id) => ({
    id,
    name: toolText[id][language],
  })));
  const missing = stock.filter(({ id }) => !sides.some((side) => side.id === id));
  return [...sides, ...missing].slice(0, Math.max(2, sides.length));
}

export const chosenAmong = <Entry extends { id: string }>(choices: readonly Entry[], id?: string): Entry =>
  choices.find((entry) => entry.id === id) ?? choices[0]!;
