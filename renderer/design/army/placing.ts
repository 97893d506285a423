import { computed, shallowReactive } from 'vue';
import { availableProfiles as available } from '@shared/box/profiles';
import { armyText } from '@shared/locale/army';
import type { Scenario } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { useTools } from '../tools/toolStore';
import { unitOptions } from '../tools/unit/options';
import { language, t } from '@renderer/ui/i18n';
import { useBox } from '../box/store';

/** What the squad tool will place next. Its side is the unit tool's, so an army is placed with one choice. */
export const squadOptions = shallowReactive({ profile: 'warrior', count: 5, ranks: 1 });

const ownProfiles = computed(() => useDocument().scenario.profiles);

export const availableProfiles = computed(() => available(ownProfiles.value, useBox().box.profiles, language.value));

export function nextSquadName({ squads }: Scenario): string {
  const named = (n: number): string => t(armyText.newSquad, { n });
  let n = squads.length + 1;
  while (squads.some(({ name }) => name === named(n))) n++;
  return named(n);
}

export function startSquad(side: string): void {
  unitOptions.side = side;
  useTools().pick('squad');
}
