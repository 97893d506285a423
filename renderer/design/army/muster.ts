import { computed, shallowReactive } from 'vue';
import { unusedId } from '@shared/box/contents';
import { stockProfiles } from '@shared/catalogue/profiles';
import { armyText } from '@shared/locale/army';
import type { Profile, Scenario } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { useTools } from '../tools/toolStore';
import { unitOptions } from '../tools/unit/options';
import { language, t } from '@renderer/ui/i18n';
import { useBox } from '../box/store';

/** What the squad tool will place next. Its side is the unit tool's, so an army is placed with one choice. */
export const muster = shallowReactive({ profile: 'warrior', count: 5, ranks: 1 });

const ownProfiles = computed(() => useDocument().scenario.profiles);

/** Every army list that can be placed: the scenario's, then my box's, then the stock ones. No two share an id. */
export const availableProfiles = computed((): Profile[] => {
  const all = [...ownProfiles.value];
  for (const profile of useBox().box.profiles) {
    if (!all.some(({ name }) => name === profile.name)) all.push({ ...profile, id: unusedId(profile.id, all) });
  }
  return [...all, ...stockProfiles(language.value).filter(({ id }) => !all.some((profile) => profile.id === id))];
});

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
