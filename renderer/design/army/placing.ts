import { computed, shallowReactive } from 'vue';
import { availableProfiles as available } from '@shared/box/profiles';
import { membersIn } from '@shared/box/squads';
import { stockSquads, type SquadList } from '@shared/catalogue/squads';
import { armyText } from '@shared/locale/army';
import { traitsOf } from '@shared/rules/ruleSets';
import type { Scenario } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { useTools } from '../tools/toolStore';
import { unitOptions } from '../tools/unit/options';
import { language, t } from '@renderer/ui/i18n';
import { useBox } from '../box/store';

/** What the squad tool will place next. Its side is the unit tool's, so an army is placed with one choice. */
export const squadOptions = shallowReactive({ choice: '', count: 5, ranks: 1 });

const ownProfiles = computed(() => useDocument().scenario.profiles);

export const availableProfiles = computed(() => available(ownProfiles.value, useBox().box.profiles, language.value));

/** The mixed squads that can be placed: my box's, then the stock ones. */
export const availableSquads = computed((): SquadList[] => [
  ...useBox().box.squads.map((squad) => ({ ...squad, id: `box ${squad.id}` })),
  ...stockSquads(language.value).map((squad) => ({ ...squad, id: `stock ${squad.id}` })),
]);

/** What the squad tool's `choice` stands for: some men of one list, or a mixed squad. */
export const chosenSquad = computed((): Pick<SquadList, 'id' | 'members'> & { name?: string } => {
  const { choice, count } = squadOptions;
  const profile = availableProfiles.value.find(({ id }) => `list ${id}` === choice);
  if (profile) return { id: choice, members: Array.from({ length: count }, () => profile) };
  // Until one is chosen, it is the first of the game that is on the table.
  const [first] = ownProfiles.value;
  const suits = ({ members }: SquadList): boolean => !first || traitsOf(first).game === traitsOf(members[0]!).game;
  const squad = availableSquads.value.find(({ id }) => id === choice) ?? availableSquads.value.find(suits)!;
  return { ...squad, members: membersIn({ profiles: ownProfiles.value }, squad.members) };
});

/** “Squad 3”, or a mixed squad's own name, with a number if that is taken. */
export function nextSquadName({ squads }: Scenario, own?: string): string {
  const named = (n: number): string => (!own ? t(armyText.newSquad, { n }) : n > 1 ? `${own} ${n}` : own);
  let n = own ? 1 : squads.length + 1;
  while (squads.some(({ name }) => name === named(n))) n++;
  return named(n);
}

export function startSquad(side: string): void {
  unitOptions.side = side;
  useTools().pick('squad');
}
