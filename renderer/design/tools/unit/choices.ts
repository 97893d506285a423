import type { Language } from '@shared/locale/phrase';
import { toolText } from '@shared/locale/tools';
import type { Scenario, Side } from '@shared/scenario/types';

// Kept, so that a draft names the same objects from one frame to the next.
const stockSides: Partial<Record<Language, Side[]>> = {};

/** The scenario's sides, with stock ones to make up two that play. */
export function sideChoices({ sides }: Scenario, language: Language): Side[] {
  const stock = (stockSides[language] ??= (['red', 'blue'] as const).map((id) => ({
    id,
    name: toolText[id][language],
  })));
  const lacking = Math.max(0, 2 - sides.filter(({ neutral }) => !neutral).length);
  return [...sides, ...stock.filter(({ id }) => !sides.some((side) => side.id === id)).slice(0, lacking)];
}

export const chosenAmong = <Entry extends { id: string }>(choices: readonly Entry[], id?: string): Entry =>
  choices.find((entry) => entry.id === id) ?? choices[0]!;
