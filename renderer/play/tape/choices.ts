import { computed, inject, reactive, type ComputedRef, type InjectionKey, type WritableComputedRef } from 'vue';
import { say } from '@shared/locale/phrase';
import { tapeFormText } from '@shared/locale/tapeDisputes';
import { stockProfiles } from '@shared/catalogue/profiles';
import { nameOf, optionsOf } from '@shared/scenario/accessors';
import type { Profile, RuleOptions, Scenario } from '@shared/scenario/types';
import type { Fighter } from '@shared/rules/common/combat';
import { traitsOf } from '@shared/rules/ruleSets';
import { language } from '@renderer/ui/i18n';
import type { Option } from '@renderer/ui/kit/option';

/** The scenario whose army lists and options come first, if one is open. */
export const TAPE_SCENARIO: InjectionKey<() => Scenario | undefined> = Symbol('tape scenario');

/** The last choice for each role, since the same figures tend to be argued over all evening. */
const remembered = reactive(new Map<string, string>());

export function useTapeOptions(): ComputedRef<RuleOptions> {
  const scenario = inject(TAPE_SCENARIO)!;
  return computed(() => optionsOf(scenario() ?? {}));
}

export const fliesByLevels = (profile: Profile): boolean => traitsOf(profile).flies === 'levels';

export interface ProfileChoice {
  options: ComputedRef<Option<string>[]>;
  id: WritableComputedRef<string>;
  profile: ComputedRef<Profile>;
}

/** A choice among the profiles that suit a role: the scenario's own, then the stock ones that it does not have. */
export function useProfileChoice(role: string, suits: (profile: Profile) => boolean): ProfileChoice {
  const scenario = inject(TAPE_SCENARIO)!;
  const own = computed(() => (scenario()?.profiles ?? []).filter(suits));
  const profiles = computed(() => [
    ...own.value,
    ...stockProfiles(language.value).filter((stock) => suits(stock) && !own.value.some(({ id }) => id === stock.id)),
  ]);
  const profile = computed(() => profiles.value.find(({ id }) => id === remembered.get(role)) ?? profiles.value[0]!);
  const labelOf = (each: Profile): Option<string>['label'] =>
    own.value.length === 0 || own.value.includes(each) ? nameOf(each) : say(tapeFormText.stock, { name: nameOf(each) });
  return {
    profile,
    options: computed(() => profiles.value.map((each) => ({ value: each.id, label: labelOf(each) }))),
    id: computed({ get: () => profile.value.id, set: (id) => remembered.set(role, id) }),
  };
}

/** Two fighters, whose dice can be told apart even if they have one profile. */
export function pairOf(one: Profile, other: Profile): [Fighter, Fighter] {
  const isMirror = nameOf(one) === nameOf(other);
  const fighter = (profile: Profile, id: string): Fighter => ({
    profile,
    id,
    ...(isMirror && { name: `${nameOf(profile)} ${id}` }),
  });
  return [fighter(one, '1'), fighter(other, '2')];
}
